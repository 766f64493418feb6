/**
 * The first page's solver: type, paste or drop a puzzle, then watch it or play it.
 *
 * @module
 */
import { say } from "../../lib/language.ts";
import type { MazeGrid } from "../../lib/maze/grids.ts";
import { element } from "../lab/element.ts";
import { Remote } from "./remote.ts";
import type * as solverWorker from "./solver_worker.ts";

const SAMPLE = "8 6 7\n2 5 4\n3 0 1";
const SEEDS = 1_000_000;

function button(text: string, action: () => void): HTMLElement {
  return Object.assign(element("button", text), { onclick: action });
}

/** The choice of a grid for a new maze. */
function gridMenu(): HTMLSelectElement {
  const names: Record<MazeGrid, string> = {
    square: say("squares", "carrés"),
    hex: say("hexagons", "hexagones"),
    triangle: "triangles",
    polar: say("rings", "anneaux"),
    weave: say("weave", "entrelacs"),
  };
  const menu = document.createElement("select");
  for (const [grid, name] of Object.entries(names)) menu.add(new Option(name, grid));
  menu.setAttribute("aria-label", say("Grid of a new maze", "Grille d’un nouveau labyrinthe"));
  return menu;
}

/** The solver's section. It loads nothing until it is used. */
export function solverSection(): HTMLElement {
  const solver = new Remote<typeof solverWorker>("notebooks/site/solver_worker.ts");
  const box = Object.assign(document.createElement("textarea"), { value: SAMPLE, rows: 6 });
  const chooser = Object.assign(document.createElement("input"), { type: "file", hidden: true });
  const grids = gridMenu();
  const status = element("p", "");
  const frame = Object.assign(document.createElement("iframe"), { hidden: true });
  /** The file that stands in for the box's text, until that is typed in. */
  let file: File | undefined;
  /** Counts the requests: only the latest may show anything. */
  let turns = 0;
  let isBusy = false;

  async function attempt(make: () => Promise<solverWorker.Solved>): Promise<void> {
    if (isBusy) solver.stop();
    isBusy = true;
    turns++;
    const turn = turns;
    status.textContent = say("Working…", "Calcul en cours…");
    const { page, notes } = await make().catch(({ message }) => ({ page: "", notes: [message] }));
    if (turn !== turns) return;
    isBusy = false;
    status.textContent = notes.join("\n");
    frame.hidden = page === "";
    frame.srcdoc = page;
    frame.scrollIntoView({ block: "nearest" });
  }

  function show(use: solverWorker.Use): Promise<void> {
    return attempt(async () => {
      const input = file ? new Uint8Array(await file.arrayBuffer()) : box.value;
      return await solver.call("pageFor", input, use);
    });
  }

  function invent(kind: "taquin" | MazeGrid): Promise<void> {
    return attempt(async () => {
      file = undefined;
      box.value = await solver.call("invent", kind, Math.floor(Math.random() * SEEDS));
      return await solver.call("pageFor", box.value, "play");
    });
  }

  function take(files: FileList | null | undefined, event: Event): void {
    if (!files?.length) return;
    event.preventDefault();
    file = files[0];
    box.value = "";
    box.placeholder = file.name;
    chooser.value = "";
    show("solve");
  }

  box.oninput = () => {
    file = undefined;
    box.placeholder = "";
  };
  box.onpaste = (event) => take(event.clipboardData?.files, event);
  chooser.onchange = (event) => take(chooser.files, event);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => take(event.dataTransfer?.files, event);
  frame.onload = () => frame.contentDocument?.querySelector<HTMLElement>(".dedale")?.focus();
  box.spellcheck = false;
  box.setAttribute("aria-label", say("Your puzzle", "Votre casse-tête"));
  frame.title = say("The puzzle", "Le casse-tête");
  status.setAttribute("role", "status");

  const newMaze = element("span", "", "buttons");
  const inventMaze = (): Promise<void> => invent(grids.value as MazeGrid);
  newMaze.append(button(say("New maze", "Nouveau labyrinthe"), inventMaze), grids);
  grids.onchange = inventMaze;
  const buttons = element("p", "", "buttons");
  buttons.append(
    button(say("Solve", "Résoudre"), () => show("solve")),
    button(say("Play", "Jouer"), () => show("play")),
    button(say("Open a file", "Ouvrir un fichier"), () => chooser.click()),
    button(say("New board", "Nouveau taquin"), () => invent("taquin")),
    newMaze,
  );
  const help = say(
    "Type, paste or drop a sliding puzzle (0 is the blank) or a maze (# is a wall). A picture of a maze works too.",
    "Tapez, collez ou déposez un taquin (0 est la case vide) ou un labyrinthe (# est un mur). L’image d’un labyrinthe convient aussi.",
  );
  const section = element("section", "", "solver");
  const title = element("h2", say("Solve a puzzle", "Résoudre un casse-tête"));
  section.append(title, element("p", help), box, chooser, buttons, status, frame);
  return section;
}
