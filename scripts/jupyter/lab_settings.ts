/**
 * How JupyterLab opens: where the learner left off, beside their progress, saving as they type.
 *
 * @module
 */
import { basename } from "node:path";
import { answerCell, type SavedCell } from "../../lib/course/notebook/saved.ts";
import { SIGNS } from "../../lib/course/workspace/wording.ts";
import { type Language, say } from "../../lib/language.ts";
import { offeredExercises } from "../course/edition.ts";
import { type LearnerNotebook, learnerNotebooks } from "../course/notebooks.ts";
import { progressCount, type Report } from "../course/report.ts";
import { checkLearner } from "../course/workspace.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { print } from "../support/terminal.ts";
import { LOCAL, NOTEBOOKS } from "./paths.ts";

/** The notebook that Lab first opens on. */
export const TOUR = "00-tour.ipynb";
/** The page of progress. It is written afresh at each start. */
const PROGRESS = "progress.generated.md";
/** The page that leads to the learner's last answer. */
const RESUME = "resume.html";
const AUTOSAVE_SECONDS = 1;
/** The name that Lab gives to the file of its default workspace. */
const WORKSPACE = "default-37a8.jupyterlab-workspace";
/** The shares of the window's width that go to the notebook and to the page of progress. */
const PANE_SIZES = [0.78, 0.22];
/** The ending of a notebook's name, and any sign that Markdown might act on. */
const NOT_IN_TITLE = /\.ipynb$|[^\p{L}\d -]/gu;
/** In Markdown, two spaces end a line without ending the paragraph. */
const LINE_END = "  ";

function nameOf({ file }: LearnerNotebook): string {
  return basename(file);
}

/** A link to a notebook, over a line for each of its exercises. */
function progressSection(notebook: LearnerNotebook, reports: readonly Report[]): string {
  const name = nameOf(notebook);
  const link = `**[${name.replace(NOT_IN_TITLE, "")}](${encodeURIComponent(name)})**`;
  const held = reports.filter(({ exercise }) => answerCell(notebook.cells, exercise));
  const lines = held.map(({ exercise, status }) => `${SIGNS[status]} ${say(...exercise.title)}`);
  return [link, ...lines].map((line) => line + LINE_END).join("\n");
}

function progressPage(reports: readonly Report[], notebooks: readonly LearnerNotebook[]): string {
  const inOrder = notebooks.toSorted((a, b) => a.file < b.file ? -1 : 1);
  const paragraphs = [
    `### ${progressCount(reports)}`,
    say("*As it was when Lab opened.*", "*À l’ouverture de Lab.*"),
    ...inOrder.map((notebook) => progressSection(notebook, reports)),
  ];
  return `${paragraphs.join("\n\n")}\n`;
}

/** Lab's layout: a notebook, with the page of progress on its right. */
function workspace(notebook: string): object {
  const left = `notebook:${notebook}`;
  const right = `markdownviewer-widget:${PROGRESS}`;
  const children = [left, right].map((widget) => ({
    type: "tab-area",
    currentIndex: 0,
    widgets: [widget],
  }));
  const dock = { type: "split-area", orientation: "horizontal", sizes: PANE_SIZES, children };
  return {
    metadata: { id: "default" },
    data: {
      "layout-restorer:data": {
        main: { dock, current: left },
        left: { collapsed: true, visible: true },
      },
      [left]: { data: { path: notebook, factory: "Notebook" } },
      [right]: { data: { path: PROGRESS, factory: "Markdown Preview" } },
    },
  };
}

/** The settings in which this Lab differs from the usual one. */
function overrides(hasFrenchMenus: boolean): object {
  const settings: Record<string, object> = {
    "@jupyterlab/docmanager-extension:plugin": {
      autosave: true,
      autosaveInterval: AUTOSAVE_SECONDS,
    },
    "@jupyterlab/apputils-extension:notification": { fetchNews: "false" },
  };
  if (hasFrenchMenus) settings["@jupyterlab/translation-extension:plugin"] = { locale: "fr_FR" };
  return settings;
}

/** The last cell of a notebook whose exercise has been started. */
function lastAnswer({ cells }: LearnerNotebook, reports: readonly Report[]): SavedCell | undefined {
  const started = reports.filter(({ status }) => status !== "todo");
  const answers = started.map(({ exercise }) => answerCell(cells, exercise));
  return cells.findLast((cell) => answers.includes(cell));
}

/** Jupyter adds its token to the end of the first address, which must therefore have no fragment. */
function resumePage(notebook: LearnerNotebook, cell: SavedCell | undefined): string {
  const path = `../lab/tree/${encodeURIComponent(nameOf(notebook))}`;
  const fragment = cell ? `#cell-id=${encodeURIComponent(cell.id)}` : "";
  const address = `${JSON.stringify(path)} + location.search + ${JSON.stringify(fragment)}`;
  return `<!doctype html><script>location.replace(${address})</script>`;
}

function writeJson(folder: string, name: string, content: object): void {
  Deno.mkdirSync(folder, { recursive: true });
  writeAtomically(`${folder}/${name}`, JSON.stringify(content, null, 2));
}

/** Whether the learner has saved a notebook since it was copied. Its size tells. */
function isUsed(notebook: LearnerNotebook, language: Language): boolean {
  const name = nameOf(notebook);
  const held = statOf(`${NOTEBOOKS}/work-${language}/${name}`);
  const original = statOf(`${NOTEBOOKS}/${language}/${name}`);
  return held?.size !== original?.size;
}

/** Sets Lab up for the notebooks of a language, and returns the arguments to start it with. */
export async function configureLab(
  language: Language,
  { isTranslated }: { isTranslated: boolean },
): Promise<string[]> {
  const settings = `${LOCAL}/desk-${language}/settings`;
  const workspaces = `${LOCAL}/desk-${language}/workspaces`;
  writeJson(settings, "overrides.json", overrides(isTranslated));
  const options = [
    `--LabApp.app_settings_dir=${settings}`,
    `--LabApp.workspaces_dir=${workspaces}`,
  ];
  const notebooks = learnerNotebooks().filter(({ file }) => file.includes(`work-${language}/`));
  const latest = notebooks.find((notebook) => isUsed(notebook, language));
  if (latest === undefined) return [...options, `--LabApp.default_url=/lab/tree/${TOUR}`];

  const reports: Report[] = [];
  for (const exercise of offeredExercises()) reports.push(await checkLearner(exercise));
  print(progressCount(reports));
  writeAtomically(`${NOTEBOOKS}/work-${language}/${PROGRESS}`, progressPage(reports, notebooks));
  writeJson(workspaces, WORKSPACE, workspace(nameOf(latest)));
  writeAtomically(`${settings}/${RESUME}`, resumePage(latest, lastAnswer(latest, reports)));
  return [
    ...options,
    `--ServerApp.extra_static_paths=${settings}`,
    `--LabApp.default_url=/static/${RESUME}`,
  ];
}
