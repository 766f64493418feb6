/**
 * A notebook's cell. It becomes a function, as a module does, but the names at its top are shared
 * with the other cells: each use reads the latest declaration, whichever cell made it.
 *
 * @module
 */
import type { Source } from "../../typescript/source.ts";
import type { Node } from "../../typescript/tree.ts";
import { awaitsAtTop, compile, type Compiled } from "./compile.ts";
import { memberNamed } from "./erase.ts";
import { MODULE, MODULE_LINKS, reference } from "./imports.ts";
import { METER, PREFIX, type Printer, type Rules, SUPPORT } from "./printer.ts";
import { entry } from "./statements.ts";

/** What a cell's function is given, to reach the rest of the notebook. */
export interface CellLink {
  /** Holds the shared names. */
  readonly top: object;
  /** Makes a variable of the cell the one that `top` holds under its name. */
  declare(name: string, get: () => unknown, set: (value: unknown) => void): void;
  import(address: string): Promise<unknown>;
  /** The cell puts here the value of its last statement, if that is an expression. */
  value?: unknown;
}

const SITES = `${PREFIX}CellSites`;

/** A counter in a compiled cell, with the numbers of its cell and of its site. */
export const CELL_COUNTER: RegExp = /CellSites(\d+)\[(\d+)\]/;

function variable(identifier: Node, printer: Printer): string {
  const binding = printer.options.scopes.bindingOf(identifier);
  const isShared = binding?.scope.is("Program") && binding.uses.includes(identifier);
  return isShared ? `${MODULE}.top.${identifier.text}` : identifier.text;
}

function expressionStatement(node: Node, printer: Printer): string {
  const isLast = node.parent!.is("Program") && node.parent!.children.at(-1) === node;
  return isLast ? `${MODULE}.value = (${printer.print(node.get("value"))})` : printer.copy(node);
}

const CELL_LINKS: Rules = {
  ...MODULE_LINKS,
  ExpressionStatement: expressionStatement,
  Identifier: (node, printer) =>
    reference(node, memberNamed(node, printer) ?? variable(node, printer)),
};

/** The statements that share what the cell declares. Whoever runs it shares what it imports. */
function sharing(tree: Node, printer: Printer): string {
  const bindings = printer.options.scopes.declaredIn(tree);
  const declared = bindings.filter(({ declarations }) => !declarations.at(-1)!.is("Specifier"));
  const statements = declared.map(({ name }) =>
    `${MODULE}.declare("${name}", () => ${name}, (${PREFIX}) => ${name} = ${PREFIX});`
  );
  return statements.join(" ");
}

/**
 * Compiles the `number`th cell to be run, to a function of the meter, the sites, the support and a
 * {@link CellLink}. Throws a `ParseError`.
 */
export function compileCell(source: Source, number: number): Compiled {
  const siteList = `${SITES}${number}`;
  return compile(source, { links: CELL_LINKS, siteList, traced: false }, (tree, printer) => {
    const keyword = awaitsAtTop(tree) ? "async function" : "function";
    return `${keyword} (${METER}, ${siteList}, ${SUPPORT}, ${MODULE}) { "use strict";
        ${sharing(tree, printer)}
        const ${entry(tree, printer)}
        ${printer.list(tree.children, "\n")}
      }`;
  });
}
