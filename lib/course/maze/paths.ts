import { withPath } from "../../draw/text.ts";
import { generateMaze } from "../../maze/generate.ts";
import { type Cell, CODES, EMPTY, type Maze, PATH, WALL } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/search.ts";
import { solveMaze } from "../../maze/solve.ts";
import { contrast, expectReturn, expectValue, outcome, shown } from "../evidence.ts";
import { type Exercise, exercise, Mistake } from "../exercise.ts";
import { expectSameWalls, MAZE_HELP, onMaze, sampleMazes } from "./mazes.ts";

const source = "maze/sheet/search.ts";

export const hasPath: Exercise = exercise({
  name: "has-path",
  question: "maze.6",
  title: ["Is there a way out?", "Y a-t-il une issue ?"],
  statement: [
    `Write the recursive function \`hasPath\`: whether the exit can be reached from \`cell\` through \`EMPTY\` cells. You may leave \`MARKED\` in the cells that you enter.\n\n${
      MAZE_HELP[0]
    }`,
    `Écrivez la fonction récursive \`hasPath\` : peut-on atteindre la sortie depuis \`cell\` par des cases \`EMPTY\` ? Vous pouvez laisser \`MARKED\` dans les cases où vous passez.\n\n${
      MAZE_HELP[1]
    }`,
  ],
  hints: [
    [
      "There is a path from here if here is the exit, or if there is a path from a neighbour.",
      "Une case mène à la sortie si elle est la sortie, ou si une voisine y mène.",
    ],
    [
      "Each cell is its neighbour's neighbour. A mark is what stops two calls from calling each other for ever.",
      "Chaque case est la voisine de sa voisine. Seule une marque empêche deux appels de se rappeler sans fin.",
    ],
    [
      "Not empty: `false`. Mark the cell. Exit: `true`. If any neighbour has a path: `true`. Only after trying them all: `false`.",
      "Case non vide : `false`. Marquez-la. Sortie : `true`. Si une voisine a un chemin : `true`. Seulement après les avoir toutes essayées : `false`.",
    ],
  ],
  source,
  reference: { hasPath: sheet.hasPath },
  cases: ({ hasPath }) =>
    sampleMazes().map((maze) =>
      onMaze(
        [`hasPath(maze, ${shown(maze.entrance)})`, maze],
        (copy) => hasPath(copy, [...maze.entrance]),
        (got, after) => {
          const { status } = solveMaze(maze);
          expectSameWalls(maze, after);
          if (got !== false || status !== "solved") return expectValue(got, status === "solved");
          if (after.at(maze.exit) !== EMPTY) {
            throw new Mistake("exit-missed", [
              "The search entered the exit, yet the answer is false. Is it recognised (=== on two arrays compares addresses), and does that true get all the way back?",
              "La recherche est entrée dans la sortie, mais répond false. Est-elle reconnue (=== entre deux tableaux compare les adresses), et ce true remonte-t-il jusqu’au bout ?",
            ], outcome(`${after}`));
          }
          throw new Mistake("path-missed", [
            "There is a path, but the search stops short of it. Try all four neighbours: one that fails settles nothing.",
            "Il existe un chemin, mais la recherche s’arrête avant. Essayez les quatre voisines : l’échec de l’une ne prouve rien.",
          ], contrast(`${withPath(solveMaze(maze))}`, `${after}`));
        },
      )
    ),
});

/** Whether the cells marked `PATH` can be walked, each once, from the entrance to the exit. */
function isOnePath(maze: Maze): boolean {
  const left = maze.clone();
  const walk = (cell: Cell, count: number): boolean => {
    if (left.at(cell) !== PATH) return false;
    if (left.isExit(cell)) return count === 1;
    left.set(cell, EMPTY);
    const found = left.neighbours(cell).some((next) => walk(next, count - 1));
    left.set(cell, PATH);
    return found;
  };
  return walk(maze.entrance, maze.cells.filter((code) => code === CODES[PATH]).length);
}

