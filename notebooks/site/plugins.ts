/**
 * The site's extension of JupyterLite: that of `deno task lab`, over a worker and the browser's
 * storage.
 *
 * @module
 */
import { executorPlugin } from "../lab/executor.ts";
import type { Application, Plugin } from "../lab/lab_types.ts";
import { panelPlugin } from "../lab/panel.ts";
import { openFiles, saveAll, savingPlugin } from "../lab/saving.ts";
import { type Scope, sharedModule } from "../lab/shared_modules.ts";
import { frenchPlugin } from "../lab/translator.ts";
import { Drive } from "./drive.ts";
import { kernelPlugin, WORKER_LINK } from "./kernel.ts";
import { followProgress } from "./progress.ts";
import { COURSE_NAME, useChosenLanguage } from "./site.ts";
import { Work } from "./work.ts";
import { workBar } from "./work_bar.ts";

/** Shows what another tab has saved in the notebooks that are open here. */
async function catchUp(drive: Drive): Promise<void> {
  await saveAll();
  for (const context of openFiles()) {
    if (drive.isStale(context.path) && !context.model.dirty) await context.revert();
  }
}

async function drivePlugin(scope: Scope, work: Work): Promise<Plugin> {
  const { IDefaultDrive } = await sharedModule(scope, "@jupyterlab/services");
  const { Signal } = await sharedModule(scope, "@lumino/signaling");
  const drive = new Drive(work, new Signal(work));
  addEventListener("focus", () => catchUp(drive));
  return { id: "dedale:drive", autoStart: true, provides: IDefaultDrive, activate: () => drive };
}

async function barPlugin(scope: Scope, work: Work): Promise<Plugin> {
  const { Widget } = await sharedModule(scope, "@lumino/widgets");
  async function start({ shell, restored }: Application): Promise<void> {
    await restored;
    const bar = workBar(work, saveAll);
    const widget = new Widget();
    widget.id = "dedale-bar";
    widget.node.append(bar);
    shell.add(widget, "header");
    // Lab lays its panels out by their least height, and the bar's text may wrap.
    new ResizeObserver(() => {
      widget.node.style.minHeight = `${bar.offsetHeight}px`;
      widget.parent.fit();
    }).observe(bar);
  }
  return { id: "dedale:bar", autoStart: true, activate: (lab) => void start(lab) };
}

/** The extension's plugins. */
export async function plugins(scope: Scope): Promise<Plugin[]> {
  const language = useChosenLanguage();
  const work = await Work.open();
  await work.update();
  return await Promise.all([
    savingPlugin(`${COURSE_NAME} ${language}`),
    drivePlugin(scope, work),
    kernelPlugin(scope, work),
    executorPlugin(scope, WORKER_LINK),
    panelPlugin(scope, (_lab, show) => followProgress(work, show)),
    barPlugin(scope, work),
    ...language === "fr" ? [frenchPlugin(scope)] : [],
  ]);
}
