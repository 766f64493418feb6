/**
 * The runner starts here. It runs code that may never end, and stops it at the same place on every
 * machine.
 *
 * **Idea.** The code is made to count its own work. `compile/` rewrites each module as JavaScript in
 * which every statement, loop iteration and call reports to a `Meter`, which throws once its budget
 * is spent. A `Program` is a module with all that it imports, compiled once. An `Instance` is one run
 * of it, with variables of its own, and a `Sandbox` gives that run harmless globals.
 *
 * **Invariant.** Within its budget, rewritten code does what Deno would do with the original. Past
 * it, every step throws, so no `catch` can keep the code alive. Costs come from the code and from the
 * sizes of its values, never from a clock.
 *
 * **Limits.** The meter cannot enter a built-in: it estimates the work from sizes (`costs.ts`), and
 * misses a regular expression that backtracks. The sandbox stops accidents, not attacks.
 * `docs/architecture.md` lists the few ways in which the runner differs from Deno.
 *
 * @module
 */
import type { Text } from "../language.ts";
import { Source } from "../typescript/source.ts";
import type { Node } from "../typescript/tree.ts";
import { type Compiled, compileModule } from "./compile/compile.ts";
import { requestsOf } from "./compile/imports.ts";

/** What a module exports. */
export type Exports = Readonly<Record<string, unknown>>;

/** An import that cannot be had. */
export class ImportError extends Error {
  constructor(readonly reason: Text, readonly request: Node) {
    super(`${request.source.name}:${request.line}: ${reason[0]}`);
  }
}

/**
 * Finds what an import names: a source, to be compiled in its turn, or the exports of a module that
 * is trusted. Sources of one name are one module. It throws an {@link ImportError} if there is none.
 */
export type Resolver = (specifier: string, request: Node) => Source | Exports;

/** A source, or what stands for it. */
type Dependency = Source | Exports | ImportError;

/** The address in an import statement, or in an `import()` that is written out. */
export function specifierOf(request: Node): string | undefined {
  const address = request.find("from") ?? request.find("argument");
  return address?.is("String") ? address.word : undefined;
}

/** What tells imports apart: the module that asks, the address, and `with {…}`. */
function keyOf(request: Node): string {
  const attributes = request.find("attributes")?.text ?? "";
  return [request.source.name, specifierOf(request), attributes].join("\n");
}

/** A compiled module and its imports. */
export class Program {
  readonly main: Compiled;
  /** The modules that are compiled, by name, the main one first. */
  readonly modules = new Map<string, Compiled>();
  #dependencies = new Map<string, Dependency>();

  /** Throws a `ParseError`. Call {@link Program.load} next, unless nothing is imported. */
  constructor(main: Source | Compiled, readonly options: { traced?: boolean } = {}) {
    this.main = main instanceof Source ? compileModule(main, options) : main;
    this.modules.set(this.main.source.name, this.main);
  }

  /** Finds and compiles all that is imported. A failed `import()` fails only when it is reached. */
  load(resolve: Resolver): this {
    for (const request of this.#requests()) {
      try {
        this.#link(request, resolve(specifierOf(request)!, request));
      } catch (error) {
        if (!(error instanceof ImportError) || !request.is("DynamicImport")) throw error;
        this.#link(request, error);
      }
    }
    return this;
  }

  /** The imports of each module, those that are linked meanwhile included. */
  *#requests(): Iterable<Node> {
    for (const { tree, scopes } of this.modules.values()) {
      yield* requestsOf(tree, scopes);
      yield* tree.code().filter((node) => node.is("DynamicImport") && specifierOf(node));
    }
  }

  #link(request: Node, found: Dependency): void {
    this.#dependencies.set(keyOf(request), found);
    if (found instanceof Source && !this.modules.has(found.name)) {
      this.modules.set(found.name, compileModule(found, this.options));
    }
  }

  /** What an import leads to. Throws an {@link ImportError} if it leads nowhere. */
  dependency(request: Node): Compiled | { exports: Exports } {
    const found = this.#dependencies.get(keyOf(request));
    if (found === undefined) {
      throw new ImportError(
        ["this import cannot be followed", "cet import est introuvable"],
        request,
      );
    }
    if (found instanceof ImportError) throw found;
    return found instanceof Source ? this.modules.get(found.name)! : { exports: found };
  }

  /** The same program, with `variant` in place of the module that it was made from. */
  withVariant(variant: Compiled): Program {
    const copy = new Program(variant.tree === this.main.tree ? variant : this.main, this.options);
    for (const [name, module] of this.modules) {
      copy.modules.set(name, module.tree === variant.tree ? variant : module);
    }
    copy.#dependencies = this.#dependencies;
    return copy;
  }

  /** The same program, with `source` in place of the module that has its name. */
  with(source: Source, options = this.options): Program {
    const sourceOf = (module: Compiled): Source =>
      module.source.name === source.name ? source : module.source;
    const copy = new Program(sourceOf(this.main), options);
    for (const [name, module] of this.modules) {
      if (module === this.main) continue;
      const isSame = sourceOf(module) === module.source && options === this.options;
      copy.modules.set(name, isSame ? module : compileModule(sourceOf(module), options));
    }
    for (const [key, found] of this.#dependencies) copy.#dependencies.set(key, found);
    return copy;
  }
}
