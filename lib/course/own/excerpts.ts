/**
 * What a learner sees of a teacher's file: the solution, the blank, and their imports. The file may
 * be laid out in any way, so it is parsed.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { declaredBy, Scopes } from "../../typescript/scopes.ts";
import { type Node, withoutExport } from "../../typescript/tree.ts";
import { blankFunction, commentOf, declarationNamed, treeOf } from "../declarations.ts";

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

/** What lies between two names: anything that a name cannot hold. */
const BETWEEN_NAMES = /[^\p{ID_Continue}$]+/u;
/** The start of `interface Bag {…}` and its like, with the name. */
const TYPE_DECLARATION = /^(?:interface|type|class|enum)\s+([^\s<={]+)/;
/** A comment of either kind. */
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
/** The end of `import … from "../../lib/course/kit.ts";`. */
const FROM_KIT = /\/course\/kit\.ts["'];?$/;
/** The start of `import { … }` or `import type { … }`. */
const NAMED_IMPORT = /^import\s*(type\s*)?\{/;
const TYPE_IMPORT = /^import\s+type\b/;

/** Whether `word` stands alone somewhere in `text`. */
export function mentions(text: string, word: string): boolean {
  return text.split(BETWEEN_NAMES).includes(word);
}

/** The excerpts for the function `name`. Throws a `ParseError` or an `InputError`. */
export function excerptsOf(text: string, name: string): Excerpts {
  const tree = treeOf(text);
  const scopes = new Scopes(tree);
  const answer = functionNamed(tree, name);
  const signature = answer.children.filter(({ role }) => role !== "body" && role !== "name");
  const others = tree.children.filter((node) => !node.is("Import") && !node.contains(answer));
  const helpers = neededBy([answer], others, scopes);
  const written = (node: Node): string =>
    node === answer ? `${commentOf(answer)}export ${answer.text}` : commentOf(node) + node.text;
  const solution = inOrder([answer, ...helpers]).map(written).join("\n\n");
  const context = inOrder(neededBy(signature, others, scopes)).map(written);
  const blank = [...context, `export ${blankFunction(answer)}`].join("\n\n");

  const code = [answer, ...helpers].map((node) => node.text).join("\n");
  return { solution, blank, ...importsUsed(tree, code) };
}

/** The imports of a file, cut down to what `code` uses. */
function importsUsed(tree: Node, code: string): Pick<Excerpts, "fromKit" | "imports"> {
  const fromKit: string[] = [];
  const imports: string[] = [];
  for (const request of tree.children.filter(isImport)) {
    const namesKitEntries = FROM_KIT.test(request.text) && request.text.includes("{");
    if (namesKitEntries) fromKit.push(...entriesUsed(request, code));
    else imports.push(...importUsed(request, code));
  }
  return { fromKit, imports };
}

/** An `import type` is parsed as a declaration that has no code. */
function isImport(statement: Node): boolean {
  return statement.is("Import", "Ambient") && /^import\b/.test(statement.text);
}

function inOrder(nodes: readonly Node[]): Node[] {
  return nodes.toSorted((a, b) => a.start - b.start);
}

function functionNamed(tree: Node, name: string): Node {
  const found = declarationNamed(tree, name);
  if (found) return found;
  throw new InputError(say(
    "declare the reference answer at the top level of this file, as: export function name(…) {…}",
    "déclarez le corrigé au premier niveau de ce fichier, ainsi : export function nom(…) {…}",
  ));
}

/** The statements that `users` need, directly or through one another. */
function neededBy(users: readonly Node[], statements: readonly Node[], scopes: Scopes): Node[] {
  const reached = new Set(users);
  // The loop also visits what is added to the set as it goes.
  for (const user of reached) {
    const used = statements.filter((statement) => isUsedBy(withoutExport(statement), user, scopes));
    for (const statement of used) reached.add(statement);
  }
  return statements.filter((statement) => reached.has(statement));
}

function isUsedBy(declaration: Node, user: Node, scopes: Scopes): boolean {
  if (isImport(declaration)) return false;
  const typeName = declaration.text.match(TYPE_DECLARATION)?.[1];
  if (typeName !== undefined) return mentions(user.text, typeName);
  const uses = declaredBy(declaration).flatMap((name) => scopes.bindingOf(name)?.uses ?? []);
  return uses.some((use) => user.contains(use));
}

/** The entries between an import's braces whose names `code` uses. */
function entriesUsed({ text }: Node, code: string): string[] {
  const plain = text.replace(COMMENTS, "");
  const entries = plain.slice(plain.indexOf("{") + 1, plain.indexOf("}")).split(",");
  const prefix = TYPE_IMPORT.test(text) ? "type " : "";
  const used: string[] = [];
  for (const entry of entries) {
    // In `type Cell` and in `Cell as Place`, the last word is the name that the code uses.
    const words = entry.trim().split(/\s+/);
    const name = words.at(-1)!;
    if (name !== "" && mentions(code, name)) used.push(prefix + words.join(" "));
  }
  return used;
}

/** An import cut down to what `code` uses: one statement, or none. */
function importUsed(request: Node, code: string): string[] {
  if (!NAMED_IMPORT.test(request.text)) {
    const isUsed = declaredBy(request).some(({ word }) => mentions(code, word));
    return isUsed ? [request.text] : [];
  }
  const entries = entriesUsed(request, code);
  const origin = request.text.slice(request.text.indexOf("}") + 1).trim();
  return entries.length === 0 ? [] : [`import { ${entries.join(", ")} } ${origin}`];
}
