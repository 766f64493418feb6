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
  fillersOf,
  namesDeclaredBy,
  namesMeantBy,
  namesUsedBy,
  type ParsedCell,
  type Statement,
  typesUsedBy,
} from "./parsed_cell.ts";

/** A line that starts with `todo(` or `return todo(`. */
const TODO_LINE = /^[ \t]*(return )?todo\(/m;
/** The kit's functions that only show something in a notebook, and so do nothing elsewhere. */
const ONLY_SHOWS =
  /^(chart|check|compareRoutes|gallery|race(Routes)?|draw(Heap|Position|Queue|Route)|film(Heap|Queue|Route|Solution|Tree)?)$/;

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

/** A cell of any kind, unread. */
export interface CellText extends Pick<SavedCell, "id" | "text"> {
  readonly isCode: boolean;
}

/** The cells in the text of an `.ipynb` file. Throws if it is not a notebook. */
export function cellTextsOf(json: string): CellText[] {
  type Cell = { cell_type: string; id?: string; source: string | string[] };
  const cells: Cell[] = JSON.parse(json).cells;
  return cells.map(({ id = "", source, cell_type }) => {
    return { id, text: [source].flat().join(""), isCode: cell_type === "code" };
  });
}

/** Its cells of code. Throws if it is not a notebook. */
export function strictCodeTextsOf(json: string): Pick<SavedCell, "id" | "text">[] {
  return cellTextsOf(json).filter(({ isCode }) => isCode);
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

/** The line that gives a module what the notebook's kit gives under `name`, if an answer may have it. */
export function importOf(name: string): string | undefined {
  if (name === "mine") return "const mine = (own) => own;";
  if (name === "safely") return "const safely = (make) => make();";
  if (ONLY_SHOWS.test(name)) return `const ${name} = (..._shown: unknown[]) => {};`;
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
