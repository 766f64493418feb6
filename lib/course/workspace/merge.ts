/**
 * Versions from several places, put together. Each keeps its helpers: one whose name is taken gets
 * a number after it.
 *
 * @module
 */
import { Source } from "../../typescript/source.ts";
import { type Node, withoutExport } from "../../typescript/tree.ts";
import { exerciseOf, fileName } from "../course.ts";
import {
  declarationIn,
  excerpt,
  joinedSource,
  namesDeclaredBy,
  type ParsedCell,
  type Statement,
} from "../notebook/parsed_cell.ts";
import { importOf, needsOf, type SavedCell, savedCell } from "../notebook/saved.ts";
import { declarationFor, type Version } from "./versions.ts";
import type { Answer } from "./workspace.ts";

/** What some versions bring from their place. */
interface Luggage {
  /** The lines that import what they use. */
  readonly imports: string[];
  /** Their cells, in order, each with the statements that are needed of it. */
  readonly cells: { cell: ParsedCell; kept: Node[] }[];
}

/** The names at the top of the module that is being put together, and whether each is imported. */
type Taken = Map<string, { isImported: boolean }>;

function namesTakenBy(cells: readonly (ParsedCell | undefined)[]): Taken {
  const taken: Taken = new Map();
  for (const node of cells.flatMap((cell) => cell?.tree.children ?? [])) {
    for (const name of namesDeclaredBy(node)) taken.set(name, { isImported: node.is("Import") });
  }
  return taken;
}

/** A cell, with other names for some of the variables and functions of its top level. */
function renamed(cell: ParsedCell, names: ReadonlyMap<string, string>): ParsedCell {
  const isRenamed = (node: Node): boolean => {
    if (!node.is("Identifier") || !names.has(node.word)) return false;
    return (cell.scopes.bindingOf(node)?.scope ?? cell.tree) === cell.tree;
  };
  const uses = cell.tree.code().filter(isRenamed);
  if (uses.length === 0) return cell;
  let { text } = cell.source;
  for (const { start, end, word, parent } of uses.toReversed()) {
    const isShorthand = parent!.is("Property") && parent!.text === word;
    const key = isShorthand ? `${word}: ` : "";
    text = text.slice(0, start) + key + names.get(word) + text.slice(end);
  }
  return savedCell(text).parsed!;
}

/** Packs versions of one place. `asked` are all the names that the module is to answer for. */
function pack(versions: readonly Version[], asked: readonly string[], taken: Taken): Luggage {
  const { place, cell: home } = versions.at(-1)!;
  const declarationOf = (name: string): Statement | undefined => {
    if (asked.includes(name)) return versions.find((one) => one.name === name)?.statement;
    const isProvided = versions.some(({ uses }) => uses.includes(name));
    return isProvided ? undefined : declarationFor(name, home, place.cells);
  };
  const { imported, statements } = needsOf(versions.map(({ name }) => name), declarationOf);

  const newNames = new Map<string, string>();
  const claim = (name: string, isImported: boolean): string => {
    const isUsed = (other: string): boolean => place.cells.some(({ text }) => text.includes(other));
    let free = name;
    for (let n = 2; taken.has(free) || (free !== name && isUsed(free)); n++) free = `${name}${n}`;
    taken.set(free, { isImported });
    if (free !== name) newNames.set(name, free);
    return free;
  };
  const imports = imported.filter((name) => !taken.get(name)?.isImported).map((name) => {
    const line = importOf(name) ?? "";
    const free = claim(name, true);
    return free === name ? line : line.replace(`{ ${name} }`, `{ ${name} as ${free} }`);
  });
  const declared = statements.flatMap(({ node }) => namesDeclaredBy(node));
  for (const name of new Set(declared)) if (!asked.includes(name)) claim(name, false);

  const needed = new Set(statements.map(({ node }) => node));
  const parsed = place.cells.flatMap((cell) => cell.parsed ?? []);
  const used = parsed.filter(({ tree }) => tree.children.some((node) => needed.has(node)));
  const cells = used.map((original) => {
    const cell = renamed(original, newNames);
    const kept = cell.tree.children.filter((_, i) => needed.has(original.tree.children[i]));
    return { cell, kept };
  });
  return { imports, cells };
}