export const showPath: Exercise = exercise({
  name: "show-path",
  question: "maze.7",
  title: ["Showing the way", "Montrer le chemin"],
  statement: [
    "Write `showPath`. Like `hasPath`, it returns whether the exit can be reached from `cell`. If so, it leaves `PATH` in the cells of one path, both ends included, and in no other cell. Cells that were tried in vain may become `DEAD_END`.\n\n" +
    MAZE_HELP[0],
    "Écrivez `showPath`. Comme `hasPath`, elle dit si la sortie est accessible depuis `cell`. Si oui, elle laisse `PATH` dans les cases d’un chemin, extrémités comprises, et nulle part ailleurs. Les cases essayées en vain peuvent devenir `DEAD_END`.\n\n" +
    MAZE_HELP[1],
  ],
  hints: [
    [
      "When does a call learn that its cell is on the path?",
      "Quand un appel apprend-il que sa case est sur le chemin ?",
    ],
    [
      "Only on the way back, once its neighbours have answered. So each cell is written twice.",
      "Seulement au retour, quand ses voisines ont répondu. Chaque case est donc écrite deux fois.",
    ],
    [
      "As in `hasPath`; but just before returning `true`, write `PATH`, and just before the last `false`, write `DEAD_END`.",
      "Comme dans `hasPath` ; mais juste avant de renvoyer `true`, écrivez `PATH`, et juste avant le dernier `false`, `DEAD_END`.",
    ],
  ],
  source,
  reference: { showPath: sheet.showPath },
  cases: ({ showPath }) =>
    sampleMazes().map((maze) =>
      onMaze(
        [`showPath(maze, ${shown(maze.entrance)})`, maze],
        (copy) => showPath(copy, [...maze.entrance]),
        (got, after) => {
          const result = solveMaze(maze), exists = result.status === "solved";
          expectSameWalls(maze, after);
          expectValue(got, exists);
          if (exists ? isOnePath(after) : !after.cells.includes(CODES[PATH])) return;
          const evidence = contrast(`${withPath(result)}`, `${after}`);
          const drawn = after.clone();
          drawn.cells.set(after.cells.map((code) => +(code === CODES[PATH])));
          const isWhole = drawn.at(drawn.entrance) !== WALL && drawn.at(drawn.exit) !== WALL &&
            solveMaze(drawn).length !== null;
          throw isWhole || !exists
            ? new Mistake("marks-not-cleaned", [
              "PATH is left in cells that lead nowhere. Change the mark when you back out of a cell.",
              "Il reste PATH dans des cases sans issue. Changez la marque quand vous rebroussez chemin.",
            ], evidence)
            : new Mistake("broken-path", [
              "The PATH cells do not reach from the first cell to the exit. Both ends count.",
              "Les cases PATH ne vont pas de la première case à la sortie. Les deux bouts comptent.",
            ], evidence);
        },
      )
    ),
});

/** Throws unless `path` goes from the entrance to the exit, a free cell at a time. */
function expectWalk(maze: Maze, path: Cell[]): void {
  const touches = (cell: Cell, i: number): boolean =>
    Array.isArray(cell) && maze.at(cell) !== WALL &&
    (i === 0
      ? `${cell}` === `${maze.entrance}`
      : maze.neighbours(cell).some((next) => `${next}` === `${path[i - 1]}`));
  if (Array.isArray(path) && path.length > 0 && path.every(touches) && maze.isExit(path.at(-1)!)) {
    return;
  }
  throw new Mistake("not-a-path", [
    "This is not a list of neighbouring free cells that starts at the entrance and ends at the exit.",
    "Ce n’est pas une liste de cases libres voisines qui commence à l’entrée et finit à la sortie.",
  ], contrast(shown([...solveMaze(maze).path()]), shown(path)));
}

