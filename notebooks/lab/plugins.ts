/**
 * The extension of JupyterLab that `deno task lab` installs, over Deno's kernel.
 *
 * @module
 */
import { loadingCode, RUNNER, runningCode } from "../../lib/course/notebook/request.ts";
import { type Language, useLanguage } from "../../lib/language.ts";
import { executorPlugin, type KernelLink } from "./executor.ts";
import type { Plugin } from "./lab_types.ts";
import { panelPlugin, type ProgressSource } from "./panel.ts";
import { savingPlugin } from "./saving.ts";
import type { Scope } from "./shared_modules.ts";
import { frenchPlugin } from "./translator.ts";

/** What `scripts/jupyter/extension.ts` tells the extension. */
interface Settings {
  readonly language: Language;
  /** The address of `notebooks/kernel.ts`, for the kernel. */
  readonly runner: string;
  /** The file that `deno task lab` keeps the progress in, from the learner's folder. */
  readonly progress: string;
}

/** A kernel that has not answered this long after an interrupt is restarted. */
const MILLISECONDS_TO_STOP = 1200;
const MILLISECONDS_BETWEEN_READS = 1000;

function pause(milliseconds: number): Promise<undefined> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}

function denoLink(runner: string): KernelLink {
  const quietly = { silent: true, store_history: false };
  return {
    codeFor(request, kernel): string {
      // A request of its own, since it awaits the first time.
      kernel.requestExecute({ ...quietly, code: loadingCode(runner) });
      return runningCode(request);
    },
    async stop(kernel, interrupt): Promise<boolean> {
      const question = { ...quietly, code: `${RUNNER}.confirmUsable();` };
      const asking = interrupt().then(() => kernel.requestExecute(question).done);
      const reply = await Promise.race([asking.catch(() => {}), pause(MILLISECONDS_TO_STOP)]);
      return reply?.content.status === "ok";
    },
  };
}

function progressIn(path: string): ProgressSource {
  return async ({ serviceManager: { contents } }, show) => {
    while (true) {
      // Lab itself says so when its server is out of reach.
      const file = await contents.get(path, { content: true, format: "text" }).catch(() => {});
      if (file) show(JSON.parse(file.content));
      await pause(MILLISECONDS_BETWEEN_READS);
    }
  };
}

/** The extension's plugins. */
export async function plugins(scope: Scope, settings: Settings): Promise<Plugin[]> {
  useLanguage(settings.language);
  return [
    savingPlugin(`${settings.runner} ${settings.language}`),
    await executorPlugin(scope, denoLink(settings.runner)),
    await panelPlugin(scope, progressIn(settings.progress)),
    ...settings.language === "fr" ? [await frenchPlugin(scope)] : [],
  ];
}
