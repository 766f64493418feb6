/**
 * How JupyterLab opens: where the learner left off, beside their progress, saving as they type.
 *
 * @module
 */
import { COURSE } from "../../lib/course/course.ts";
import { answerCell } from "../../lib/course/notebook/saved.ts";
import { type Language, say } from "../../lib/language.ts";
import { type OwnNotebook, ownNotebooks } from "../course/notebooks.ts";
import { progressCount, type Report, SIGNS } from "../course/report.ts";
import { checkOwn } from "../course/workspace.ts";
import { statOf, writeAtomically } from "../support/files.ts";
import { print } from "../support/terminal.ts";
import { LOCAL, NOTEBOOKS } from "./install.ts";

/** The notebook that Lab first opens on. */
export const TOUR = "00-tour.ipynb";
/** The page of progress. It is written afresh at each start. */
const PROGRESS = "progress.generated.md";
const RESUME = "resume.html";
const AUTOSAVE_SECONDS = 1;
/** The name that Lab gives to the file of its default workspace. */
const WORKSPACE = "default-37a8.jupyterlab-workspace";

function nameOf({ file }: OwnNotebook): string {
  return file.replace(/^.*\//, "");
}

function progressPage(reports: readonly Report[], notebooks: readonly OwnNotebook[]): string {
  const sections = notebooks.toSorted((a, b) => a.file < b.file ? -1 : 1).map((notebook) => {
    const link = encodeURIComponent(nameOf(notebook));
    const own = reports.filter(({ exercise }) => answerCell(notebook.cells, exercise));
    const lines = own.map(({ exercise, status }) => `${SIGNS[status]} ${say(...exercise.title)}  `);
    return [`**[${nameOf(notebook).replace(/\.ipynb$|[^\p{L}\d -]/gu, "")}](${link})**  `, ...lines]
      .join("\n");
  });
  const when = say("*As it was when Lab opened.*", "*À l’ouverture de Lab.*");
  return `${[`### ${progressCount(reports)}`, when, ...sections].join("\n\n")}\n`;
}

/** Lab's layout: a notebook, with the page of progress on its right. */
function workspace(notebook: string): object {
  const widgets = [`notebook:${notebook}`, `markdownviewer-widget:${PROGRESS}`];
  const children = widgets.map((widget) => ({
    type: "tab-area",
    currentIndex: 0,
    widgets: [widget],
  }));
  const dock = { type: "split-area", orientation: "horizontal", sizes: [0.78, 0.22], children };
  return {
    metadata: { id: "default" },
    data: {
      "layout-restorer:data": {
        main: { dock, current: widgets[0] },
        left: { collapsed: true, visible: true },
      },
      [widgets[0]]: { data: { path: notebook, factory: "Notebook" } },
      [widgets[1]]: { data: { path: PROGRESS, factory: "Markdown Preview" } },
    },
  };
}

/** Jupyter adds its token to the end of the first address, which must therefore have no fragment. */
function forwardingPage(path: string, fragment: string): string {
  const address = `${JSON.stringify(path)} + location.search + ${JSON.stringify(fragment)}`;
  return `<!doctype html><script>location.replace(${address})</script>`;
}

function write(folder: string, name: string, content: object): void {
  Deno.mkdirSync(folder, { recursive: true });
  writeAtomically(`${folder}/${name}`, JSON.stringify(content, null, 2));
}

/** Whether the learner has saved a notebook since it was copied. */
function isUsed(notebook: OwnNotebook, language: Language): boolean {
  const name = nameOf(notebook);
  const [own, original] = [`work-${language}`, language].map((folder) =>
    statOf(`${NOTEBOOKS}/${folder}/${name}`)
  );
  return own?.size !== original?.size;
}

/** Sets Lab up for the notebooks of a language, and returns the arguments to start it with. */
export async function prepareDesk(
  language: Language,
  { isTranslated }: { isTranslated: boolean },
): Promise<string[]> {
  const desk = `${LOCAL}/desk-${language}`;
  write(`${desk}/settings`, "overrides.json", {
    "@jupyterlab/docmanager-extension:plugin": {
      autosave: true,
      autosaveInterval: AUTOSAVE_SECONDS,
    },
    "@jupyterlab/apputils-extension:notification": { fetchNews: "false" },
    ...isTranslated && { "@jupyterlab/translation-extension:plugin": { locale: "fr_FR" } },
  });
  const options = [
    `--LabApp.app_settings_dir=${desk}/settings`,
    `--LabApp.workspaces_dir=${desk}/workspaces`,
  ];
  const notebooks = ownNotebooks().filter(({ file }) => file.includes(`work-${language}/`));
  const latest = notebooks.find((notebook) => isUsed(notebook, language));
  if (latest === undefined) return [...options, `--LabApp.default_url=/lab/tree/${TOUR}`];

  const reports: Report[] = [];
  for (const exercise of COURSE) reports.push(await checkOwn(exercise));
  print(progressCount(reports));
  writeAtomically(`${NOTEBOOKS}/work-${language}/${PROGRESS}`, progressPage(reports, notebooks));
  write(`${desk}/workspaces`, WORKSPACE, workspace(nameOf(latest)));
  const own = reports.flatMap(({ exercise, status }) => {
    const cell = answerCell(latest.cells, exercise);
    return cell ? [{ status, cell }] : [];
  }).sort((a, b) => latest.cells.indexOf(a.cell) - latest.cells.indexOf(b.cell));
  const here = own.findLast(({ status }) => status !== "todo");
  const fragment = here ? `#cell-id=${encodeURIComponent(here.cell.id)}` : "";
  const path = `../lab/tree/${encodeURIComponent(nameOf(latest))}`;
  writeAtomically(`${desk}/settings/${RESUME}`, forwardingPage(path, fragment));
  return [
    ...options,
    `--ServerApp.extra_static_paths=${desk}/settings`,
    `--LabApp.default_url=/static/${RESUME}`,
  ];
}