export const shortestPath: Exercise = exercise({
  name: "shortest-path",
  question: "maze.10",
  title: ["The shortest way", "Le plus court chemin"],
  statement: [
    "Write `shortestPath`: the list of the cells of a shortest path, from `maze.entrance` to the exit, both included; or `null` if there is none. You may leave marks.\n\n`new Queue<Cell>()` has `add`, `peek`, `remove` and `isEmpty`. Cells are arrays, so they make poor keys for a `Map`: `maze.index(cell)` gives each a number.\n\n" +
    MAZE_HELP[0],
    "Écrivez `shortestPath` : la liste des cases d’un plus court chemin, de `maze.entrance` à la sortie, toutes deux comprises ; ou `null` s’il n’y en a pas. Vous pouvez laisser des marques.\n\n`new Queue<Cell>()` offre `add`, `peek`, `remove` et `isEmpty`. Les cases sont des tableaux, donc de mauvaises clés pour une `Map` : `maze.index(cell)` donne à chacune un numéro.\n\n" +
    MAZE_HELP[1],
  ],
  hints: [
    [
      "Why was the taquin's solution the shortest?",
      "Pourquoi la solution du taquin était-elle la plus courte ?",
    ],
    [
      "A queue visits cells in order of distance. Remember, for each cell, the one that you came from.",
      "Une file visite les cases par distance croissante. Retenez, pour chaque case, celle d’où vous venez.",
    ],
    [
      "Mark and add the entrance. Remove a cell; mark and add its empty neighbours, noting where they came from. At the exit, follow the notes back and reverse the list.",
      "Marquez et ajoutez l’entrée. Retirez une case ; marquez et ajoutez ses voisines vides, en notant leur provenance. À la sortie, remontez ces notes et retournez la liste.",
    ],
  ],
  source,
  reference: { shortestPath: sheet.shortestPath },
  cases: ({ shortestPath }) =>
    // In the last ones, no fixed order of directions happens on the shortest way every time.
    [
      ...sampleMazes(),
      ...Array.from(
        { length: 16 },
        (_, seed) => generateMaze({ rows: 4, cols: 5, seed, braid: 1 }),
      ),
    ].map((maze) =>
      onMaze(["shortestPath(maze)", maze], shortestPath, (got) => {
        const result = solveMaze(maze);
        expectReturn(got);
        if (result.length === null) return expectValue(got, null);
        expectWalk(maze, got!);
        if (got!.length === result.length + 1) return;
        const drawn = maze.clone();
        for (const cell of got!) drawn.set(cell, PATH);
        throw new Mistake("depth-first", [
          `This path takes ${
            got!.length - 1
          } steps where ${result.length} are enough. A recursion or a stack finds some path; which structure tries near cells first?`,
          `Ce chemin fait ${
            got!.length - 1
          } pas là où ${result.length} suffisent. Une récursion ou une pile trouve un chemin ; quelle structure essaie d’abord les cases proches ?`,
        ], contrast(`${withPath(result)}`, `${drawn}`));
      })
    ),
});

export const threeDimensions: Exercise = exercise({
  name: "three-dimensions",
  question: "maze.11",
  title: ["One more dimension", "Une dimension de plus"],
  statement: [
    "In a maze with levels, a cell is `[level, row, col]`. The searches only ever ask for a cell's neighbours, so that is all that has to change. Write `neighbours3d`: the cells one step from `cell`, in any order. Do not mind the edges: what is outside reads as a wall.",
    "Dans un labyrinthe à étages, une case s’écrit `[niveau, ligne, colonne]`. Les recherches ne demandent jamais que les voisines d’une case : c’est donc tout ce qui change. Écrivez `neighbours3d` : les cases à un pas de `cell`, dans n’importe quel ordre. Ignorez les bords : l’extérieur se lit comme un mur.",
  ],
  hints: [
    ["How many faces has a cube?", "Combien de faces a un cube ?"],
    [
      "A step changes exactly one coordinate, by one.",
      "Un pas change une seule coordonnée, d’une unité.",
    ],
    [
      "Take the three coordinates apart, and return a list of six triples.",
      "Séparez les trois coordonnées, et renvoyez une liste de six triplets.",
    ],
  ],
  source,
  reference: { neighbours3d: sheet.neighbours3d },
  cases: ({ neighbours3d }) =>
    [[1, 1, 1], [2, 5, 3], [7, 4, 9]].map((cell) => ({
      given: `neighbours3d(${shown(cell)})`,
      run(): void {
        const got = neighbours3d([...cell]);
        expectReturn(got);
        const listed = (cells: Cell[]): string =>
          Array.isArray(cells) ? cells.slice(0, 12).map(shown).sort().join("\n") : shown(cells);
        if (listed(got) === listed(sheet.neighbours3d(cell))) return;
        throw new Mistake("wrong-neighbours", [
          "A cell has one neighbour through each of its faces, above and below too, and none diagonally.",
          "Une case a une voisine par face, y compris dessus et dessous, et aucune en diagonale.",
        ], outcome(listed(got)));
      },
    })),
});
