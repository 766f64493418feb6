import { Groups } from "../../maze/groups.ts";
import { type Cell, EMPTY, type Maze } from "../../maze/maze.ts";
import { closedMaze } from "../../maze/rooms.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { Region } from "../../maze/sheet/build.ts";
import { type Random, SeededRandom } from "../../random.ts";
import { outcome, shown } from "../evidence.ts";
import { type Case, type Exercise, exercise, Mistake } from "../exercise.ts";
import { WatchedMaze } from "./mazes.ts";

const source = "maze/sheet/build.ts";

function contains({ top, left, bottom, right }: Region, [row, col]: Cell): boolean {
  return row >= top && row <= bottom && col >= left && col <= right;
}

/** Throws unless the rooms of `region`, and they alone, have become a perfect maze. */
function expectPerfect(before: Maze, after: Maze, region: Region, loop = LOOP): void {
  const fail = (diagnosis: string, en: string, fr: string): never => {
    throw new Mistake(diagnosis, [en, fr], outcome(`${after}`));
  };
  const changed = [...after.allCells()].filter((cell) => after.at(cell) !== before.at(cell));
  if (changed.some((cell) => !contains(region, cell))) {
    if (changed.every((cell) => contains(region, cell.toReversed()))) {
      fail(
        "rows-and-columns-swapped",
        "Rows and columns are swapped: a cell is [row, col].",
        "Lignes et colonnes sont inversées : une case s’écrit [ligne, colonne].",
      );
    }
    fail(
      "outside-region",
      "A cell outside the region has changed.",
      "Une case hors de la région a changé.",
    );
  }
  const linked = new Groups(after.cells.length), corner = after.index([region.top, region.left]);
  const inside = [...after.allCells()].filter((cell) => contains(region, cell));
  const rooms = inside.filter(([row, col]) => row % 2 === 1 && col % 2 === 1);
  if (rooms.some((room) => after.at(room) !== EMPTY)) {
    fail(
      "room-left",
      "A room of the region is not EMPTY. Check how many rooms you count: the bottom row and the right column are part of it.",
      "Une salle de la région n’est pas EMPTY. Vérifiez votre compte des salles : la ligne bottom et la colonne right en font partie.",
    );
  }
  for (const [row, col] of changed.filter(([row, col]) => row % 2 === 0 || col % 2 === 0)) {
    if (row % 2 === col % 2 || after.at([row, col]) !== EMPTY) {
      fail(
        "not-a-door",
        `[${row}, ${col}] should not hold that. Only a wall between two rooms may change, and to EMPTY.`,
        `[${row}, ${col}] ne devrait pas contenir cela. Seul un mur entre deux salles peut changer, et pour devenir EMPTY.`,
      );
    }
    const step = row % 2 === 1 ? 1 : after.width, door = after.index([row, col]);
    if (!linked.join(door - step, door + step)) fail(...loop);
  }
  if (rooms.some((room) => linked.leader(after.index(room)) !== linked.leader(corner))) {
    fail(
      "not-connected",
      "Some rooms of the region cannot be reached from the others.",
      "Certaines salles de la région sont inaccessibles depuis les autres.",
    );
  }
}

const LOOP: [string, string, string] = [
  "loop",
  "There is a loop. Break a wall only if it leads to a room that has not been reached yet.",
  "Il y a une boucle. Ne percez un mur que s’il mène à une salle pas encore atteinte.",
];

/** Cases on regions at least `least` rooms each way, set off-centre in a larger maze. */
function onRegions(
  name: string,
  least: number,
  use: (maze: Maze, region: Region, random: Random) => [string, string, string] | void,
): Case[] {
  const sizes = [[1, 1], [1, 2], [2, 1], [1, 4], [2, 2], [2, 3], [3, 2], [3, 3], [2, 5], [4, 4], [
    5,
    3,
  ], [6, 7]];
  return sizes.filter((size) => Math.min(...size) >= least).flatMap(([rows, cols]) =>
    [1, 2, 3].map((seed) => {
      const top = seed === 2 ? 3 : 1, left = seed === 1 ? 3 : 1, side = Math.max(rows, cols) + 1;
      const region = { top, left, bottom: top + 2 * (rows - 1), right: left + 2 * (cols - 1) };
      return {
        given: `${name}, region = ${shown(region)}`,
        run(): void {
          const before = closedMaze({ rows: side, cols: side }), maze = new WatchedMaze(before);
          const loop = use(maze, { ...region }, new SeededRandom(`${seed} ${rows} ${cols}`));
          expectPerfect(before, maze.clone(), region, loop ?? LOOP);
        },
      };
    })
  );
}

