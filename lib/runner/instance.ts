/**
 * One run of a program: its modules are linked, then run in the order of their imports.
 *
 * @module
 */
import { NOWHERE, ParseError } from "../typescript/parser.ts";
import type { Node } from "../typescript/tree.ts";
import type { Compiled } from "./compile/compile.ts";
import { requestsOf, usedSpecifiers } from "./compile/imports.ts";
import type { Meter } from "./meter.ts";
import { type Exports, ImportError, type Program, specifierOf } from "./program.ts";
import { realEval, RealFunction } from "./realm.ts";
import type { Site } from "./site.ts";
import * as support from "./support.ts";

/** What a program runs in. */
export interface Surroundings {
  readonly meter: Meter;
  /** Names that hide the global ones. */
  readonly globals: Exports;
  /** What the program gets in place of a trusted module's exports. */
  lend?(exports: Exports): Exports;
}

/** A module's code under way. Its first step hands its getters over, and its second runs it. */
type Body = Generator<void> | AsyncGenerator<void>;

/** The function that `compileModule` writes. */
type ModuleFunction = (meter: Meter, sites: readonly Site[], support: object, link: object) => Body;

interface Module {
  readonly compiled: Compiled;
  /** Its statements that name another module. */
  readonly requests: readonly Node[];
  /** What other modules see of it. */
  readonly exports: Record<string, unknown>;
  /** What its own code exports. */
  own: Exports;
  /** All that it declares at its top. */
  declared: Exports;
  body?: Body;
  isStarted: boolean;
}

/** Has the engine read a module's code, where `globals` hide the real ones. Throws a `ParseError`. */
function evaluated({ code, source }: Compiled, globals: Exports): ModuleFunction {
  try {
    const withGlobals = new RealFunction(...Object.keys(globals), `return ${code}`);
    return withGlobals(...Object.values(globals));
  } catch (error) {
    const { message } = error as Error;
    throw new ParseError([message, message], source, NOWHERE);
  }
}

/** A program with variables of its own. */
export class Instance {
  readonly #program: Program;
  readonly #surroundings: Surroundings;
  readonly #modules = new Map<Compiled, Module>();

  /** Links the modules, and runs none of their code. Throws an `ImportError` or a `ParseError`. */
  constructor(program: Program, surroundings: Surroundings) {
    this.#program = program;
    this.#surroundings = surroundings;
    for (const compiled of program.modules.values()) {
      const requests = requestsOf(compiled.tree, compiled.scopes);
      const module = { compiled, requests, exports: {}, own: {}, declared: {}, isStarted: false };
      this.#modules.set(compiled, module);
    }
    const modules = [...this.#modules.values()];
    for (const module of modules) this.#declare(module);
    for (const module of modules) this.#export(module);
    for (const module of modules) this.#checkImports(module);
  }

  /** Runs the main module. It gives a promise only if some module awaits at its top. */
  run(): Promise<void> | undefined {
    return this.#runAll(this.#pending(this.#main));
  }

  /** What the main module exports under `name`, or else declares. */
  get(name: string): unknown {
    const { exports, declared } = this.#main;
    if (name in exports) return exports[name];
    return Object.hasOwn(declared, name) ? declared[name] : undefined;
  }

  get #main(): Module {
    return this.#modules.get(this.#program.main)!;
  }

  /** Takes a module's first step, which fills `own` and `declared`. */
  #declare(module: Module): void {
    const { source, sites } = module.compiled;
    const { meter, globals } = this.#surroundings;
    const link = {
      imports: module.requests.map((request) => this.#exportsOf(request)),
      meta: {
        url: source.name,
        main: false,
        resolve: (specifier: string) => new URL(specifier, source.name).href,
      },
      declare: (own: Exports, declared: Exports) => Object.assign(module, { own, declared }),
      import: (specifier: string) => this.#import(module, specifier),
    };
    // Traced code reads its variables with `eval`.
    const tracing = this.#program.options.traced ? { eval: realEval } : {};
    const start = evaluated(module.compiled, { ...globals, ...tracing });
    module.body = start(meter, sites, support, link);
    module.body.next();
  }

