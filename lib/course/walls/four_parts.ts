import { MARKED } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { Region } from "../../maze/sheet/build.ts";
import { gotOnly, shown } from "../evidence.ts";
import { type Exercise, exercise, Mistake, withHelp } from "../exercise.ts";
import { MAZE_LEGEND } from "../legends.ts";
import { runningLine } from "../trade.ts";
import { expectPart } from "./shared/build_tools.ts";
import {
  type BuilderInput,
  type Building,
  DRAWN_THICK,
  drawnRegionCases,
  regionCases,
  THICK,
} from "./shared/building.ts";
import { REGION_HELP } from "./shared/help.ts";
import { overlap, roomsIn } from "./shared/regions.ts";

/** Fills `part` as the reference does. The changes are not logged as the answer's. */
function fillPart({ maze, random }: BuilderInput, part: Region): void {
  const filled = maze.plain();
  // The ghost looks for MARKED rooms, which the answer may have written over.
  for (const room of roomsIn(part)) filled.set(room, MARKED);
  sheet.fillRegion(filled, part, random);
  for (const [index, code] of filled.cells.entries()) {
    if (code !== maze.cells[index]) maze.put(index, code);
  }
}

const JOINING: Building<Pick<typeof sheet, "joinFourParts">> = {
  name: "joinFourParts",
  build({ joinFourParts }, input): void {
    const { maze, region, random, meter } = input;
    // A copy, since the answer may change the region that it is given.
    const whole = { ...region };
    const parts: Region[] = [];
    const fill = (part: Region): void => {
      // One good part shows that both cuts are good, so the fault is then in the call itself.
      expectPart(part, whole, parts.length > 0 ? runningLine(meter) : undefined);
      const other = parts.find((one) => overlap(one, part));
      if (other) {
        throw new Mistake("parts-overlap", [
          "Two parts share a room. Each of the four must lie on its own side of the two cuts.",
          "Deux parties ont une salle en commun. Chacune des quatre doit rester de son côté des deux coupes.",
        ], gotOnly(`${shown(other)}\n${shown(part)}`)).at(runningLine(meter)).in(roomsIn(part));
      }
      parts.push({ ...part });
      fillPart(input, part);
    };
    joinFourParts(maze, region, { random, fill });
    if (parts.length === 4) return;
    throw new Mistake("not-four-parts", [
      `The region must be cut in four, and \`tools.fill\` called on each part: 4 times, not ${parts.length}.`,
      `Il faut couper la région en quatre, et appeler \`tools.fill\` sur chaque partie : 4 fois, et non ${parts.length}.`,
    ]);
  },
  noLoop: {
    diagnosis: "too-many-doors",
    explanation: [
      "A door makes a loop: it joins two rooms that were already linked. Each door must join two different parts that are not linked yet. How many such doors do four parts need?",
      "Une porte crée une boucle : elle joint deux salles déjà reliées. Chaque porte doit joindre deux parties différentes, pas encore reliées. Combien de ces portes faut-il pour quatre parties ?",
    ],
  },
  apart: ["too-few-doors", [
    "A part cannot be reached from the others. How many doors does it take to link four parts? Each must be on a cut, between two different parts.",
    "Une partie est inaccessible depuis les autres. Combien de portes faut-il pour relier quatre parties ? Chacune doit être sur une coupe, entre deux parties différentes.",
  ]],
};

export const fourParts: Exercise = exercise({
  name: "four-parts",
  question: "maze.4",
  filmedCase: 15,
  legend: MAZE_LEGEND,
  title: ["Four mazes make one", "Quatre labyrinthes en un"],
  statement: withHelp(REGION_HELP, [
    "Write `joinFourParts`. `region` is at least two rooms high and two rooms wide. Cut it in four, along one even row and one even column. Call `tools.fill(part)` on each of the four parts, which are regions `{ top, left, bottom, right }`: it makes a perfect maze there. Then open doors between the parts, so that the whole region is one perfect maze. `tools.random.int(n)` draws a whole number from 0 to n − 1.",
    "Écrivez `joinFourParts`. `region` a au moins deux salles de haut et deux de large. Coupez-la en quatre, selon une ligne paire et une colonne paire. Appelez `tools.fill(part)` sur chacune des quatre parties, qui sont des régions `{ top, left, bottom, right }` : cet appel y crée un labyrinthe parfait. Ouvrez ensuite des portes entre les parties, pour que la région entière soit un seul labyrinthe parfait. `tools.random.int(n)` tire un entier entre 0 et n − 1.",
  ]),
  hints: [
    [
      "Think of each part as one big room. How many doors link four rooms without a loop?",
      "Voyez chaque partie comme une grande salle. Combien de portes relient quatre salles sans boucle ?",
    ],
    [
      "The two cuts form a cross, and each of its four arms separates two parts. A door needs a room on each side. So a door in the horizontal cut has the cut's row and an odd column. A door in the vertical cut has an odd row and the cut's column.",
      "Les deux coupes forment une croix, dont chacune des quatre branches sépare deux parties. Une porte doit avoir une salle de chaque côté. Une porte de la coupe horizontale a donc la ligne de la coupe et une colonne impaire. Une porte de la coupe verticale a une ligne impaire et la colonne de la coupe.",
    ],
    [
      "Choose an even `row` between `top` and `bottom`, and an even `col` between `left` and `right`. The upper parts end at `row - 1`, and the lower ones start at `row + 1`. The left parts end at `col - 1`, and the right ones start at `col + 1`. Fill the four parts. Then choose three of the four arms of the cross, and open one door in each.",
      "Choisissez une ligne paire `row` entre `top` et `bottom`, et une colonne paire `col` entre `left` et `right`. Les parties du haut finissent à `row - 1`, et celles du bas commencent à `row + 1`. Celles de gauche finissent à `col - 1`, et celles de droite commencent à `col + 1`. Remplissez les quatre parties. Choisissez ensuite trois des quatre branches de la croix, et ouvrez une porte dans chacune.",
    ],
  ],
  source: "maze/sheet/build.ts",
  reference: { joinFourParts: sheet.joinFourParts },
  cases: () => regionCases(JOINING, THICK),
  // Each size twice, since a mistake in a draw shows only now and then.
  drawn: (random) => drawnRegionCases(JOINING, DRAWN_THICK.flatMap((size) => [size, size]), random),
});
