/**
 * JupyterLite's kernel for the course: the runner, in a worker.
 *
 * @module
 */
import type { CellRequest } from "../../lib/course/notebook/request.ts";
import { currentLanguage } from "../../lib/language.ts";
import type { KernelLink } from "../lab/executor.ts";
import type { KernelSpecs, Plugin } from "../lab/lab_types.ts";
import { type Scope, sharedModule } from "../lab/shared_modules.ts";
import type { CellEnd } from "./course_worker.ts";
import { courseInWorker, type Work } from "./work.ts";

/** Starts the code of a notebook's cell, which is its request. A console sends bare code. */
const MARK = "// request ";

/** The notebooks name Deno's kernel, so this one has its name. */
const SPEC = { name: "deno", display_name: "TypeScript", language: "typescript", resources: {} };
const LANGUAGE = { name: "typescript", file_extension: ".ts", mimetype: "text/x.typescript" };

/** Only the end of its worker is sure to stop a cell, and a restart brings that. */
export const WORKER_LINK: KernelLink = {
  codeFor: (request) => MARK + JSON.stringify(request),
  stop: () => Promise.resolve(false),
};

function requestIn(code: string): CellRequest {
  if (code.startsWith(MARK)) return JSON.parse(code.slice(MARK.length));
  return { text: code, above: [], below: [], language: currentLanguage() };
}

/** The plugin that offers the kernel. */
export async function kernelPlugin(scope: Scope, work: Work): Promise<Plugin> {
  const { BaseKernel, IKernelSpecs } = await sharedModule(scope, "@jupyterlite/services");

  class WorkerKernel extends BaseKernel {
    readonly #course = courseInWorker((text) => this.stream({ name: "stdout", text }));

    kernelInfoRequest(): object {
      // If this fails, the first cell tries again, and says why.
      this.#course.call("warmUp").catch(() => {});
      return { status: "ok", protocol_version: "5.3", language_info: LANGUAGE, help_links: [] };
    }

    async executeRequest({ code }: { code: string }): Promise<object> {
      const running = work.share((files) => this.#course.call("runCell", requestIn(code), files));
      const { bundle, error } = await running.catch(({ message }): CellEnd => ({ error: message }));
      // Its successor has its place, and must not hear of this.
      if (this.isDisposed) return new Promise(() => {});
      const count = { execution_count: this.executionCount };
      if (bundle) this.publishExecuteResult({ ...count, data: bundle, metadata: {} });
      if (error === undefined) return { ...count, status: "ok", user_expressions: {} };
      const failure = { ename: "Error", evalue: error, traceback: [error] };
      this.publishExecuteError(failure);
      return { ...count, ...failure, status: "error" };
    }

    completeRequest({ cursor_pos: at }: { cursor_pos: number }): object {
      return { status: "ok", matches: [], cursor_start: at, cursor_end: at, metadata: {} };
    }

    inspectRequest(): object {
      return { status: "ok", found: false, data: {}, metadata: {} };
    }

    isCompleteRequest(): object {
      return { status: "unknown" };
    }

    override dispose(): void {
      super.dispose();
      this.#course.stop();
    }
  }

  return {
    id: "dedale:kernel",
    autoStart: true,
    requires: [IKernelSpecs],
    activate(_lab, specs: KernelSpecs): void {
      specs.register({ spec: SPEC, create: (options) => new WorkerKernel(options) });
    },
  };
}
