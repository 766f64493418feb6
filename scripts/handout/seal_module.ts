/**
 * Rewrites a module so that it means the same and shows only its signatures. Each body goes, with
 * its types erased, into a sealed text. A direct `eval` brings it back in the module's own scope.
 *
 * @module
 */
import { CLASSES } from "../../lib/runner/compile/classes.ts";
import { ERASING } from "../../lib/runner/compile/erase.ts";
import { Printer } from "../../lib/runner/compile/printer.ts";
import { parse } from "../../lib/typescript/parse.ts";
import { declaredBy, Scopes } from "../../lib/typescript/scopes.ts";
import { Source } from "../../lib/typescript/source.ts";
import { type Node, withoutExport } from "../../lib/typescript/tree.ts";
import { seal } from "../../lib/course/sealed.ts";

/** How to seal a module. */
export interface Sealing {
  /** How the module imports `lib/course/sealed.ts`. */
  readonly support: string;
  /** The interfaces that students are asked to declare. */
  readonly secretTypes: readonly string[];
  /** Whether to leave readable the classes and values whose types other modules infer. */
  readonly keepsTypes: boolean;
}

const HEADER = `// @ts-nocheck: the type checker cannot see the sealed code.
// deno-lint-ignore-file
// Sealed: this file runs, and is not for reading. Scellé : ce fichier s’exécute, et ne se lit pas.`;

/** The start of `interface QueueCell<T> {`, with its name and its parameters. */
const INTERFACE_HEAD = /interface (\w+(?:<[^>]*>)?)/;

/** The code of a node as plain JavaScript. */
function erased(node: Node, scopes: Scopes): string {
  const rules = { ...ERASING, ...CLASSES };
  const instrument = (_: Node, code: string): string => code;
  return new Printer({ scopes, rules, instrument, siteList: "", traced: false }).print(node);
}

/** The code that evaluates `code`, with nothing of it to be read. */
function evaluation(code: string): string {
  return `eval($unseal("${seal(`(${code})`)}"))`;
}

/** Whether sealed code could do what `node` does: `eval` has no `import.meta`, and cannot wait. */
function canBeSealed(node: Node): boolean {
  const needsModule = (part: Node): boolean =>
    part.is("ImportMeta") || (part.is("Await") && part.owner() === undefined);
  return !node.code().some(needsModule);
}

function isSealedFunction(node: Node): boolean {
  return node.is("FunctionDeclaration") && canBeSealed(node);
}

/** The values to seal in a statement: those of its variables, or the arguments of its call. */
function valuesIn(statement: Node, { keepsTypes }: Sealing): Node[] {
  if (statement.is("ExpressionStatement")) {
    const call = statement.code().find((node) => node.is("Call"));
    return call?.all("argument").filter((argument) => !argument.is("Spread")) ?? [];
  }
  const declaration = withoutExport(statement);
  if (!declaration.is("Variables")) return [];
  const isInferred = (declarator: Node): boolean =>
    keepsTypes && statement.is("Export") && declarator.find("type") === undefined;
  const declarators = declaration.all("item").filter((one) => !isInferred(one));
  return declarators.flatMap((one) => one.all("value"));
}

/** The text of `statement`, with other code in place of each of `parts`. */
function replaced(statement: Node, parts: readonly Node[], codeOf: (part: Node) => string): string {
  const { text } = statement.source;
  let code = "";
  let done = statement.start;
  for (const part of parts) {
    code += text.slice(done, part.start) + codeOf(part);
    done = part.end;
  }
  return code + text.slice(done, statement.end);
}

/** A function's signature, over a call to its sealed body. */
function front(statement: Node): string {
  const declaration = withoutExport(statement);
  const call = `$sealed.${declaration.get("name").text}(...arguments)`;
  const result = declaration.has("*") ? `yield* ${call}` : call;
  return replaced(statement, declaration.all("body"), () => `{\n  return ${result};\n}`);
}

function isSecretType(statement: Node, { secretTypes }: Sealing): boolean {
  const declaration = withoutExport(statement);
  return declaration.is("Interface") && secretTypes.includes(declaration.get("name").text);
}

/** An interface that has the fields of its namesake in `$Types`, and does not list them. */
function typeFront(statement: Node): string {
  const [, head] = statement.text.match(INTERFACE_HEAD)!;
  return `export interface ${head} extends $Types.${head} {\n}`;
}

/** The import of a module's own types, from an address that holds them. */
function typesImport(statements: readonly Node[]): string {
  const types = statements.filter((one) => withoutExport(one).is("Interface", "TypeAlias"));
  const bytes = new TextEncoder().encode(types.map(({ text }) => text).join("\n"));
  const base64 = bytes.toBase64();
  return `import type * as $Types from "data:application/typescript;base64,${base64}";`;
}

function sealedStatement(statement: Node, scopes: Scopes, sealing: Sealing): string {
  const declaration = withoutExport(statement);
  if (isSealedFunction(declaration)) return front(statement);
  if (isSecretType(statement, sealing)) return typeFront(statement);
  const sealed = (part: Node): string => evaluation(erased(part, scopes));
  if (declaration.is("ClassDeclaration") && !sealing.keepsTypes) {
    const variable = (part: Node): string => `const ${part.get("name").text} = ${sealed(part)};`;
    return replaced(statement, [declaration], variable);
  }
  return replaced(statement, valuesIn(statement, sealing).filter(canBeSealed), sealed);
}

/** The lines that bring the bodies of the module's functions back. */
function sealedBodies(statements: readonly Node[], scopes: Scopes): string {
  const functions = statements.map(withoutExport).filter(isSealedFunction);
  const names = functions.map((node) => node.get("name").text);
  const fields = functions.map((node, i) => `${names[i]}: ${erased(node, scopes)}`);
  const code = evaluation(`{ ${fields.join(",\n")} }`);
  return `const $sealed = $paired({ ${names.join(", ")} }, ${code});`;
}

/** Deno drops an import that nothing seems to use: this line uses those that the code did. */
function importsInUse(imports: readonly Node[], scopes: Scopes): string {
  const names = imports.flatMap(declaredBy);
  const used = names.filter((name) => scopes.bindingOf(name)!.uses.length > 0);
  return `const $imports = () => [${used.map(({ text }) => text).join(", ")}];`;
}

/** A module with the same exports, whose functions and values are sealed. Its comments go. */
export function sealModule(text: string, sealing: Sealing): string {
  const tree = parse(new Source(text));
  const scopes = new Scopes(tree);
  const imports = tree.children.filter((statement) => statement.is("Import"));
  const others = tree.children.filter((statement) => !statement.is("Import"));
  const hasSecretType = others.some((statement) => isSecretType(statement, sealing));
  const opening = [
    HEADER,
    `import { paired as $paired, unseal as $unseal } from "${sealing.support}";`,
  ];
  if (hasSecretType) opening.push(typesImport(others));
  opening.push(...imports.map((statement) => statement.text));
  opening.push(importsInUse(imports, scopes), sealedBodies(others, scopes));
  const statements = others.map((statement) => sealedStatement(statement, scopes, sealing));
  const paragraphs = [opening.join("\n"), ...statements];
  return `${paragraphs.join("\n\n")}\n`;
}
