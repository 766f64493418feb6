import { EMPTY } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { Random } from "../../random.ts";
import { gotOnly, unlessRunaway } from "../evidence.ts";
import { type Exercise, exercise, Mistake, type Reason, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import {
  builderBehaviour,
  type BuilderInput,
  type Building,
  DRAWN_THICK,
  DRAWN_THIN,
  drawnRegionCases,
  regionCases,
  THICK,
  THIN,
} from "./shared/building.ts";
import { REGION_HELP } from "./shared/help.ts";
import { roomsIn } from "./shared/regions.ts";

const ALL_OPEN: Reason = ["rooms-miscounted", [
  "Every room of the region is open, yet the walk goes on looking for more. Check how you count the rooms: the one where you start is one of them, and each new one counts once.",
  "Toutes les salles de la région sont ouvertes, mais la marche en cherche encore. Vérifiez votre compte des salles : celle du départ en fait partie, et chaque nouvelle salle compte une fois.",
]];

const SOME_CLOSED: Reason = ["walk-stuck", [
  "The walk draws directions for ever, and never reaches the rooms that are still MARKED. It must be able to go all four ways, up to the region's sides, and to move through rooms that are already open.",
  "La marche tire des directions sans fin, et n’atteint jamais les salles encore MARKED. Elle doit pouvoir aller dans les quatre sens, jusqu’aux bords de la région, et traverser les salles déjà ouvertes.",
]];

/** Code that has drawn this many numbers, and does not end, is a random walk. */
const MANY_DRAWS = 1000;

/** What a random walk that never ends has left to do. */
function endlessWalk({ maze, region }: BuilderInput): Mistake {
  const after = maze.plain();
  const isDone = roomsIn(region).every((room) => after.at(room) === EMPTY);
  return new Mistake(...isDone ? ALL_OPEN : SOME_CLOSED, gotOnly(`${after}`));
}

const FILLING: Building<Pick<typeof sheet, "fillRegion">> = {
  name: "fillRegion",
  build({ fillRegion }, input): void {
    let draws = 0;
    const random: Random = {
      int(bound): number {
        draws++;
        return input.random.int(bound);
      },
    };
    unlessRunaway(
      () => fillRegion(input.maze, input.region, random),
      () =>
        draws >= MANY_DRAWS && input.meter.frame?.recursion === 1 ? endlessWalk(input) : undefined,
    );
  },
};

export const fillRegion: Exercise = exercise({
  name: "fill-region",
  question: "maze.3",
  filmedCase: 22,
  legend: MAZE_LEGEND,
  title: ["A maze in a rectangle", "Un labyrinthe dans un rectangle"],
  statement: withHelp(REGION_HELP, [
    "Write `fillRegion`, which makes a perfect maze of `region`, and changes nothing outside it. You may adapt `ghostWalk`, which does this for a whole maze. `maze.at(cell)` reads a cell, and `random.int(n)` draws a whole number from 0 to n − 1.",
    "Écrivez `fillRegion`, qui fait de `region` un labyrinthe parfait, sans rien changer en dehors. Vous pouvez adapter `ghostWalk`, qui le fait pour un labyrinthe entier. `maze.at(cell)` lit une case, et `random.int(n)` tire un entier entre 0 et n − 1.",
  ]),
  inEditor: [
    "`ghostWalk` is in `lib/maze/sheet/program.ts`.",
    "`ghostWalk` est dans `lib/maze/sheet/program.ts`.",
  ],
  hints: [
    [
      "Picture a ghost that wanders at random from room to room, through the walls. When it enters a room that is still `MARKED`, it opens that room and the wall that it has just crossed.",
      "Imaginez un fantôme qui erre au hasard de salle en salle, à travers les murs. Quand il entre dans une salle encore `MARKED`, il ouvre cette salle et le mur qu’il vient de traverser.",
    ],
    [
      "Three things in `ghostWalk` must change: the room where it starts, the sides that stop it, and the number of rooms to open. The region has `(bottom - top) / 2 + 1` rows of rooms.",
      "Trois choses doivent changer dans `ghostWalk` : la salle de départ, les bords qui l’arrêtent et le nombre de salles à ouvrir. La région compte `(bottom - top) / 2 + 1` lignes de salles.",
    ],
    [
      "Stand in a room of the region, and open it. Then repeat the following until every room is open. Draw a direction, and work out the next room, which is 2 cells away. If that room is outside the region, stay where you are. Otherwise, if it is `MARKED`, open it and the wall between the two rooms. Then move to it, even if it was already open.",
      "Placez-vous dans une salle de la région, et ouvrez-la. Répétez ensuite ceci jusqu’à ce que toutes les salles soient ouvertes. Tirez une direction, et calculez la salle voisine, qui est à 2 cases. Si cette salle est hors de la région, restez sur place. Sinon, si elle est `MARKED`, ouvrez-la, ainsi que le mur entre les deux salles. Allez-y ensuite, même si elle était déjà ouverte.",
    ],
  ],
  source: "maze/sheet/build.ts",
  reference: { fillRegion: sheet.fillRegion },
  cases: () => regionCases(FILLING, [...THIN, ...THICK]),
  drawn: (random) => drawnRegionCases(FILLING, [...DRAWN_THIN, ...DRAWN_THICK], random),
  behaviour: builderBehaviour,
  mistakes: [
    {
      diagnosis: "doors-missing",
      explanation: [
        "Every room is opened, but never a wall. To link two rooms, also set the cell between them to EMPTY.",
        "Toutes les salles sont ouvertes, mais jamais un mur. Pour relier deux salles, mettez aussi à EMPTY la case qui les sépare.",
      ],
      programs: [{
        fillRegion(maze, region): void {
          for (const room of roomsIn(region)) maze.set(room, EMPTY);
        },
      }],
    },
    {
      diagnosis: "last-rooms-left-out",
      explanation: [
        "The last row and the last column of rooms are left out. `bottom` and `right` are part of the region.",
        "La dernière ligne et la dernière colonne de salles sont oubliées. `bottom` et `right` font partie de la région.",
      ],
      programs: [{
        fillRegion(maze, region, random): void {
          const inner = { ...region, bottom: region.bottom - 2, right: region.right - 2 };
          if (roomsIn(inner).length > 0) sheet.fillRegion(maze, inner, random);
        },
      }],
    },
  ],
});
