/**
 * The bar at the top of every page: **Download my work**, **Load my work**, and whether work is at
 * risk. A lab's computers wipe their browsers.
 *
 * @module
 */
import { currentLanguage, say } from "../../lib/language.ts";
import { element } from "../lab/element.ts";
import { ROOT } from "./site.ts";
import type { Work } from "./work.ts";

const STYLE = `
.dedale-bar { display: flex; flex-wrap: wrap; align-items: center; gap: 4px 10px; padding: 3px 10px;
  box-sizing: border-box; background: #1d2b45; color: #fff; font: 14px/18px system-ui, sans-serif; }
.dedale-bar a { color: inherit; font-weight: bold; text-decoration: none; }
.dedale-bar button { padding: 3px 10px; border: 0; border-radius: 4px; background: #fff;
  color: #1d2b45; font: inherit; cursor: pointer; }
.dedale-bar [role=status] { flex: 1 1 200px; color: #ffd78a; }
.dedale-bar.at-risk { background: #9b1c1c; }
@media (pointer: coarse) { .dedale-bar button { padding: 9px 10px; } }`;

function saveAs(name: string, bytes: Uint8Array): void {
  const href = URL.createObjectURL(new Blob([bytes as BlobPart], { type: "application/zip" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Opens the page again, in the language of the notebooks that were loaded. */
function reopen(paths: readonly string[]): void {
  const languages = paths.flatMap((path) => path.match(/(?<=work-)\w+/) ?? []);
  const keepsLanguage = languages.length === 0 || languages.includes(currentLanguage());
  location.replace(`?lang=${keepsLanguage ? currentLanguage() : languages[0]}`);
}

/** The bar. `saveAll` puts what is being typed in the store. */
export function workBar(work: Work, saveAll: () => Promise<void>): HTMLElement {
  const bar = element("div", "", "dedale-bar");
  const home = Object.assign(element("a", "Dédale"), { href: `${ROOT}index.html` });
  const download = element("button", say("Download my work", "Télécharger mon travail"));
  const load = element("button", say("Load my work", "Charger mon travail"));
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const status = element("span", "");
  status.setAttribute("role", "status");
  bar.append(element("style", STYLE), home, download, load, chooser, status);

  function refresh(): void {
    const { isSafe } = work.summary();
    const reminder = say(
      "You have work that has not been downloaded.",
      "Une partie de votre travail n’a pas encore été téléchargée.",
    );
    const { problem } = work.store;
    status.textContent = problem ?? (isSafe ? "" : reminder);
    bar.classList.toggle("at-risk", problem !== undefined);
  }

  async function act(action: () => Promise<void>): Promise<void> {
    try {
      await saveAll();
      await action();
    } catch (error) {
      alert((error as Error).message);
    }
  }

  download.onclick = () => act(async () => saveAs("dedale.zip", await work.pack()));
  load.onclick = () => chooser.click();
  chooser.onchange = () =>
    act(async () => {
      const zip = new Uint8Array(await chooser.files![0].arrayBuffer());
      chooser.value = "";
      const paths = await work.load(zip);
      // What is only in memory would not outlast the page.
      if (work.store.problem === undefined) reopen(paths);
      else dispatchEvent(new Event("focus"));
    });
  work.store.addEventListener("change", refresh);
  addEventListener("beforeunload", (event) => {
    if (work.store.problem && !work.summary().isSafe) event.preventDefault();
  });
  refresh();
  return bar;
}
