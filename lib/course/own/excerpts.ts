/**
 * What a learner sees of a teacher's file: the solution, the blank, and their imports. The file may
 * be laid out in any way, so it is parsed.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { parse } from "../../typescript/parse.ts";
import { declaredBy, namesIn, Scopes } from "../../typescript/scopes.ts";
import { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";

/** The parts of a teacher's file that go into a learner's. */
export interface Excerpts {
  /** The reference answer, with the helpers, constants and types that it needs. */
  readonly solution: string;
  /** Its signature with `todo` for a body, and what the signature needs. */
  readonly blank: string;
  /** What the solution takes from the kit, such as `WALL` or `type Maze`. */
  readonly fromKit: readonly string[];
  /** Its other imports, as statements. */
  readonly imports: readonly string[];
}

/** Whether `word` stands alone somewhere in `text`. */
export function mentions(text: string, word: string): boolean {
  return text.split(/[^\p{ID_Continue}$]+/u).includes(word);
}

/** The excerpts for the function `name`. Throws a `ParseError` or an `InputError`. */
export function excerptsOf(text: string, name: string): Excerpts {
  const tree = parse(new Source(text.replaceAll("\r\n", "\n")));
  const scopes = new Scopes(tree);
  const answer = functionNamed(tree, name);
  const signature = answer.children.filter(({ role }) => role !== "body" && role !== "name");
  const others = tree.children.filter((node) => !node.is("Import") && !node.contains(answer));
  const helpers = neededBy([answer], others, scopes);
  const written = (node: Node): string =>
    node === answer ? `${commentOf(answer)}export ${answer.text}` : commentOf(node) + node.text;
  const solution = inOrder([answer, ...helpers]).map(written).join("\n\n");
  const context = inOrder(neededBy(signature, others, scopes)).map(written);
  const blank = [...context, blankFunction(answer)].join("\n\n");

  const code = [answer, ...helpers].map((node) => node.text).join("\n");
  const requests = tree.children.filter(isImport);
  const isKit = (request: Node): boolean => /\/course\/kit\.ts["'];?$/.test(request.text);
  const isMerged = (request: Node): boolean => isKit(request) && request.text.includes("{");
  return {
    solution,
    blank,
    fromKit: requests.filter(isMerged).flatMap((request) => entriesUsed(request, code)),
    imports: requests.filter((one) => !isMerged(one)).flatMap((one) => importUsed(one, code)),
  };
}

/** An `import type` is parsed as a declaration that has no code. */
function isImport(statement: Node): boolean {
  return statement.is("Import", "Ambient") && /^import\b/.test(statement.text);
}

function inOrder(nodes: readonly Node[]): Node[] {
  return nodes.toSorted((a, b) => a.start - b.start);
}

function withoutExport(statement: Node): Node {
  return statement.is("Export") ? statement.get("value") : statement;
}

function functionNamed(tree: Node, name: string): Node {
  const found = tree.children.map(withoutExport).find((node) =>
    node.is("FunctionDeclaration") && node.find("name")?.word === name
  );
  if (found) return found;
  throw new InputError(say(
    "declare the reference answer at the top level of this file, as: export function name(…) {…}",
    "déclarez le corrigé au premier niveau de ce fichier, ainsi : export function nom(…) {…}",
  ));
}

/** The statements that `users` need, directly or through one another. */
function neededBy(users: readonly Node[], statements: readonly Node[], scopes: Scopes): Node[] {
  const reached = new Set(users);
  for (const user of reached) {
    const used = statements.filter((statement) => isUsedBy(withoutExport(statement), user, scopes));
    for (const statement of used) reached.add(statement);
  }
  return statements.filter((statement) => reached.has(statement));
}

function isUsedBy(declaration: Node, user: Node, scopes: Scopes): boolean {
  if (isImport(declaration)) return false;
  const typeName = declaration.text.match(/^(?:interface|type|class|enum)\s+([^\s<={]+)/)?.[1];
  if (typeName !== undefined) return mentions(user.text, typeName);
  const uses = declaredBy(declaration).flatMap((name) => scopes.bindingOf(name)?.uses ?? []);
  return uses.some((use) => user.contains(use));
}

/** The doc comment just above a top-level declaration, with its line break, or nothing. */
function commentOf(node: Node): string {
  const statement = node.parent?.is("Export") ? node.parent : node;
  const previous = statement.parent?.children.findLast(({ end }) => end <= statement.start);
  const between = node.source.text.slice(previous?.end ?? 0, statement.start).trimEnd();
  const start = between.lastIndexOf("/**");
  return start >= 0 && between.endsWith("*/") ? `${between.slice(start)}\n` : "";
}

function blankFunction(answer: Node): string {
  const signature = answer.source.text.slice(answer.start, answer.get("body").start).trimEnd();
  const parameters = answer.all("parameter").filter((node) => node.is("Parameter"));
  const names = parameters.flatMap((node) => namesIn(node.get("name"))).map(({ word }) => word);
  const keyword = /\)\s*:\s*void$/.test(signature) ? "" : "return ";
  return `export ${signature} {\n  ${keyword}todo(${names.join(", ")});\n}`;
}

/** The entries between an import's braces whose names `code` uses. */
function entriesUsed({ text }: Node, code: string): string[] {
  const plain = text.replace(/\/\/.*|\/\*[^]*?\*\//g, "");
  const entries = plain.slice(plain.indexOf("{") + 1, plain.indexOf("}")).split(",");
  const prefix = /^import\s+type\b/.test(text) ? "type " : "";
  return entries
    .map((entry) => entry.trim().split(/\s+/))
    .filter((words) => words[0] !== "" && mentions(code, words[words.length - 1]))
    .map((words) => prefix + words.join(" "));
}

/** An import cut down to what `code` uses: one statement, or none. */
function importUsed(request: Node, code: string): string[] {
  if (!/^import\s*(type\s*)?\{/.test(request.text)) {
    const isUsed = declaredBy(request).some(({ word }) => mentions(code, word));
    return isUsed ? [request.text] : [];
  }
  const entries = entriesUsed(request, code);
  const origin = request.text.slice(request.text.indexOf("}") + 1).trim();
  return entries.length === 0 ? [] : [`import { ${entries.join(", ")} } ${origin}`];
}
