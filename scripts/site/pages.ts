/**
 * The site's two pages of HTML. All the rest is drawn by `notebooks/site/`.
 *
 * @module
 */
import { escape } from "../../lib/draw/svg.ts";
import type { Language, Text } from "../../lib/language.ts";
import { EXTENSION, type Extension } from "../jupyter/extension.ts";
import { overrides } from "../jupyter/lab_settings.ts";

const HEAD = `<!doctype html>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width,initial-scale=1">
<link rel="icon" href="data:,">
<title>Dédale</title>`;

const STYLE = `:root { color-scheme: light dark; }
body { margin: 0; font: 17px/1.5 system-ui, sans-serif; }
main { max-width: 820px; margin: auto; padding: 12px 16px; }
body > .dedale-bar { position: sticky; top: 0; }
h1, h2 { margin: 0.4em 0; }
.language { float: right; padding: 12px 0 12px 12px; }
.start { display: inline-block; padding: 12px 36px; border-radius: 8px; background: #1f5fd0;
  color: #fff; font-size: 1.2em; font-weight: bold; text-decoration: none; }
.solver [role=status] { white-space: pre-line; }
.progress { margin: 16px 0; white-space: pre-wrap; }
textarea { box-sizing: border-box; width: 100%; font: 16px/1.1 monospace; white-space: pre; }
.buttons { display: flex; flex-wrap: wrap; gap: 8px; }
.buttons :is(button, select) { padding: 8px 14px; font: inherit; }
iframe { width: 100%; height: min(100dvh - 90px, 620px); border: 1px solid #8888;
  box-sizing: border-box; }`;

const HOW_TO_SERVE: Text = [
  "A browser does not run this course from a file. Put this folder on any web server; or, to try it here, run one of the commands below and open http://127.0.0.1:8000/",
  "Un navigateur n’exécute pas ce cours depuis un fichier. Déposez ce dossier sur un serveur web ; ou, pour l’essayer ici, lancez l’une des commandes ci-dessous et ouvrez http://127.0.0.1:8000/",
];
const COMMANDS = `deno task site DIR --serve
python3 -m http.server --bind 127.0.0.1 --directory DIR`;
const NEEDS_SCRIPTS: Text = [
  "If the course does not appear, turn JavaScript on, or use a recent browser.",
  "Si le cours n’apparaît pas, activez JavaScript, ou utilisez un navigateur récent.",
];

function paragraphs([en, fr]: Text, languages: readonly Language[]): string {
  return languages.map((name) => `<p lang="${name}">${escape({ en, fr }[name])}</p>`).join("\n");
}

/** `index.html`. Opened as a file, it can load no module, and says how to serve it. */
export function firstPage(version: string, languages: readonly Language[]): string {
  return `${HEAD}
<style>${STYLE}</style>
<main>
<h1>Dédale</h1>
<div id="served">${paragraphs(NEEDS_SCRIPTS, languages)}</div>
<div id="file" hidden>${paragraphs(HOW_TO_SERVE, languages)}<pre>${COMMANDS}</pre></div>
</main>
<script>
document.getElementById("file").hidden = location.protocol !== "file:";
document.getElementById("served").hidden = location.protocol === "file:";
</script>
<script type="module" src="app/notebooks/site/first_page.js?v=${version}"></script>
`;
}

/** What of JupyterLite the site replaces, or that would reach for another host. */
const DISABLED = [
  "@jupyterlite/services-extension:default-drive",
  "@jupyterlite/application-extension:service-worker-manager",
  "@jupyterlite/application-extension:clear-browser-data",
  "@jupyterlite/application-extension:share-file",
  "@jupyterlab/help-extension:resources",
];

/** Where JupyterLite keeps its settings: in IndexedDB, or in memory if that is refused. */
const STORAGES = ["asyncStorage", "memoryStorageDriver"];

/** `lab/index.html`, which starts JupyterLite from whichever folder the site is in. */
export function labPage({ load, disabled }: Extension, liteVersion: string): string {
  const settings = {
    appName: "Dédale",
    appVersion: liteVersion,
    appUrl: "/lab",
    themesUrl: "./build/themes",
    defaultKernelName: "deno",
    enableMemoryStorage: true,
    settingsStorageDrivers: STORAGES,
    workspacesStorageDrivers: STORAGES,
    federated_extensions: [{ name: EXTENSION, load, extension: "./extension" }],
    disabledExtensions: [...DISABLED, ...disabled],
    settingsOverrides: overrides(),
  };
  return `${HEAD}
<script id="jupyter-config-data" type="application/json"></script>
<body class="jp-ThemedContainer" data-notebook="lab">
<script>
if (location.protocol === "file:") location.replace("../index.html");
const baseUrl = new URL("..", location.href).pathname;
document.getElementById("jupyter-config-data").textContent = JSON.stringify({
  ...${JSON.stringify(settings)},
  baseUrl,
  fullStaticUrl: baseUrl + "build",
  settingsUrl: baseUrl + "build/schemas",
  fullLabextensionsUrl: baseUrl + "extensions",
});
</script>
<script src="../build/lab/bundle.js?v=${liteVersion}"></script>
`;
}
