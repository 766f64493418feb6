/**
 * The site's first page: what this is, the language, the way in, the progress and the solver.
 *
 * @module
 */
import type { Progress } from "../../lib/course/notebook/progress.ts";
import { type Language, say } from "../../lib/language.ts";
import { element } from "../lab/element.ts";
import { SITE_LANGUAGES } from "./build_data.ts";
import { followProgress } from "./progress.ts";
import { useChosenLanguage } from "./site.ts";
import { solverSection } from "./solver.ts";
import { Work } from "./work.ts";
import { workBar } from "./work_bar.ts";

const LANGUAGE_NAMES = { en: "English", fr: "Français" };

function link(text: string, href: string, className = ""): HTMLElement {
  return Object.assign(element("a", text, className), { href });
}

function otherLanguages(language: Language): HTMLElement[] {
  const others = SITE_LANGUAGES.filter((other) => other !== language);
  return others.map((other) => link(LANGUAGE_NAMES[other], `?lang=${other}`, "language"));
}

function progressLines({ headline, notebooks }: Progress): HTMLElement[] {
  const lines = notebooks.filter(({ lines }) => lines.length > 0).map(({ path, lines }) => {
    const signs = lines.map(({ sign }) => sign).join(" ");
    return element("div", `${path.replace(/\.ipynb$/, "")}  ${signs}`);
  });
  return [element("b", headline), ...lines];
}

const language = useChosenLanguage();
const introduction = say(
  "Learn the linked queue, the sliding puzzle and mazes by watching your own code run. There is nothing to install: it all runs in this browser, which keeps your work.",
  "Apprenez la file chaînée, le taquin et les labyrinthes en regardant tourner votre propre code. Rien à installer : tout s’exécute dans ce navigateur, qui garde votre travail.",
);
const start = link(say("Start", "Commencer"), `lab/index.html?lang=${language}`, "start");
const progress = element("div", "", "progress");
document.querySelector("main")!.replaceChildren(
  ...otherLanguages(language),
  element("h1", "Dédale"),
  element("p", introduction),
  start,
  progress,
  solverSection(),
);

const work = await Work.open();
document.body.prepend(workBar(work, () => Promise.resolve()));
// A newcomer has no progress, and need not load the checks to be told so.
if (work.summary().files.size > 0) {
  start.textContent = say("Go on", "Continuer");
  await work.update();
  followProgress(work, (latest) => progress.replaceChildren(...progressLines(latest)));
}
