/**
 * One run of a program: its modules are linked, then run in the order of their imports.
 *
 * @module
 */
import { ParseError } from "../typescript/parser.ts";
import type { Node } from "../typescript/tree.ts";
import { awaitsAtTop, type Compiled } from "./compile/compile.ts";
import { requestsOf, usedSpecifiers } from "./compile/imports.ts";
import type { Meter } from "./meter.ts";
import { type Exports, ImportError, type Program, specifierOf } from "./program.ts";
import * as support from "./support.ts";

/** What a program runs in. */
export interface Surroundings {
  readonly meter: Meter;
  /** Names that hide the global ones. */
  readonly globals: Exports;
  /** What the program gets in place of a trusted module's exports. */
  lend?(exports: Exports): Exports;
}

/** Marking watches who calls the global one, and the runner's own calls are not to count. */
const OwnFunction = Function;

type Body = Generator<void> | AsyncGenerator<void>;

interface Module {
  readonly compiled: Compiled;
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
    return this.#runAll(this.#pending(this.#modules.get(this.#program.main)!));
  }

  /** What the main module exports under `name`, or else declares. */
  get(name: string): unknown {
    const { exports, declared } = this.#modules.get(this.#program.main)!;
    if (name in exports) return exports[name];
    return Object.hasOwn(declared, name) ? declared[name] : undefined;
  }

  #declare(module: Module): void {
    const { source, code, sites } = module.compiled;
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
    let start;
    try {
      start = new OwnFunction(...Object.keys(globals), `return ${code}`)(...Object.values(globals));
    } catch (error) {
      const { message } = error as Error;
      throw new ParseError([message, message], source, -1);
    }
    module.body = start(meter, sites, support, link) as Body;
    module.body.next();
  }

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
      const inner = this.#moduleOf(request);
      if (request.word !== "*" || (inner && seen.has(inner))) continue;
      const names = inner ? this.#getters(inner, seen.add(inner)).keys() : Object.keys(from);
      for (const name of names) {
        if (name !== "default" && !getters.has(name)) getters.set(name, () => from[name]);
      }
    }
    return getters;
  }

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
    return [
      ...module.requests.flatMap((request) => this.#pending(this.#moduleOf(request))),
      module,
    ];
  }

  #runAll(modules: Module[]): Promise<void> | undefined {
    for (const [i, { body, compiled }] of modules.entries()) {
      const done = body!.next();
      if (!awaitsAtTop(compiled.tree)) continue;
      return Promise.resolve(done).then(() => this.#runAll(modules.slice(i + 1)));
    }
    return undefined;
  }

  async #import({ compiled }: Module, specifier: string): Promise<Exports> {
    const calls = compiled.tree.code().filter((node) => node.is("DynamicImport"));
    const request = calls.find((call) => specifierOf(call) === specifier) ??
      calls.find((call) => specifierOf(call) === undefined)!;
    await null;
    await this.#runAll(this.#pending(this.#moduleOf(request)));
    return this.#exportsOf(request);
  }
}
