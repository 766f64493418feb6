/**
 * The version of a function that a file or a notebook holds.
 *
 * @module
 */
import { hashOf } from "../../hash.ts";
import { roughTokens } from "../../typescript/tokens.ts";
import { type Node, unwrapped, withoutExport } from "../../typescript/tree.ts";
import { LIBRARY } from "../check/library.ts";
import { exerciseOf, fileName } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import {
  declarationIn,
  namesDeclaredBy,
  namesUsedBy,
  type Statement,
  typesUsedBy,
} from "../notebook/parsed_cell.ts";
import { defines, looksBlank, needsOf, type SavedCell } from "../notebook/saved.ts";

/** Somewhere that a learner writes: a file, which is one cell; a notebook; or the running cell. */
export interface Place {
  readonly kind: "file" | "notebook" | "cell";
  /** From the project's folder. */
  readonly file: string;
  /** When it was last saved, in milliseconds. */
  readonly savedAt: number;
  readonly cells: readonly SavedCell[];
  /** The cells as they were typed, if `cells` have been made from them. */
  readonly typed?: readonly SavedCell[];
}

/** A function or a type that an exercise asks for, as one place has it. */
export interface Version {
  readonly name: string;
  readonly place: Place;
  readonly cell: SavedCell;
  /** Nothing if its cell has a syntax error. */
  readonly statement: Statement | undefined;
  /** Whether it can do nothing but reach `todo`. */
  readonly isBlank: boolean;
  /** The same for the same code and helpers, whatever the comments, layout and annotations. */
  readonly fingerprint: string;
  /** The other functions of the course that it calls. Each has versions of its own. */
  readonly uses: readonly string[];
}

/** The names of the types and the functions that an exercise asks for. */
export function namesAskedBy({ types, reference }: Exercise): string[] {
  return Object.keys({ ...types, ...reference });
}

/** Whether a cell has the check of an exercise; or, if none is given, of any. */
export function hasCheck({ text }: SavedCell, exercise?: Exercise): boolean {
  return new RegExp(`\\bcheck\\(\\s*["']${exercise?.name ?? "[\\w-]+"}["']`).test(text);
}

function isTodo(statement: Node): boolean {
  const value = statement.find("value");
  return value !== undefined && value.is("Call") && value.get("callee").word === "todo";
}

function isBlankDeclaration(statement: Node): boolean {
  const node = withoutExport(statement);
  if (node.isErased) return typesUsedBy(node).includes("Todo");
  const body = node.code().find(({ isFunction }) => isFunction)?.find("body");
  if (body === undefined) return false;
  if (!body.is("Block")) return isTodo(body.parent!) || body.find("callee")?.word === "todo";
  const mayReturn = (step: Node): boolean => step.code().some((inner) => inner.is("Return"));
  const firstEnd = body.children.find((step) => isTodo(step) || mayReturn(step));
  return firstEnd !== undefined && isTodo(firstEnd);
}

function isBlankIn({ parsed, text }: SavedCell, name: string): boolean {
  if (parsed) return isBlankDeclaration(declarationIn([parsed], name)!.node);
  // With no tree to go by, a function is taken to end at the first brace that starts a line.
  const [declaration] = text.slice(text.indexOf(` ${name}`, codeStart(text))).split("\n}");
  return looksBlank(declaration) || declaration.split("\n")[0].includes("= Todo");
}

/** Where the code starts, after the comments that ask the question. */
function codeStart(text: string): number {
  return roughTokens(text)[0]?.start ?? 0;
}

/** The last cell in which `name` is written; or else the last in which it is blank. */
function cellWith(cells: readonly SavedCell[], name: string): SavedCell | undefined {
  const defining = cells.filter((cell) => defines(cell, name));
  return defining.findLast((cell) => !isBlankIn(cell, name)) ?? defining.at(-1);
}

/** What `name` means to the code of `home`: its declaration there, or else the last in `cells`. */
export function declarationFor(
  name: string,
  home: SavedCell,
  cells: readonly SavedCell[],
): Statement | undefined {
  const answer = exerciseOf(name) && cellWith(cells, name);
  const searched = [...cells, answer, home].flatMap((cell) => cell?.parsed ?? []);
  return declarationIn(searched, name);
}

