/**
 * What a learner sees of the file of a reference answer: the solution, the blank, and their imports.
 * A teacher's file may be laid out in any way, so it is parsed.
 *
 * @module
 */
import { InputError } from "../errors.ts";
import { type Language, say } from "../language.ts";
import { declaredBy, Scopes } from "../typescript/scopes.ts";
import type { Node } from "../typescript/tree.ts";
import {
  blankFunction,
  blankType,
  commentOf,
  declarationNamed,
  isImport,
  mentions,
  neededBy,
  treeOf,
  typeNameOf,
} from "./declarations.ts";
import type { Exercise } from "./exercise.ts";
import { holderOfWords, roomForWords } from "./words.ts";

/** The parts of a reference answer's file that go into a learner's. */
export interface Excerpts {
  /** What is asked for, with the helpers, constants and types that it needs. */
  readonly solution: string;
  /** The signatures with `todo` for a body, and what they need. */
  readonly blank: string;
  /** What the solution takes from the kit, such as `WALL` or `type Maze`. */
  readonly fromKit: readonly string[];
  /** Its other imports, as statements for a file of `tests/exercises/`. */
  readonly imports: readonly string[];
}

/** A comment of either kind. */
const COMMENTS = /\/\/.*|\/\*[^]*?\*\//g;
/** The end of `import … from "../../lib/course/kit.ts";`. */
const FROM_KIT = /\/course\/kit\.ts["'];?$/;
/** The address of the library's assertions and spies, which learners have in `tests/support/`. */
const STANDARD = /"[^"]*\/std\/\w+\.ts"/;
/** The start of `import { … }` or `import type { … }`. */
const NAMED_IMPORT = /^import\s*(type\s*)?\{/;
const TYPE_IMPORT = /^import\s+type\b/;

/** The excerpts of `text`, an exercise's source. Throws a `ParseError` or an `InputError`. */
export function excerptsOf(exercise: Exercise, text: string, language?: Language): Excerpts {
  const { types, reference, order, source } = exercise;
  const tree = treeOf(text);
  const names = order ?? Object.keys({ ...types, ...reference });
  const asked = names.map((name) => declared(tree, name));
  // The kit offers the types that a file of the library declares, and whatever it imports.
  const isInLibrary = !source.startsWith("../");
  const others = tree.children.filter((node) =>
    !isImport(node) && !asked.some((one) => node.contains(one))
  );
  const offered = others.filter((node) => isInLibrary && typeNameOf(node));
  const copied = others.filter((node) => !offered.includes(node));

  const written = (node: Node): string =>
    commentOf(node) + (asked.includes(node) ? "export " : "") + node.text;
  const helpers = neededBy(asked, copied);
  const isAbove = (node: Node): boolean => node.start < asked[0].start;
  const solved = [
    ...helpers.filter(isAbove),
    ...asked,
    ...helpers.filter((node) => !isAbove(node)),
  ];
  const solution = solved.map(written).join("\n\n");
  const context = neededBy(asked.flatMap(signatureOf), copied).map(written);
  const blanks = asked.map((node) => `export ${blankDeclaration(node, exercise, language)}`);
  const blank = [...context, ...blanks].join("\n\n");

  const code = outerNamesOf(solution);
  const usedTypes = offered.map((node) => typeNameOf(node)!).filter((name) => mentions(code, name));
  const fromKit = usedTypes.map((name) => `type ${name}`);
  const imports: string[] = [];
  for (const request of tree.children.filter(isImport)) {
    const isOfKit = isInLibrary ? !STANDARD.test(request.text) : FROM_KIT.test(request.text);
    if (isOfKit && NAMED_IMPORT.test(request.text)) fromKit.push(...entriesUsed(request, code));
    else imports.push(...importUsed(request, code));
  }
  const forLearners = imports.map((line) => line.replace(STANDARD, '"../support/std.ts"'));
  return { solution, blank, fromKit, imports: forLearners };
}

/** A text with the values that `code` uses and does not declare, and all the types that it writes. */
function outerNamesOf(code: string): string {
  const tree = treeOf(code);
  const types = tree.code().flatMap(({ children }) => children.filter(({ isErased }) => isErased));
  return [...new Scopes(tree).free, ...types].map(({ text }) => text).join(" ");
}

function declared(tree: Node, name: string): Node {
  const found = declarationNamed(tree, name);
  if (found) return found;
  throw new InputError(say(
    "declare the reference answer at the top level of this file, as: export function name(…) {…}",
    "déclarez le corrigé au premier niveau de ce fichier, ainsi : export function nom(…) {…}",
  ));
}

function signatureOf(declaration: Node): Node[] {
  return declaration.children.filter(({ role }) => role !== "body" && role !== "name");
}

function blankDeclaration(node: Node, exercise: Exercise, language?: Language): string {
  if (node.is("Interface")) return blankType(node);
  const holdsWords = node.get("name").word === holderOfWords(exercise);
  return blankFunction(node, holdsWords ? roomForWords(language) : "");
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
