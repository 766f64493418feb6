import { distanceMap } from "../../maze/distances.ts";
import { type Cell, EMPTY, MARKED, type Maze, WALL } from "../../maze/maze.ts";
import { pillarMaze } from "../../maze/rooms.ts";
import * as sheet from "../../maze/sheet/search.ts";
import { contrast, shown, unlessRunaway } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake } from "../exercise.ts";
import { expectSameWalls, MAZE_HELP, onMaze, sampleMazes } from "./mazes.ts";

const source = "maze/sheet/search.ts";

/** A copy of `maze` with every cell linked to `start` marked. */
function flooded(maze: Maze, start: Cell): Maze {
  const copy = maze.clone();
  distanceMap(maze, start).forEach((distance, index) =>
    distance >= 0 && copy.set(copy.cellAt(index), MARKED)
  );
  return copy;
}

function flooding(name: string, flood: (maze: Maze, cell: Cell) => void): Case[] {
  return sampleMazes().map((maze) =>
    onMaze(
      [`${name}(maze, ${shown(maze.exit)})`, maze],
      (copy) => flood(copy, [...maze.exit]),
      (_, after) => {
        const expected = flooded(maze, maze.exit);
        expectSameWalls(maze, after);
        if (`${after}` === `${expected}`) return;
        throw new Mistake("wrong-marks", [
          "Every cell linked to the first must be MARKED, and no other. Do you try all four neighbours, to the very end?",
          "Toute case reliée à la première doit être MARKED, et aucune autre. Essayez-vous les quatre voisines, jusqu’au bout ?",
        ], contrast(`${expected}`, `${after}`));
      },
    )
  );
}

export const markLinked: Exercise = exercise({
  name: "mark-linked",
  question: "maze.7",
  title: ["Every cell linked to the exit", "Toutes les cases reliées à la sortie"],
  statement: [
    `Write the recursive function \`markLinked\`, which turns \`cell\`, and every \`EMPTY\` cell that can be reached from it, into \`MARKED\`. It is first called on the exit.\n\n${
      MAZE_HELP[0]
    }`,
    `Écrivez la fonction récursive \`markLinked\`, qui passe à \`MARKED\` la case \`cell\` et toute case \`EMPTY\` accessible depuis elle. On l’appelle d’abord sur la sortie.\n\n${
      MAZE_HELP[1]
    }`,
  ],
  hints: [
    [
      "It is the search for a path, with nothing to find.",
      "C’est la recherche de chemin, sans rien à trouver.",
    ],
    [
      "One test stops it at walls and at cells already seen alike.",
      "Un seul test l’arrête aux murs comme aux cases déjà vues.",
    ],
    [
      "If the cell is not empty, return. Mark it. Call yourself on each neighbour.",
      "Si la case n’est pas vide, arrêtez. Marquez-la. Rappelez-vous sur chaque voisine.",
    ],
  ],
  source,
  reference: { markLinked: sheet.markLinked },
  cases: ({ markLinked }) => flooding("markLinked", markLinked),
});

export const clean: Exercise = exercise({
  name: "clean",
  question: "maze.7",
  title: ["Rubbing the marks out", "Effacer les marques"],
  statement: [
    "A search that started at `cell` has left its marks: `MARKED`, `DEAD_END` and `PATH`. Write `clean`, which makes all those cells `EMPTY` again and spares every `WALL`. The marks all touch one another, so a recursion can follow them.\n\n" +
    MAZE_HELP[0],
    "Une recherche partie de `cell` a laissé ses marques : `MARKED`, `DEAD_END` et `PATH`. Écrivez `clean`, qui remet toutes ces cases à `EMPTY` sans toucher à aucun `WALL`. Les marques se touchent toutes : une récursion peut donc les suivre.\n\n" +
    MAZE_HELP[1],
  ],
  hints: [
    ["This is marking, with the roles exchanged.", "C’est le marquage, avec les rôles échangés."],
    [
      "An empty cell now means: already done. There are three kinds of mark.",
      "Une case vide signifie maintenant : déjà fait. Il y a trois sortes de marques.",
    ],
    [
      "If the cell is a wall or empty, return. Empty it. Call yourself on each neighbour.",
      "Si la case est un mur ou est vide, arrêtez. Videz-la. Rappelez-vous sur chaque voisine.",
    ],
  ],
  source,
  reference: { clean: sheet.clean },
  cases: ({ clean }) =>
    sampleMazes().flatMap((maze) =>
      [sheet.markLinked, sheet.showPath].map((search) => {
        const marked = maze.clone();
        search(marked, maze.entrance);
        return onMaze([`clean(maze, ${shown(maze.entrance)})`, marked], (copy) =>
          clean(copy, [...maze.entrance]), (_, after) => {
          expectSameWalls(maze, after);
          if (
            [...after.allCells()].every((cell) =>
              after.at(cell) === EMPTY || after.at(cell) === WALL
            )
          ) {
            return;
          }
          throw new Mistake("marks-not-cleaned", [
            "Some marks are left. The next search would take them for cells that it has already seen.",
            "Il reste des marques. La prochaine recherche les prendrait pour des cases déjà vues.",
          ], contrast(`${maze}`, `${after}`));
        });
      })
    ),
});

export const explicitStack: Exercise = exercise({
  name: "explicit-stack",
  question: "extra",
  title: ["A stack of your own", "Une pile à soi"],
  statement: [
    "The call stack holds only some thousands of calls, so `markLinked` crashes in a large maze. Write `markWithStack`, which marks the same cells, those linked to `start`, without recursion. Keep the cells that are still to be seen in an array, with `push` and `pop`.\n\n" +
    MAZE_HELP[0],
    "La pile d’appels ne contient que quelques milliers d’appels : `markLinked` plante donc dans un grand labyrinthe. Écrivez `markWithStack`, qui marque les mêmes cases, celles reliées à `start`, sans récursion. Gardez les cases à voir dans un tableau, avec `push` et `pop`.\n\n" +
    MAZE_HELP[1],
  ],
  hints: [
    [
      "What does each waiting call remember? Only a cell.",
      "Que retient chaque appel en attente ? Une case, rien de plus.",
    ],
    [
      "A recursive call becomes a `push`, and a `return` becomes a `continue`.",
      "Un appel récursif devient un `push`, et un `return` devient un `continue`.",
    ],
    [
      "Start with `[start]`. While it is not empty: pop a cell; skip it unless it is empty; mark it; push its neighbours.",
      "Partez de `[start]`. Tant qu’il n’est pas vide : dépilez une case ; passez-la si elle n’est pas vide ; marquez-la ; empilez ses voisines.",
    ],
  ],
  source,
  reference: { markWithStack: sheet.markWithStack },
  cases: ({ markWithStack }) => [...flooding("markWithStack", markWithStack), {
    given: "markWithStack(maze, [0,1]), 110 × 110",
    milliseconds: 1000,
    run(): void {
      const maze = pillarMaze({ rows: 110, cols: 110 }), expected = flooded(maze, maze.entrance);
      unlessRunaway(() => markWithStack(maze, maze.entrance), () =>
        new Mistake("still-recursive", [
          "The call stack overflowed in a large maze: there is still a recursion here.",
          "La pile d’appels déborde dans un grand labyrinthe : il reste une récursion.",
        ]));
      if (`${maze}` === `${expected}`) return;
      throw new Mistake("wrong-marks", [
        "Some cells of a large maze were missed.",
        "Des cases d’un grand labyrinthe ont été oubliées.",
      ]);
    },
  }],
});
