/** One of Node's modules, as `import * as` gives it. */
export function nodeModule(specifier: string) {
  const exports = process.getBuiltinModule(specifier);
  return { ...exports, default: exports };
}
