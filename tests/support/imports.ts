// Who imports whom, as Deno's own parser sees it.
import { ROOT } from "./run.ts";

/** Each file's path from the project's root, and what it imports: such paths, or package names. */
export type ImportGraph = Map<string, string[]>;

/** The TypeScript files under a folder of the project, but for hidden folders. */
export function filesUnder(folder: string): string[] {
  const files = [];
  for (const { name, isDirectory } of Deno.readDirSync(`${ROOT}/${folder}`)) {
    if (name.startsWith(".")) continue;
    if (isDirectory) files.push(...filesUnder(`${folder}/${name}`));
    else if (name.endsWith(".ts")) files.push(`${folder}/${name}`);
  }
  return files;
}

/** What a module imports or re-exports, types and `import("…")` included. */
export function importsOf(path: string, text: string): string[] {
  const specifiers: string[] = [];
  function note({ source }: { source: Deno.lint.Node | null }) {
    if (source?.type === "Literal") specifiers.push(`${source.value}`);
  }
  const create = () => ({
    ImportDeclaration: note,
    ImportExpression: note,
    ExportAllDeclaration: note,
    ExportNamedDeclaration: note,
  });
  Deno.lint.runPlugin({ name: "imports", rules: { list: { create } } }, path, text);
  return specifiers.map((specifier) => {
    if (!specifier.startsWith(".")) return specifier;
    return new URL(specifier, `file:///${path}`).pathname.slice(1);
  });
}

export function importGraph(paths: string[]): ImportGraph {
  const graph: ImportGraph = new Map();
  for (const path of paths) {
    const text = Deno.readTextFileSync(`${ROOT}/${path}`);
    graph.set(path, importsOf(path, text));
  }
  return graph;
}

/** Rings of imports, each as `a → b → a`. There is none only if the graph has no cycle. */
export function cyclesOf(graph: ImportGraph): string[] {
  const cycles: string[] = [];
  const done = new Set<string>();
  function visit(file: string, importers: string[]) {
    if (importers.includes(file)) {
      const ring = importers.slice(importers.indexOf(file));
      cycles.push([...ring, file].join(" → "));
      return;
    }
    if (done.has(file)) return;
    for (const next of graph.get(file) ?? []) visit(next, [...importers, file]);
    done.add(file);
  }
  for (const file of graph.keys()) visit(file, []);
  return cycles;
}
