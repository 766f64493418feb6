import type { Text } from "../../language.ts";
import { EMPTY, type Maze } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { BuildTools, Region } from "../../maze/sheet/build.ts";
import { type Exercise, exercise, inPart, Mistake, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { RECURSIVE } from "../rules.ts";
import { checkedBuildTools } from "./shared/build_tools.ts";
import {
  builderBehaviour,
  type Building,
  DRAWN_THICK,
  DRAWN_THIN,
  drawnRegionCases,
  regionCases,
  THICK,
  THIN,
} from "./shared/building.ts";
import { REGION_HELP } from "./shared/help.ts";
import { roomsIn, shorterSide } from "./shared/regions.ts";

const BASE_CASES: Text = ["the base cases", "les cas de base"];
const LARGER: Text = ["larger regions", "les régions plus grandes"];

/** A region with a side of this many rooms is no base case. */
const LARGE_SIDE = 6;

const CUTTING: Building<Pick<typeof sheet, "buildRecursively">> = {
  name: "buildRecursively",
  build({ buildRecursively }, { maze, region, random }): void {
    let needsCut = shorterSide(region) >= LARGE_SIDE;
    const tools = checkedBuildTools(maze, random, { ...region });
    const join: BuildTools["join"] = (part, fill) => {
      needsCut = false;
      tools.join(part, fill);
    };
    buildRecursively(maze, region, { random, join });
    if (!needsCut) return;
    throw new Mistake("not-recursive", [
      "A region this large must be cut by `tools.join`, and its parts built in the same way: that recursion is what the question asks for.",
      "Une région de cette taille doit être coupée par `tools.join`, et ses parties construites de la même façon : c’est cette récursion que demande la question.",
    ]);
  },
};

function withoutCorridors(maze: Maze, region: Region, tools: BuildTools): void {
  if (shorterSide(region) > 1) tools.join(region, (part) => withoutCorridors(maze, part, tools));
  else for (const room of roomsIn(region)) maze.set(room, EMPTY);
}

export const buildRecursively: Exercise = exercise({
  name: "build-recursively",
  question: "maze.5",
  filmedCase: 27,
  legend: MAZE_LEGEND,
  title: ["Mazes all the way down", "Des labyrinthes dans le labyrinthe"],
  statement: withHelp(REGION_HELP, [
    "Write `buildRecursively`, which makes a perfect maze of any `region` by calling itself on smaller ones. You are given `tools.join(region, fill)`: it cuts the region in four, calls your function `fill(part)` on each part, and opens three doors between them.\n\nSome regions are too small to be cut in four. They are the base cases: work out which they are, and build their maze yourself.",
    "Écrivez `buildRecursively`, qui fait de toute `region` un labyrinthe parfait, en s’appelant elle-même sur des régions plus petites. On vous donne `tools.join(region, fill)` : elle coupe la région en quatre, appelle votre fonction `fill(part)` sur chaque partie, et ouvre trois portes entre elles.\n\nCertaines régions sont trop petites pour être coupées en quatre. Ce sont les cas de base : trouvez lesquelles, et construisez leur labyrinthe vous-même.",
  ]),
  hints: [
    [
      "Each of the four parts needs at least one room. Which regions can `tools.join` not cut?",
      "Chacune des quatre parties doit avoir au moins une salle. Quelles régions `tools.join` ne peut-elle pas couper ?",
    ],
    [
      "A single room cannot be cut, and nor can a single row or a single column of rooms. The only perfect maze of such a region is a straight corridor.",
      "Une salle seule ne se coupe pas, pas plus qu’une seule ligne ou une seule colonne de salles. Le seul labyrinthe parfait d’une telle région est un couloir droit.",
    ],
    [
      "If `top === bottom` or `left === right`, set every cell of the region to `EMPTY`, rooms and walls alike. Otherwise, call `tools.join`. Give it the region, and a function `(part) => …` that calls `buildRecursively` on that part.",
      "Si `top === bottom` ou `left === right`, mettez à `EMPTY` toutes les cases de la région, les salles comme les murs. Sinon, appelez `tools.join`. Donnez-lui la région, et une fonction `(part) => …` qui appelle `buildRecursively` sur cette partie.",
    ],
  ],
  source: "maze/sheet/build.ts",
  reference: { buildRecursively: sheet.buildRecursively },
  rules: [RECURSIVE],
  cases: () => [
    ...inPart(BASE_CASES, regionCases(CUTTING, THIN)),
    ...inPart(LARGER, regionCases(CUTTING, THICK)),
  ],
  drawn: (random) => [
    ...inPart(BASE_CASES, drawnRegionCases(CUTTING, DRAWN_THIN, random)),
    ...inPart(LARGER, drawnRegionCases(CUTTING, [...DRAWN_THICK, [14, 14]], random)),
  ],
  behaviour: builderBehaviour,
  mistakes: [{
    diagnosis: "doors-missing",
    explanation: [
      "In a single row or column of rooms, the rooms are opened but not the walls between them. A corridor needs every cell to be EMPTY.",
      "Dans une seule ligne ou colonne de salles, les salles sont ouvertes, mais pas les murs qui les séparent. Pour faire un couloir, toutes les cases doivent être EMPTY.",
    ],
    programs: [{ buildRecursively: withoutCorridors }],
  }],
});