/** Throws unless `part` is a rectangle of rooms within `region`. */
function expectRegion(part: Region, region: Region): void {
  const { top, left, bottom, right } = part ?? {};
  const isOdd = [top, left, bottom, right].every((bound) => bound % 2 === 1);
  if (
    isOdd && top <= bottom && left <= right && contains(region, [top, left]) &&
    contains(region, [bottom, right])
  ) return;
  throw new Mistake("wrong-part", [
    "This part is not a rectangle of rooms within the region. Its four bounds must be odd, and in order.",
    "Cette partie n’est pas un rectangle de salles de la région. Ses quatre bornes doivent être impaires, et dans l’ordre.",
  ], outcome(shown(part)));
}

export const fillRegion: Exercise = exercise({
  name: "fill-region",
  question: "maze.3",
  title: ["A maze in a rectangle", "Un labyrinthe dans un rectangle"],
  statement: [
    "Rooms are the cells `[row, col]` with an odd row and an odd column. They all start `MARKED`, with walls between them. `region` gives the rows `top` and `bottom` and the columns `left` and `right` of its corner rooms.\n\nWrite `fillRegion`, which makes a perfect maze of the region and touches nothing else: its rooms become `EMPTY`, and walls between them too, so that exactly one way joins any two rooms. Use `maze.at(cell)`, `maze.set(cell, EMPTY)`, and `random.int(n)`, which draws from 0 to n − 1.",
    "Les salles sont les cases `[ligne, colonne]` de ligne et de colonne impaires. Au départ, toutes sont `MARKED` et séparées par des murs. `region` donne les lignes `top` et `bottom` et les colonnes `left` et `right` de ses salles d’angle.\n\nÉcrivez `fillRegion`, qui fait de la région un labyrinthe parfait sans toucher au reste : ses salles deviennent `EMPTY`, ainsi que certains murs entre elles, de sorte qu’un seul chemin relie deux salles quelconques. Utilisez `maze.at(cell)`, `maze.set(cell, EMPTY)` et `random.int(n)`, qui tire entre 0 et n − 1.",
  ],
  hints: [
    [
      "The sheet's ghost wanders from room to room, and breaks a wall only on its way into a room that is still marked.",
      "Le fantôme du sujet erre de salle en salle, et ne perce un mur que pour entrer dans une salle encore marquée.",
    ],
    [
      "Only three things change: where it starts, the edges that stop it, and the number of rooms to find. There are `(bottom - top) / 2 + 1` rows of them.",
      "Trois choses seulement changent : son départ, les bords qui l’arrêtent et le nombre de salles à trouver. La région compte `(bottom - top) / 2 + 1` lignes de salles.",
    ],
    [
      "Empty a first room. While rooms are left: draw a direction; skip it if two cells that way is outside; if that room is marked, empty it and the wall between; move there in any case.",
      "Videz une première salle. Tant qu’il en reste : tirez une direction ; ignorez-la si deux cases plus loin on sort ; si cette salle est marquée, videz-la, ainsi que le mur ; allez-y dans tous les cas.",
    ],
  ],
  source,
  reference: { fillRegion: sheet.fillRegion },
  cases: ({ fillRegion }) =>
    onRegions("fillRegion", 1, (maze, region, random) => void fillRegion(maze, region, random)),
});