function packAll(versions: readonly Version[], asked: readonly string[], taken: Taken): Luggage {
  const places = new Set(versions.map(({ place }) => place));
  const packed = [...places].map((place) =>
    pack(versions.filter((version) => version.place === place), asked, taken)
  );
  return {
    imports: packed.flatMap(({ imports }) => imports).filter((line) => line !== ""),
    cells: packed.flatMap(({ cells }) => cells),
  };
}

/** A file in which the imports of `names` go by other names, and so leave theirs free. */
function withoutImports(file: ParsedCell, names: readonly string[]): ParsedCell {
  const imports = file.tree.children.filter((node) => node.is("Import"));
  const specifiers = imports.flatMap((node) => node.code()).filter((node) => node.is("Specifier"));
  let { text } = file.source;
  for (const { text: name, end } of specifiers.toReversed()) {
    if (names.includes(name)) text = `${text.slice(0, end)} as $${name}${text.slice(end)}`;
  }
  return savedCell(text).parsed!;
}

/** An answer as one module, at the address `url` of its file. Each line keeps its number. */
export function moduleOf({ versions, called, file }: Answer, url: string): Source {
  const all = [...versions, ...called];
  const isInFiles = all.every(({ place }) => place.kind === "file");
  if (file && isInFiles) return new Source(file.cells[0].text, url);
  // A cell that cannot be read goes as it is, for the check to say why.
  const broken = all.find(({ statement }) => statement === undefined);
  if (broken) return new Source(broken.cell.text, url);

  const others = all.filter(({ place }) => place !== file);
  const incoming = others.map(({ name }) => name);
  const base = versions.find(({ place }) => place === file)?.cell.parsed;
  const asked = all.map(({ name }) => name);
  const { imports, cells } = packAll(others, asked, namesTakenBy([base]));
  if (base) {
    const cell = withoutImports(base, incoming);
    const replaced = incoming.map((name) => declarationIn([cell], name)?.node);
    cells.unshift({ cell, kept: cell.tree.children.filter((node) => !replaced.includes(node)) });
  }
  const excerpts = cells.map(({ cell, kept }) => excerpt(cell, new Set(kept)));
  return joinedSource([imports.join(" "), ...excerpts], url);
}

/** A statement's text, without `export`, under the comments that are just above it. */
function withComments(node: Node, prefix = ""): string {
  const previous = node.parent!.children.findLast(({ end }) => end <= node.start);
  const above = node.source.text.slice(previous?.end ?? 0, node.start);
  const comments = above.split(/\n\s*\n/).at(-1)!.trimStart();
  return comments + prefix + withoutExport(node).text;
}

/** The text of a file that can be read, with `versions` in place of its own. */
export function fileWith(file: SavedCell, versions: readonly Version[], asked: string[]): string {
  const { tree } = file.parsed!;
  const taken = namesTakenBy([file.parsed]);
  const { imports, cells } = packAll(versions, asked, taken);
  for (const name of new Set(versions.flatMap(({ uses }) => uses))) {
    if (!taken.has(name)) {
      imports.push(`import { ${name} } from "./${fileName(exerciseOf(name)!)}";`);
    }
  }
  const isAsked = (node: Node): boolean =>
    namesDeclaredBy(node).some((name) => asked.includes(name));
  const brought = cells.flatMap(({ kept }) => kept);
  const code = brought.map((node) => withComments(node, isAsked(node) ? "export " : ""));

  const replaced = versions.map(({ name }) => declarationIn([file.parsed!], name)?.node);
  const [last, ...earlier] = tree.children.filter((node) => replaced.includes(node)).toReversed();
  const { start, end } = last ?? { start: file.text.length, end: file.text.length };
  let text = file.text.slice(0, start) + code.join("\n\n") + file.text.slice(end);
  for (const node of earlier) text = text.slice(0, node.start) + text.slice(node.end).trimStart();
  const top = tree.children[0]?.start ?? 0;
  return text.slice(0, top) + imports.map((line) => `${line}\n`).join("") + text.slice(top);
}

/** The code of versions that can be read, with their helpers, for a cell beside `neighbours`. */
export function cellWith(versions: readonly Version[], neighbours: readonly ParsedCell[]): string {
  const asked = versions.map(({ name }) => name);
  const { imports, cells } = packAll(versions, asked, namesTakenBy(neighbours));
  const code = cells.flatMap(({ kept }) => kept).map((node) => withComments(node));
  return [imports.join("\n"), ...code].join("\n\n").trim();
}
