/**
 * The learner's progress, in a side panel. Each line leads to its cell.
 *
 * @module
 */
import type { Progress, ProgressLine, Target } from "../../lib/course/notebook/progress.ts";
import { say } from "../../lib/language.ts";
import { element } from "./element.ts";
import type { Application, NotebookPanel, Plugin } from "./lab_types.ts";
import { type Scope, sharedModule } from "./shared_modules.ts";

/** Calls `show` with the progress now, and again whenever it may have changed. */
export type ProgressSource = (lab: Application, show: (progress: Progress) => void) => void;

const ID = "dedale-progress";
/** In pixels. In a narrower window, such as a tablet's, the panel starts closed. */
const ROOMY_WINDOW = 1000;

const STYLE = `
#${ID} { overflow: auto; padding: 0 12px 12px; background: var(--jp-layout-color1);
  color: var(--jp-ui-font-color1); font-size: var(--jp-ui-font-size1); }
#${ID} h2 { font-size: 1.1em; }
#${ID} button { display: block; width: 100%; padding: 4px; border: 0; background: none;
  color: inherit; font: inherit; text-align: left; cursor: pointer; }
#${ID} button:hover { background: var(--jp-layout-color2); }
#${ID} .notebook { margin-top: 8px; font-weight: bold; }
#${ID} .passed { color: var(--jp-success-color0); }
#${ID} .failed, #${ID} .warning { color: var(--jp-error-color1); }
#${ID} details { padding-left: 16px; font-size: 0.85em; }`;

/** Opens a notebook in the main area, at a cell if the target has one. */
async function open(lab: Application, { path, cellId }: Target): Promise<void> {
  const panel = await lab.commands.execute("docmanager:open", { path }) as NotebookPanel;
  await panel.context.ready;
  await panel.revealed;
  const { content } = panel;
  const index = content.widgets.findIndex(({ model }) => model.sharedModel.getId() === cellId);
  if (index < 0) return;
  content.activeCellIndex = index;
  await content.scrollToItem(index, "center");
  // In a notebook that has just been opened, Lab does not yet know where its cells are.
  const cell = content.widgets[index];
  await cell.ready;
  await new Promise(requestAnimationFrame);
  cell.node.scrollIntoView({ block: "center" });
}

function link(lab: Application, target: Target, text: string, className: string): HTMLElement {
  const button = element("button", text, className);
  button.onclick = () => open(lab, target);
  return button;
}

function lineOf(lab: Application, line: ProgressLine): HTMLElement[] {
  const { status, sign, title, notes } = line;
  const button = link(lab, line, `${sign} ${title}`, status);
  if (notes.length === 0) return [button];
  const folded = element("details", "");
  const summary = element("summary", say("There is another version", "Il y a une autre version"));
  folded.append(summary, ...notes.map((note) => element("p", note)));
  return [button, folded];
}

function contentsOf(lab: Application, { headline, warnings, notebooks }: Progress): HTMLElement[] {
  return [
    element("style", STYLE),
    element("h2", headline),
    ...warnings.map((warning) => element("p", warning, "warning")),
    ...notebooks.flatMap(({ path, lines }) => [
      link(lab, { path }, path.replace(/\.ipynb$/, ""), "notebook"),
      ...lines.flatMap((line) => lineOf(lab, line)),
    ]),
  ];
}

/** The plugin that shows the panel. If nothing is open, it opens where the learner left off. */
export async function panelPlugin(scope: Scope, follow: ProgressSource): Promise<Plugin> {
  const { Widget } = await sharedModule(scope, "@lumino/widgets");

  async function start(lab: Application): Promise<void> {
    const panel = new Widget();
    panel.id = ID;
    panel.title.label = say("Progress", "Progrès");
    panel.title.caption = panel.title.label;
    const waiting = say("Checking your answers…", "Vérification de vos réponses…");
    panel.node.append(element("style", STYLE), element("p", waiting));
    await lab.restored;
    lab.shell.add(panel, "left", { rank: 0 });
    if (innerWidth >= ROOMY_WINDOW) lab.shell.activateById(ID);
    else lab.shell.collapseLeft();
    let shown: string | undefined;
    follow(lab, (progress) => {
      const isFirst = shown === undefined;
      if (isFirst && !hasOpenFile(lab)) open(lab, progress.resume);
      if (JSON.stringify(progress) === shown) return;
      shown = JSON.stringify(progress);
      panel.node.replaceChildren(...contentsOf(lab, progress));
    });
  }

  // Lab is not restored until every plugin has been activated, so this one does not wait.
  return { id: "dedale:progress", autoStart: true, activate: (lab) => void start(lab) };
}

function hasOpenFile({ shell }: Application): boolean {
  return "context" in Object(shell.currentWidget);
}
