/**
 * Rewrites TypeScript as JavaScript that means the same, and reports to a meter as it runs.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { parse } from "../../typescript/parse.ts";
import { ParseError } from "../../typescript/parser.ts";
import { Scopes } from "../../typescript/scopes.ts";
import type { Source } from "../../typescript/source.ts";
import { unescaped } from "../../typescript/tokens.ts";
import type { Node } from "../../typescript/tree.ts";
import type { Site } from "../site.ts";
import { type Change, ChangingPrinter } from "./changes.ts";
import { CLASSES } from "./classes.ts";
import { ERASING } from "./erase.ts";
import {
  exportGetters,
  importedAs,
  MODULE,
  MODULE_LINKS,
  requestsOf,
  topLevelGetters,
} from "./imports.ts";
import {
  FRAME,
  METER,
  PREFIX,
  Printer,
  type PrinterOptions,
  type Rules,
  SUPPORT,
} from "./printer.ts";
import { ACCESSES, probed } from "./probes.ts";
import { countedBody, countedHead, countedStatement, entry, EXITS } from "./statements.ts";

/** A source, read and rewritten. */
export interface Compiled {
  readonly source: Source;
  readonly tree: Node;
  readonly scopes: Scopes;
  /** The places that report to the meter, as the code numbers them. */
  readonly sites: readonly Site[];
  readonly code: string;
  /** Whether it awaits outside its functions. */
  readonly awaits: boolean;
}

/** A module's list of sites, in compiled code. */
const SITES = `${PREFIX}Sites`;
const RESERVED_NAME = new RegExp(`\\${PREFIX}\\w*`);

/** The code of a node, with the probes and the counters that it needs. */
function instrument(node: Node, code: string, printer: Printer): string {
  const withProbes = node.isStatement ? code : probed(node, code, printer);
  const isFunctionBody = node.role === "body" && node.parent!.isFunction;
  if (isFunctionBody) return countedBody(node, withProbes, printer);
  const isLoopHead = (node.role === "test" || node.role === "update") && node.parent!.isLoop;
  if (isLoopHead) return countedHead(node, withProbes, printer);
  // In a script, as compiled code is, `a <!--b` would start a comment.
  if (node.is("Unary") && node.word === "!") return ` ${withProbes}`;
  return node.isStatement ? countedStatement(node, code, printer) : withProbes;
}

/** Throws a `ParseError` at a name that could clash with those of compiled code. */
function refuseReservedNames({ source }: Node): void {
  // The text is searched and not the tree, lest the engine see a name where the parser sees none.
  const taken = unescaped(source.text).match(RESERVED_NAME)?.[0];
  if (taken === undefined) return;
  const reason: Text = [`the name ${taken} is reserved`, `le nom ${taken} est réservé`];
  throw new ParseError(reason, source, Math.max(0, source.text.indexOf(taken)));
}

/** How the code of a source is linked, and whether it can be followed. */
interface Options {
  readonly links: Rules;
  readonly siteList: string;
  readonly traced: boolean;
}

function printerOptions(scopes: Scopes, options: Options): PrinterOptions {
  const rules = { ...ERASING, ...CLASSES, ...EXITS, ...ACCESSES, ...options.links };
  return { ...options, scopes, rules, instrument };
}

/** Reads a source, and has `write` lay its code out. */
export function compile(
  source: Source,
  options: Options,
  write: (tree: Node, printer: Printer) => string,
): Compiled {
  const tree = parse(source);
  const scopes = new Scopes(tree);
  refuseReservedNames(tree);
  const printer = new Printer(printerOptions(scopes, options));
  const code = write(tree, printer);
  return { source, tree, scopes, code, sites: printer.sites, awaits: awaitsAtTop(tree) };
}

/** Whether a module awaits outside its functions. */
export function awaitsAtTop(tree: Node): boolean {
  const awaits = (node: Node): boolean =>
    node.is("Await") || node.has("await") || (node.is("Variables") && node.word === "await using");
  return tree.code().some((node) => awaits(node) && !node.owner());
}

/**
 * A module is a generator, made from the meter, the sites, the support and its link. Those are not
 * its own parameters, or `arguments` would give them away. Up to its one `yield` it only hands its
 * getters over, so that all modules are linked before any runs.
 */
function moduleHead(tree: Node, printer: Printer): string {
  const imports = requestsOf(tree, printer.options.scopes).map((statement, i) =>
    `const ${importedAs(statement)} = ${MODULE}.imports[${i}];`
  );
  const keyword = awaitsAtTop(tree) ? "async function*" : "function*";
  return `(${METER}, ${SITES}, ${SUPPORT}, ${MODULE}) => ${keyword} () { "use strict";
    ${imports.join(" ")}
    ${MODULE}.declare(${exportGetters(tree, printer)}, ${topLevelGetters(tree, printer)});
    yield;
    const ${entry(tree, printer)}`;
}

function moduleRest(tree: Node, printer: Printer): string {
  return `${printer.list(tree.children, "\n")} ${METER}.pause(${FRAME}); }()`;
}

/** Compiles a module. */
export function compileModule(source: Source, { traced = false } = {}): Compiled {
  const write = (tree: Node, printer: Printer): string =>
    moduleHead(tree, printer) + moduleRest(tree, printer);
  return compile(source, { links: MODULE_LINKS, siteList: SITES, traced }, write);
}

/** A function that compiles `module` with some changes. It writes only what they touch. */
export function variantsOf(module: Compiled): (changes: readonly Change[]) => Compiled {
  const { tree, scopes } = module;
  const options = { links: MODULE_LINKS, siteList: SITES, traced: false };
  const printer = new ChangingPrinter(printerOptions(scopes, options));
  const head = moduleHead(tree, printer);
  return (changes) => {
    printer.use(changes);
    return { ...module, code: head + moduleRest(tree, printer), sites: printer.sites };
  };
}
