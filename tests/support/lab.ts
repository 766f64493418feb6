// JupyterLab, started by `deno task lab` in a copy of the project, and a browser on it.
import { jupyter } from "../../scripts/jupyter/install.ts";
import { freePort, KEYS, until } from "./browser.ts";
import type { Browser } from "./looks.ts";
import { copyProject, ROOT, scratch } from "./run.ts";

/** A copy of the project that shares its JupyterLab. */
export async function labProject() {
  await jupyter("lab", { pinned: true });
  const folder = scratch();
  copyProject(folder.path);
  Deno.mkdirSync(`${folder.path}/notebooks/.jupyter`);
  Deno.symlinkSync(`${ROOT}/notebooks/.jupyter/env`, `${folder.path}/notebooks/.jupyter/env`);
  // Every cell must be in the page to be found.
  const settings = `${folder.path}/settings/@jupyterlab/notebook-extension`;
  Deno.mkdirSync(settings, { recursive: true });
  Deno.writeTextFileSync(`${settings}/tracker.jupyterlab-settings`, '{ "windowingMode": "none" }');
  return folder;
}

/** Starts Lab with `args`, opens it, and waits for its kernel. */
export async function openLab(path: string, browser: Browser, args: string[]) {
  const port = freePort();
  const token = crypto.randomUUID();
  // Lab must not look for news or extensions.
  const options = [
    "--no-browser",
    "--ip=127.0.0.1",
    `--port=${port}`,
    `--IdentityProvider.token=${token}`,
    "--LabApp.extension_manager=readonly",
    "--LabApp.news_url=",
    "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
  ];
  const lab = new Deno.Command(Deno.execPath(), {
    args: ["run", "-A", "scripts/lab.ts", ...args, "--jupyter", ...options],
    cwd: path,
    env: { JUPYTERLAB_SETTINGS_DIR: `${path}/settings`, JUPYTER_DATA_DIR: `${path}/data` },
    stdout: "null",
    stderr: "null",
  }).spawn();
  const stop = async () => {
    lab.kill();
    await lab.status;
  };
  try {
    await until("Lab", async () => {
      const response = await fetch(`http://127.0.0.1:${port}/api`);
      return await response.text();
    });
    await browser.visit(`http://127.0.0.1:${port}/?token=${token}`);
    await browser.sees(".jp-StatusBar-Widget", /Deno \| (Idle|Au repos)/);
  } catch (error) {
    await stop();
    throw error;
  }
  return {
    ...notebookIn(browser),
    [Symbol.asyncDispose]: stop,
  };
}

/** The notebook that the browser shows. */
export function notebookIn(browser: Browser) {
  return {
    /** The selector of the cell whose code has `text`. */
    cell(text: string): Promise<string> {
      const script = `const cell = [...document.querySelectorAll(".jp-CodeCell")]
          .find((cell) => cell.querySelector(".cm-content")?.textContent.includes(arguments[0]));
        (cell ?? document.querySelector(".jp-Cell:last-child"))?.scrollIntoView();
        if (!cell) return undefined;
        cell.id ||= "cell" + Math.random().toString(36).slice(2);
        return "#" + cell.id;`;
      return until(text, () => browser.run(script, text));
    },
    /** Runs a cell, after typing `code` in its place if there is some. */
    async runCell(selector: string, code?: string) {
      await browser.click(`${selector} .cm-content`);
      const retype = code === undefined ? "" : `${KEYS.control}a${KEYS.release}${code}`;
      await browser.type(`${selector} .cm-content`, `${retype}${KEYS.shift}${KEYS.enter}`);
    },
  };
}
