/**
 * What a site holds:
 *
 * - `index.html` and `lab/index.html`, its two pages, and `app/`, their modules;
 * - `course/`: the notebooks, and the modules that the workers load;
 * - `build/` and `extensions/`: JupyterLite, and the project's extension of it.
 *
 * @module
 */
import { compressed } from "../../lib/bytes.ts";
import { codeOnly } from "../../lib/course/notebook/ipynb.ts";
import { hashOf } from "../../lib/hash.ts";
import { type Language, LANGUAGES } from "../../lib/language.ts";
import type { Choice } from "../handout/choice.ts";
import { courseCopy } from "../handout/contents.ts";
import { type Files, projectText } from "../handout/files.ts";
import { EXTENSION, extensionFor } from "../jupyter/extension.ts";
import { browserModules, linkedByAddress, type Linking } from "../jupyter/modules.ts";
import { LITE_VERSION, liteFiles } from "./lite.ts";
import { firstPage, labPage } from "./pages.ts";

const SITE = "notebooks/site";
const PAGE_MODULES = ["first_page", "plugins", "loader"].map((name) => `${SITE}/${name}.ts`);
const WORKER_MODULES = ["course_worker", "solver_worker"].map((name) => `${SITE}/${name}.ts`);

/** JupyterLite asks for further settings, layouts and translations. There are none. */
const NOTHING_MORE: Files = new Map([
  ["build/schemas/all_federated.json", "[]"],
  ["api/workspaces/all.json", "{}"],
  ["api/translations/all.json", '{ "data": {} }'],
  ["api/translations/en.json", '{ "data": {} }'],
]);

/** A notebook of a copy, with its language and its name. */
const NOTEBOOK = /^notebooks\/(\w+)\/(.*\.ipynb)$/;

/** In a worker, a module is named by its path, and knows the address that it would have on disk. */
const IN_WORKER: Linking = {
  address: (path) => `course:${path}`,
  meta(path): string {
    const url = JSON.stringify(`file:///course/${path}`);
    return `({ url: ${url}, resolve: (address) => new URL(address, ${url}).href })`;
  },
};

/** The notebooks, and their outline: see `notebooks/site/work.ts`. */
function notebookFiles(copy: Files, languages: readonly Language[]): Files {
  const files: Files = new Map();
  const outline: Record<string, object> = {};
  for (const [path, text] of copy) {
    const [, language, name] = path.match(NOTEBOOK) ?? [];
    if (!languages.includes(language as Language)) continue;
    files.set(`course/${language}/${name}`, text);
    outline[`notebooks/work-${language}/${name}`] = {
      version: hashOf(text),
      code: codeOnly(JSON.parse(text)),
    };
  }
  return files.set("course/outline.json", JSON.stringify(outline));
}

/** The modules of the workers, in one compressed file. */
async function workerModules(copy: Files): Promise<Uint8Array> {
  const modules = await browserModules(
    WORKER_MODULES,
    (path) => copy.get(path)!,
    IN_WORKER,
  );
  const json = JSON.stringify(Object.fromEntries(modules));
  return await compressed(new TextEncoder().encode(json), "gzip");
}

/** The modules of the pages, under `app/`. */
async function pageModules(
  copy: Files,
  version: string,
  languages: readonly Language[],
): Promise<Files> {
  const data = `export const VERSION = "${version}";
    export const SITE_LANGUAGES = ${JSON.stringify(languages)};`;
  const read = (path: string): string => path === `${SITE}/build_data.ts` ? data : copy.get(path)!;
  const modules = await browserModules(PAGE_MODULES, read, linkedByAddress(version));
  return new Map([...modules].map(([path, code]) => [`app/${path.replace(/ts$/, "js")}`, code]));
}

/** All the files of a site, by path. */
export async function siteFiles(choice: Choice): Promise<Map<string, string | Uint8Array>> {
  const languages = choice.language ? [choice.language] : LANGUAGES;
  const host = new Map([["notebooks/kit/host.ts", 'export * from "../site/host.ts";']]);
  const copy = courseCopy(choice, [...PAGE_MODULES, ...WORKER_MODULES], host);
  const version = hashOf([...copy.values()].join());
  const extension = extensionFor(`../../../app/${SITE}/plugins.js?v=${version}`, {});
  return new Map<string, string | Uint8Array>([
    ...await liteFiles(),
    ...NOTHING_MORE,
    ...notebookFiles(copy, languages),
    ["course/modules.bin", await workerModules(copy)],
    ...await pageModules(copy, version, languages),
    [`extensions/${EXTENSION}/${extension.load}`, extension.entry],
    ["lab/index.html", labPage(extension, LITE_VERSION)],
    ["index.html", firstPage(version, languages)],
    ["LICENSE", projectText("LICENSE")],
    // Without it, GitHub Pages would leave out the files whose names start with _ or a dot.
    [".nojekyll", ""],
  ]);
}
