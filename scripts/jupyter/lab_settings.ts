/**
 * How this JupyterLab differs from the usual one: its settings, and the project's extension.
 *
 * @module
 */
import type { Language } from "../../lib/language.ts";
import { writeAtomically } from "../support/files.ts";
import { writeExtension } from "./extension.ts";
import { PROGRESS_FILE } from "./live_progress.ts";
import { LOCAL, RUNNER_ADDRESS } from "./paths.ts";

/** Lab's settings. Its timed saves are off, since the extension saves. */
export function overrides(): Record<string, object> {
  return {
    "@jupyterlab/docmanager-extension:plugin": { autosave: false },
    "@jupyterlab/apputils-extension:notification": { fetchNews: "false" },
  };
}

/** Sets Lab up for the notebooks of a language, and returns the arguments to start it with. */
export async function configureLab(
  language: Language,
): Promise<string[]> {
  const desk = `${LOCAL}/desk-${language}`;
  Deno.mkdirSync(`${desk}/settings`, { recursive: true });
  writeAtomically(`${desk}/settings/overrides.json`, JSON.stringify(overrides()));
  const settings = { language, runner: RUNNER_ADDRESS, progress: PROGRESS_FILE };
  await writeExtension(`${desk}/extensions`, settings);
  return [
    `--LabApp.app_settings_dir=${desk}/settings`,
    `--LabApp.workspaces_dir=${desk}/workspaces`,
    `--LabApp.extra_labextensions_path=${desk}/extensions`,
    // Without its last layout, Lab opens where the extension says.
    "--LabApp.default_url=/lab?reset",
    "--ContentsManager.allow_hidden=True",
  ];
}