/** The tree of some code, as text. A helper goes by its number, so that it may be renamed. */
function shapeOf(written: Node, helpers: readonly string[]): string {
  const node = unwrapped(written);
  const children = node.children.filter(({ isErased }) => !isErased);
  const isHelper = node.is("Identifier") && helpers.includes(node.word);
  const word = isHelper ? `#${helpers.indexOf(node.word)}` : node.word;
  const isLiteral = node.is("Template", "Regex", "Number");
  const parts = children.map((child) => `${child.role}:${shapeOf(child, helpers)}`);
  return `${node.kind} ${isLiteral ? node.text : word}(${parts})`;
}

function wordsOf(text: string): string {
  const words = roughTokens(text).map((token) => token.text);
  return words.filter((word) => word !== ";" && word !== ",").join(" ");
}

/** Whether `used`, in the code of `name`, is a function of the course, and no helper of that name. */
function isCourseFunction(used: string, name: string, cells: readonly SavedCell[]): boolean {
  const exercise = exerciseOf(used);
  if (exercise === undefined || used === name) return false;
  if (exercise === exerciseOf(name)) return true;
  const isItsFile = (node: Node): boolean =>
    node.is("Import") && node.get("from").word === `./${fileName(exercise)}` &&
    node.code().some(({ kind, text }) => kind === "Specifier" && text === used);
  return cells.some((cell) =>
    (defines(cell, used) && hasCheck(cell, exercise)) || cell.parsed?.tree.children.some(isItsFile)
  );
}

function summaryOf(
  name: string,
  home: SavedCell,
  { kind, cells }: Pick<Place, "kind" | "cells">,
): Pick<Version, "fingerprint" | "uses"> {
  if (home.parsed === undefined) return { fingerprint: hashOf(wordsOf(home.text)), uses: [] };
  const uses = new Set<string>();
  // Code that is pasted into a file is not the same until the file imports what it needs.
  const unimported = new Set<string>();
  const { statements } = needsOf([name], (used) => {
    if (isCourseFunction(used, name, cells)) {
      uses.add(used);
      return undefined;
    }
    const declaration = declarationFor(used, home, cells);
    if (kind === "file" && !declaration && Object.hasOwn(LIBRARY, used)) unimported.add(used);
    return declaration;
  });
  const nodes = statements.map(({ node }) => withoutExport(node));
  if (nodes[0]?.isErased) return { fingerprint: hashOf(wordsOf(nodes[0].text)), uses: [] };
  const code = nodes.filter(({ isErased }) => !isErased);
  const helpers = code.flatMap(namesDeclaredBy);
  const shapes = code.map((node) => shapeOf(node, helpers));
  return { fingerprint: hashOf([...shapes, ...unimported].join()), uses: [...uses] };
}

/** The statement by which a file gets `name` from elsewhere, as in `export { f as name }`. */
function relayedVersion(place: Place, name: string): Version | undefined {
  const [cell] = place.cells;
  const hasName = (node: Node): boolean =>
    node.is("Import", "ExportList") && wordsOf(node.text).split(" ").includes(name);
  const node = cell.parsed?.tree.children.find(hasName);
  if (node === undefined) return undefined;
  const statement = { cell: cell.parsed!, node };
  const fingerprint = hashOf(wordsOf(cell.text));
  return { name, place, cell, statement, isBlank: false, fingerprint, uses: [] };
}

/** The version of `name` that a place holds, if it holds one. */
export function versionIn(place: Place, name: string): Version | undefined {
  const cell = cellWith(place.cells, name);
  if (cell === undefined) return place.kind === "file" ? relayedVersion(place, name) : undefined;
  const typed = place.typed ?? place.cells;
  return {
    name,
    place,
    cell,
    statement: cell.parsed && declarationIn([cell.parsed], name),
    isBlank: isBlankIn(cell, name),
    ...summaryOf(name, cellWith(typed, name) ?? cell, { ...place, cells: typed }),
  };
}

/** Whether a version has no `todo` left in it. */
export function isFinished({ statement, isBlank }: Version): boolean {
  if (statement === undefined) return !isBlank;
  return !isBlank && !namesUsedBy(statement).includes("todo");
}
