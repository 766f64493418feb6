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
import * as kit from "../kit.ts";
import * as standard from "../std/std.ts";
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
} from "./parsed_cell.ts";

/** A line that starts with `todo(` or `return todo(`. */
const TODO_LINE = /^[ \t]*(return )?todo\(/m;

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

/** The cells of code in the text of an `.ipynb` file, unread. Throws if it is not a notebook. */
export function strictCodeTextsOf(json: string): Pick<SavedCell, "id" | "text">[] {
  type Cell = { cell_type: string; id?: string; source: string | string[] };
  const cells: Cell[] = JSON.parse(json).cells;
  const code = cells.filter(({ cell_type }) => cell_type === "code");
  return code.map(({ id = "", source }) => ({ id, text: [source].flat().join("") }));
}

/** The same, or none if it is not a notebook. */
export function codeTextsOf(json: string): Pick<SavedCell, "id" | "text">[] {
  try {
    return strictCodeTextsOf(json);
  } catch {
    return [];
  }
}

/** The same cells, read. */
export function codeCellsOf(json: string): SavedCell[] {
  return codeTextsOf(json).map(({ text, id }) => savedCell(text, id));
}

/** Whether a cell declares `name`, other than by importing it. */
export function defines({ declares, parsed }: SavedCell, name: string): boolean {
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
  return TODO_LINE.test(text);
}

/** The cells, without an exercise's blank if its answer has been written in another cell. */
function withoutBlank(cells: readonly SavedCell[], exercise: Exercise): readonly SavedCell[] {
  const written = cells.filter((cell) => !looksBlank(cell.text) || !answerCell([cell], exercise));
  const isWritten = (name: string): boolean => written.some((cell) => defines(cell, name));
  return Object.keys(exercise.reference).every(isWritten) ? written : cells;
}

/** The line that gives a module what the notebook's kit gives under `name`, if an answer may have it. */
export function importOf(name: string): string | undefined {
  if (name === "mine") return "const mine = (own) => own;";
  if (name === "reference") return 'import * as reference from "../../mod.ts";';
  if (Object.hasOwn(standard, name)) {
    return `import { ${name} } from "../../tests/support/std.ts";`;
  }
  if (Object.hasOwn(kit, name)) return `import { ${name} } from "../../lib/course/kit.ts";`;
  return Object.hasOwn(LIBRARY, name) ? `import { ${name} } from "../../mod.ts";` : undefined;
}

/** What an answer needs of a notebook. */
export interface Needs {
  /** The names that the notebook imports for it. */
  readonly imported: string[];
  /** In the order in which they are found to be needed. */
  readonly statements: Statement[];
}

/** What declares `wanted`, what that uses, and so on. */
export function needsOf(
  wanted: readonly string[],
  declarationOf: (name: string) => Statement | undefined,
): Needs {
  const imported: string[] = [];
  const statements = new Map<Node, Statement>();
  const isData = (name: string): boolean => {
    const declaration = declarationOf(name);
    return declaration ? declaration.node.is("Variables") : name in globalThis;
  };
  // The loop also reaches the names that it adds.
  const names = new Set(wanted);
  for (const name of names) {
    const declaration = declarationOf(name);
    if (declaration === undefined) continue;
    if (declaration.node.is("Import")) {
      imported.push(name);
      continue;
    }
    for (const statement of [declaration, ...fillersOf(declaration, isData)]) {
      statements.set(statement.node, statement);
      const types = statement.node.isErased ? typesUsedBy(statement.node) : [];
      for (const used of [...namesUsedBy(statement), ...types]) names.add(used);
    }
  }
  return { imported, statements: [...statements.values()] };
}

/** The answer to an exercise, with what it uses from other cells, as a module at the address `url`. */
export function answerIn(
  notebook: readonly SavedCell[],
  exercise: Exercise,
  url: string,
): Source | undefined {
  const cells = withoutBlank(notebook, exercise);
  const answered = answerCell(cells, exercise);
  if (answered === undefined) return undefined;
  // A cell that cannot be read goes as it is, for the check to say why.
  if (answered.parsed === undefined) return new Source(answered.text, url);
  const parsed = cells.flatMap((cell) => cell.parsed ?? []);
  const wanted = Object.keys({ ...exercise.types, ...exercise.reference });
  // The answer's own cell comes last, so that its declarations count before any other's.
  const searched = [...parsed, answered.parsed];
  const needs = needsOf(wanted, (name) => declarationIn(searched, name));
  const imports = needs.imported.flatMap((name) => importOf(name) ?? []);
  const statements = new Set(needs.statements.map(({ node }) => node));
  const used = parsed.filter(({ tree }) => tree.children.some((node) => statements.has(node)));
  const excerpts = used.map((cell) => excerpt(cell, statements));
  return joinedSource([imports.join(" "), ...excerpts], url);
}
