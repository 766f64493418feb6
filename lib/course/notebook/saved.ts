/**
 * The answers in a notebook that has been saved.
 *
 * @module
 */
import { parse } from "../../typescript/parse.ts";
import { ParseError } from "../../typescript/parser.ts";
import { Scopes } from "../../typescript/scopes.ts";
import { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";
import { LIBRARY } from "../check/library.ts";
import type { Exercise } from "../exercise.ts";
import * as standard from "../testing/offline.ts";
import {
  declarationIn,
  excerpt,
  fillersOf,
  joinedSource,
  namesDeclaredBy,
  namesMeantBy,
  namesUsedBy,
  type ParsedCell,
  type Statement,
  typesUsedBy,
} from "./cells.ts";

/** A cell of code. */
export interface SavedCell {
  readonly id: string;
  readonly text: string;
  /** Nothing if it has a syntax error. */
  readonly parsed: ParsedCell | undefined;
  readonly declares: readonly string[];
}

/** Reads a cell of code. */
export function savedCell(text: string, id = ""): SavedCell {
  try {
    const source = new Source(text, "cell");
    const tree = parse(source);
    const parsed = { source, tree, scopes: new Scopes(tree) };
    return { id, text, parsed, declares: tree.children.flatMap(namesDeclaredBy) };
  } catch (error) {
    if (!(error instanceof ParseError)) throw error;
    return { id, text, parsed: undefined, declares: namesMeantBy(text) };
  }
}

/** The cells of code in the text of an `.ipynb` file, unread; none if it is not a notebook. */
export function codeTextsOf(json: string): Pick<SavedCell, "id" | "text">[] {
  type Cell = { cell_type: string; id?: string; source: string | string[] };
  try {
    const cells: Cell[] = JSON.parse(json).cells;
    const code = cells.filter(({ cell_type }) => cell_type === "code");
    return code.map(({ id = "", source }) => ({ id, text: [source].flat().join("") }));
  } catch {
    return [];
  }
}

/** The same cells, read. */
export function codeCellsOf(json: string): SavedCell[] {
  return codeTextsOf(json).map(({ text, id }) => savedCell(text, id));
}

/** Whether a cell declares `name`, other than by importing it. */
function defines({ declares, parsed }: SavedCell, name: string): boolean {
  if (!declares.includes(name)) return false;
  return parsed === undefined || !declarationIn([parsed], name)!.node.is("Import");
}

/** The last cell that declares one of an exercise's functions. */
export function answerCell(
  cells: readonly SavedCell[],
  { reference }: Exercise,
): SavedCell | undefined {
  const names = Object.keys(reference);
  return cells.findLast((cell) => names.some((name) => defines(cell, name)));
}

/** Whether code still has a `todo` for a body. */
export function looksBlank(text: string): boolean {
  return /^[ \t]*(return )?todo\(/m.test(text);
}

/** The cells, without an exercise's blank if its answer has been written in another cell. */
function withoutBlank(cells: readonly SavedCell[], exercise: Exercise): readonly SavedCell[] {
  const written = cells.filter((cell) => !looksBlank(cell.text) || !answerCell([cell], exercise));
  const isWritten = (name: string): boolean => written.some((cell) => defines(cell, name));
  return Object.keys(exercise.reference).every(isWritten) ? written : cells;
}

/** The line that gives a module what the notebook's kit gives under `name`, if an answer may have it. */
function importOf(name: string): string[] {
  if (name === "mine") return ["const mine = (own) => own;"];
  if (name === "reference") return ['import * as reference from "../../mod.ts";'];
  if (Object.hasOwn(standard, name)) {
    return [`import { ${name} } from "../../tests/support/std.ts";`];
  }
  return Object.hasOwn(LIBRARY, name) ? [`import { ${name} } from "../../mod.ts";`] : [];
}

/** The answer to an exercise, with what it uses from other cells, as a module at the address `url`. */
export function answerIn(
  notebook: readonly SavedCell[],
  exercise: Exercise,
  url: string,
): Source | undefined {
  const cells = withoutBlank(notebook, exercise);
  const own = answerCell(cells, exercise);
  if (own?.parsed === undefined) return own && new Source(own.text, url);
  const parsed = cells.flatMap((cell) => cell.parsed ?? []);
  const kept = new Map(parsed.map((cell) => [cell, new Set<Node>()]));
  const imports: string[] = [];
  const names = new Set(Object.keys({ ...exercise.types, ...exercise.reference }));
  const find = (name: string): Statement | undefined =>
    declarationIn([...parsed, own.parsed!], name);
  const isData = (name: string): boolean => find(name)?.node.is("Variables") ?? name in globalThis;

  for (const name of names) {
    const declaration = find(name);
    if (declaration === undefined) continue;
    if (declaration.node.is("Import")) {
      imports.push(...importOf(name));
      continue;
    }
    for (const statement of [declaration, ...fillersOf(declaration, isData)]) {
      kept.get(statement.cell)!.add(statement.node);
      const types = statement.node.isErased ? typesUsedBy(statement.node) : [];
      for (const used of [...namesUsedBy(statement), ...types]) names.add(used);
    }
  }
  const excerpts = [...kept].filter(([, nodes]) => nodes.size > 0).map(([cell, nodes]) =>
    excerpt(cell, nodes)
  );
  return joinedSource([imports.join(" "), ...excerpts], url);
}