  /** The module that `request` names, unless it is a trusted one. */
  #moduleOf(request: Node): Module | undefined {
    const found = this.#program.dependency(request);
    return "exports" in found ? undefined : this.#modules.get(found);
  }

  #exportsOf(request: Node): Exports {
    const found = this.#program.dependency(request);
    if (!("exports" in found)) return this.#modules.get(found)!.exports;
    return this.#surroundings.lend?.(found.exports) ?? found.exports;
  }

  /** A getter for each name that `module` exports, from its own code or from another's. */
  #getters(module: Module, seen = new Set([module])): Map<string, () => unknown> {
    const getters = new Map<string, () => unknown>();
    for (const name of Object.keys(module.own)) {
      getters.set(name, Object.getOwnPropertyDescriptor(module.own, name)!.get!);
    }
    for (const request of module.requests.filter((request) => request.is("ExportList"))) {
      const from = this.#exportsOf(request);
      for (const specifier of request.all("item").filter((item) => !item.isErased)) {
        const name = specifier.get("name").word;
        getters.set(specifier.word, () => name === "*" ? from : from[name]);
      }
      if (request.word !== "*") continue;
      for (const name of this.#namesBehindStar(request, from, seen)) {
        if (name !== "default" && !getters.has(name)) getters.set(name, () => from[name]);
      }
    }
    return getters;
  }

  /** The names of the module in an `export * from`. Such statements may form a cycle. */
  #namesBehindStar(request: Node, from: Exports, seen: Set<Module>): Iterable<string> {
    const inner = this.#moduleOf(request);
    if (inner === undefined) return Object.keys(from);
    if (seen.has(inner)) return [];
    seen.add(inner);
    return this.#getters(inner, seen).keys();
  }

  /** Makes `module.exports` what `import * as` gives: sorted, live, and with no prototype. */
  #export(module: Module): void {
    const getters = this.#getters(module);
    for (const name of [...getters.keys()].sort()) {
      Object.defineProperty(module.exports, name, { get: getters.get(name), enumerable: true });
    }
    Object.defineProperty(module.exports, Symbol.toStringTag, { value: "Module" });
    Object.setPrototypeOf(module.exports, null);
  }

  #checkImports({ requests, compiled }: Module): void {
    for (const request of requests.filter((request) => request.is("Import"))) {
      const from = this.#exportsOf(request);
      const used = usedSpecifiers(request, compiled.scopes);
      const absent = used.find(({ word }) => word !== "*" && !(word in from));
      if (absent === undefined) continue;
      throw new ImportError([
        `${specifierOf(request)} does not export \`${absent.word}\``,
        `${specifierOf(request)} n’exporte pas \`${absent.word}\``,
      ], absent);
    }
  }

  /** `module` and what it imports, but for those that have started, in the order to run them. */
  #pending(module: Module | undefined): Module[] {
    if (module === undefined || module.isStarted) return [];
    module.isStarted = true;
    const imported = module.requests.flatMap((request) => this.#pending(this.#moduleOf(request)));
    return [...imported, module];
  }

  #runAll(modules: Module[]): Promise<void> | undefined {
    for (const [i, { body, compiled }] of modules.entries()) {
      const done = body!.next();
      if (!compiled.awaits) continue;
      return Promise.resolve(done).then(() => this.#runAll(modules.slice(i + 1)));
    }
    return undefined;
  }

  /** What `import()` does. A computed address works only if the module also has it written out. */
  async #import({ compiled }: Module, specifier: string): Promise<Exports> {
    const calls = compiled.tree.code().filter((node) => node.is("DynamicImport"));
    const written = calls.find((call) => specifierOf(call) === specifier);
    const request = written ?? calls.find((call) => specifierOf(call) === undefined)!;
    // As with a real import, the caller goes on before the module runs.
    await null;
    await this.#runAll(this.#pending(this.#moduleOf(request)));
    return this.#exportsOf(request);
  }
}