export const fourParts: Exercise = exercise({
  name: "four-parts",
  question: "maze.4",
  title: ["Four mazes make one", "Quatre labyrinthes en un"],
  statement: [
    "Write `joinFourParts`. Cut `region`, which has at least two rooms each way, along one even row and one even column. Call `tools.fill(part)` on each of the four parts `{ top, left, bottom, right }`: it makes a perfect maze there. Then open walls between the parts, with `maze.set([row, col], EMPTY)`, so that the whole region is one perfect maze.\n\n`tools.random.int(n)` draws from 0 to n − 1.",
    "Écrivez `joinFourParts`. Coupez `region`, qui a au moins deux salles dans chaque sens, selon une ligne paire et une colonne paire. Appelez `tools.fill(part)` sur chacune des quatre parties `{ top, left, bottom, right }` : elle y crée un labyrinthe parfait. Ouvrez ensuite des murs entre les parties, avec `maze.set([ligne, colonne], EMPTY)`, pour que la région entière soit un seul labyrinthe parfait.\n\n`tools.random.int(n)` tire entre 0 et n − 1.",
  ],
  hints: [
    [
      "Think of each part as one big room. How many doors link four rooms without a loop?",
      "Voyez chaque partie comme une grande salle. Combien de portes relient quatre salles sans boucle ?",
    ],
    [
      "The cut is a cross with four arms. A door in the row of the cut is at an odd column, and the other way round.",
      "La coupe est une croix à quatre branches. Une porte dans la ligne de coupe est à une colonne impaire, et inversement.",
    ],
    [
      "Choose an even `row` and `col` inside. The parts stop at `row - 1` and start again at `row + 1`; likewise for columns. Open one door in three of the four arms.",
      "Choisissez `row` et `col` pairs, à l’intérieur. Les parties s’arrêtent à `row - 1` et reprennent à `row + 1` ; de même pour les colonnes. Ouvrez une porte dans trois des quatre branches.",
    ],
  ],
  source,
  reference: { joinFourParts: sheet.joinFourParts },
  cases: ({ joinFourParts }) =>
    onRegions("joinFourParts", 2, (maze, region, random) => {
      const parts: Region[] = [], whole = { ...region };
      const fill = (part: Region): void => {
        expectRegion(part, whole);
        const overlaps = ({ top, left, bottom, right }: Region): boolean =>
          top <= part.bottom && part.top <= bottom && left <= part.right && part.left <= right;
        if (parts.some(overlaps)) {
          throw new Mistake("parts-overlap", [
            "Two parts share a room.",
            "Deux parties ont une salle en commun.",
          ], outcome([...parts, part].map(shown).join("\n")));
        }
        parts.push({ ...part });
        sheet.fillRegion(maze, part, random);
      };
      joinFourParts(maze, region, { random, fill });
      if (parts.length !== 4) {
        throw new Mistake("not-four-parts", [
          `tools.fill must be called 4 times, not ${parts.length}.`,
          `tools.fill doit être appelée 4 fois, et non ${parts.length}.`,
        ]);
      }
      return [
        "four-walls",
        "Too many walls are open: one can walk round the middle of the cross. How many doors do four parts need?",
        "Trop de murs sont ouverts : on peut tourner autour du centre de la croix. Combien de portes faut-il pour quatre parties ?",
      ];
    }),
});

const NO_BASE_CASE = new Mistake("missing-base-case", [
  "A base case is missing. A region that is one room high or one room wide cannot be cut in four: what is its only maze?",
  "Il manque un cas de base. Une région d’une seule salle de haut ou de large ne se coupe pas en quatre : quel est son unique labyrinthe ?",
]);

export const buildRecursively: Exercise = exercise({
  name: "build-recursively",
  question: "maze.5",
  title: ["Mazes all the way down", "Des labyrinthes dans le labyrinthe"],
  statement: [
    "Write `buildRecursively`, which makes a perfect maze of any `region` without a ghost. `tools.join(region, fill)` is the last exercise, done for you: it cuts the region in four, calls your function `fill(part)` on each part, and opens three doors.\n\nDecide which regions are the base cases, and make those yourself with `maze.set([row, col], EMPTY)`.",
    "Écrivez `buildRecursively`, qui fait de toute `region` un labyrinthe parfait, sans fantôme. `tools.join(region, fill)` est l’exercice précédent, tout fait : elle coupe la région en quatre, appelle votre fonction `fill(part)` sur chaque partie et ouvre trois portes.\n\nÀ vous de trouver les cas de base, et de les construire avec `maze.set([ligne, colonne], EMPTY)`.",
  ],
  hints: [
    [
      "Which regions can `tools.join` not cut?",
      "Quelles régions `tools.join` ne peut-elle pas couper ?",
    ],
    [
      "Not only the single room: any single row or column of rooms. Its one perfect maze is a straight corridor.",
      "Pas seulement la salle isolée : toute ligne ou colonne unique de salles. Son seul labyrinthe parfait est un couloir droit.",
    ],
    [
      "If `top === bottom` or `left === right`, empty every cell of the region. Otherwise join, with `(part) => …` calling your own function.",
      "Si `top === bottom` ou `left === right`, videz toutes les cases de la région. Sinon, appelez join, avec `(part) => …` qui rappelle votre fonction.",
    ],
  ],
  source,
  reference: { buildRecursively: sheet.buildRecursively },
  cases: ({ buildRecursively }) =>
    onRegions("buildRecursively", 1, (maze, region, random) => {
      const whole = { ...region };
      let joins = 0;
      const join = (part: Region, fill: (part: Region) => void): void => {
        joins++;
        expectRegion(part, whole);
        if (part.top === part.bottom || part.left === part.right) throw NO_BASE_CASE;
        sheet.joinFourParts(maze, part, { random, fill });
      };
      buildRecursively(maze, region, { random, join });
      if (joins > 0 || Math.min(whole.bottom - whole.top, whole.right - whole.left) < 10) return;
      throw new Mistake("not-recursive", [
        "A region this large must be cut by tools.join: that is the strategy asked for.",
        "Une région de cette taille doit être coupée par tools.join : c’est la stratégie demandée.",
      ]);
    }),
});
