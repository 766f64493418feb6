/**
 * The cases of `fillRegion`, `joinFourParts` and `buildRecursively`.
 *
 * @module
 */
import { EMPTY, MARKED, type Maze } from "../../maze/maze.ts";
import { closedMaze } from "../../maze/rooms.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { Region } from "../../maze/sheet/build.ts";
import { type Random, SeededRandom } from "../../random.ts";
import type { Meter } from "../../runner/meter.ts";
import { leaving, outcome, shown, unlessRunaway } from "../evidence.ts";
import { BadArgument, type Case, Mistake } from "../exercise.ts";
import { drawSeed, pick, unseen } from "../unseen.ts";
import { contains, expectPerfect, OWN_DOORS, roomsIn, trespass, type Wording } from "./perfect.ts";
import { WatchedMaze } from "./watched.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

/** What a builder is given. */
interface Site {
  readonly maze: WatchedMaze;
  readonly region: Region;
  readonly random: Random;
  readonly meter: Meter;
}

/** An exercise whose answer builds in a region. */
interface Building<Functions> {
  readonly name: string;
  /** The sizes of its regions, in rooms. */
  readonly sizes: readonly (readonly number[])[];
  readonly wording: Wording;
  build(answer: Functions, site: Site): void;
  /** Why it does not end, if this exercise has a reason of its own. */
  endless?(site: Site): Mistake | undefined;
}

const THIN = [[1, 1], [1, 2], [2, 1], [1, 4]];
const THICK = [[2, 2], [2, 3], [3, 2], [3, 3], [2, 5], [4, 4], [5, 3], [6, 7]];
/** Where a region starts: off-centre both ways, then in the corner. */
const CORNERS = [[1, 3], [3, 1], [1, 1]];
const UNSEEN_CORNERS = [[3, 3], [1, 5], [5, 3]];
const UNSEEN_SIDES = [2, 3, 4, 5];

/** Draws as a `Random` does, and refuses a bound that it cannot draw under. */
function checkedRandom(seed: string): Random {
  const random = new SeededRandom(seed);
  return {
    int(bound): number {
      if (bound >= 1 && bound <= 2 ** 30) return random.int(bound);
      throw new BadArgument(bound, [
        `\`random.int(n)\` draws from 0 to n − 1, so n must be at least 1. It was given ${
          shown(bound)
        }.`,
        `\`random.int(n)\` tire entre 0 et n − 1 : n doit donc valoir au moins 1. Elle a reçu ${
          shown(bound)
        }.`,
      ]);
    },
  };
}

/** A region's size in rooms, its first cell, and the seed of the builder's chance. */
interface Plot {
  readonly size: readonly number[];
  readonly corner: readonly number[];
  readonly chance: string;
}

function regionCase<Functions>(building: Building<Functions>, plot: Plot): Case<Functions> {
  const [rows, cols] = plot.size;
  const [top, left] = plot.corner;
  const margin = Math.max(1, (top - 1) / 2, (left - 1) / 2);
  const side = Math.max(rows, cols) + margin;
  const before = closedMaze({ rows: side, cols: side });
  const region = { top, left, bottom: top + 2 * (rows - 1), right: left + 2 * (cols - 1) };
  return {
    given: `${building.name}, region = ${shown(region)}`,
    run(answer, meter): void {
      const maze = new WatchedMaze(before, meter);
      const site = { maze, region, meter, random: checkedRandom(plot.chance) };
      unlessRunaway(
        () =>
          leaving("region", region, (copy) => building.build(answer, { ...site, region: copy })),
        () => building.endless?.(site) ?? trespass(before, maze, region),
      );
      expectPerfect(before, maze, region, building.wording);
    },
  };
}

function regionCases<Functions>(
  seed: string | undefined,
  building: Building<Functions>,
): Case<Functions>[] {
  const usual = building.sizes.flatMap((size) =>
    CORNERS.map((corner, index) => ({ size, corner, chance: `${index} ${size.join(" ")}` }))
  );
  const drawn = unseen(seed, UNSEEN_CORNERS, (corner, random) => ({
    size: [pick(UNSEEN_SIDES, random), pick(UNSEEN_SIDES, random)],
    corner,
    chance: `${drawSeed(random)}`,
  }));
  return [...usual, ...drawn].map((plot) => regionCase(building, plot));
}

export function fillRegionCases(seed?: string): Case<Answer<"fillRegion">>[] {
  return regionCases<Answer<"fillRegion">>(seed, {
    name: "fillRegion",
    sizes: [...THIN, ...THICK],
    wording: OWN_DOORS,
    build: ({ fillRegion }, { maze, region, random }) => fillRegion(maze, region, random),
    endless({ maze, region }): Mistake | undefined {
      const done = maze.plain();
      const rooms = roomsIn(region);
      if (rooms.some((room) => done.at(room) !== EMPTY) || maze.recursion > rooms.length) {
        return undefined;
      }
      return new Mistake("rooms-miscounted", [
        `Every room of the region is open, and it has ${rooms.length}, yet the loop goes on looking for more. Check your count: the room where you start is one of them.`,
        `Toutes les salles de la région sont ouvertes, et elle en a ${rooms.length}, mais la boucle en cherche encore. Vérifiez votre compte : la salle de départ en fait partie.`,
      ], outcome(`${done}`));
    },
  });
}

/** Throws unless `part` is a rectangle of rooms within `region`. */
function expectPart(part: Region, region: Region): void {
  const { top, left, bottom, right } = part ?? {};
  const bounds = [top, left, bottom, right];
  if (!bounds.every(Number.isInteger)) {
    throw new BadArgument(bounds, [
      `A part is \`{ top, left, bottom, right }\`, four whole numbers. This one is ${shown(part)}.`,
      `Une partie s’écrit \`{ top, left, bottom, right }\`, avec quatre entiers. Celle-ci vaut ${
        shown(part)
      }.`,
    ]);
  }
  if (bounds.some((bound) => bound % 2 === 0)) {
    throw new Mistake("even-bound", [
      "A bound of this part is even, so it lies on a wall. The cut must be on an even row and an even column, and the parts stop one short of it. The middle of two odd numbers may be odd.",
      "Une borne de cette partie est paire : elle tombe sur un mur. La coupe doit suivre une ligne et une colonne paires, et les parties s’arrêter juste avant. Le milieu de deux nombres impairs peut être impair.",
    ], outcome(shown(part)));
  }
  const isInside = contains(region, [top, left]) && contains(region, [bottom, right]);
  if (isInside && top <= bottom && left <= right) return;
  throw new Mistake("wrong-part", [
    "This part is empty, or reaches outside the region. Each of the four must keep at least one room of it.",
    "Cette partie est vide, ou sort de la région. Chacune des quatre doit en garder au moins une salle.",
  ], outcome(shown(part)));
}

function overlap(a: Region, b: Region): boolean {
  return a.top <= b.bottom && b.top <= a.bottom && a.left <= b.right && b.left <= a.right;
}

const FOUR_PARTS: Wording = {
  loop: ["too-many-doors", [
    "The doors between the parts make a loop. How many do four parts need, and how many in each arm of the cross?",
    "Les portes entre les parties forment une boucle. Combien en faut-il pour quatre parties, et combien par branche de la croix ?",
  ]],
  apart: ["too-few-doors", [
    "A part cannot be reached from the others. How many doors link four parts?",
    "Une partie est inaccessible depuis les autres. Combien de portes relient quatre parties ?",
  ]],
};

export function fourPartsCases(seed?: string): Case<Answer<"joinFourParts">>[] {
  return regionCases<Answer<"joinFourParts">>(seed, {
    name: "joinFourParts",
    sizes: THICK,
    wording: FOUR_PARTS,
    build({ joinFourParts }, { maze, region, random }): void {
      const whole = { ...region };
      const parts: Region[] = [];
      const fill = (part: Region): void => {
        expectPart(part, whole);
        if (parts.some((other) => overlap(other, part))) {
          throw new Mistake("parts-overlap", [
            "Two parts share a room.",
            "Deux parties ont une salle en commun.",
          ], outcome([...parts, part].map(shown).join("\n"))).in(roomsIn(part));
        }
        parts.push({ ...part });
        const filled = maze.plain();
        // The ghost looks for MARKED rooms, which the answer may have written over.
        for (const room of roomsIn(part)) filled.set(room, MARKED);
        sheet.fillRegion(filled, part, random);
        for (const cell of filled.allCells()) {
          const index = filled.index(cell);
          if (filled.cells[index] !== maze.cells[index]) maze.put(index, filled.cells[index]);
        }
      };
      joinFourParts(maze, region, { random, fill });
      if (parts.length === 4) return;
      throw new Mistake("not-four-parts", [
        `The region must be cut in four, and tools.fill called on each part: 4 times, not ${parts.length}.`,
        `Il faut couper la région en quatre, et appeler tools.fill sur chaque partie : 4 fois, et non ${parts.length}.`,
      ]);
    },
  });
}

/** A region with a side of this many rooms must be cut, and one with twice as many, its parts too. */
const LARGE_SIDE = 6;

export function buildRecursivelyCases(seed?: string): Case<Answer<"buildRecursively">>[] {
  return regionCases<Answer<"buildRecursively">>(seed, {
    name: "buildRecursively",
    sizes: [...THIN, ...THICK, [2 * LARGE_SIDE, 2 * LARGE_SIDE + 1]],
    wording: OWN_DOORS,
    build({ buildRecursively }, { maze, region, random, meter }): void {
      const whole = { ...region };
      const open: Region[] = [];
      let deepest = 0;
      const join = (part: Region, fill: (part: Region) => void): void => {
        expectJoinable(part, fill, open);
        expectPart(part, whole);
        open.push({ ...part });
        // The parts may also be kept, and built once `join` has returned.
        deepest = Math.max(deepest, open.length, meter.frame?.recursion ?? 0);
        sheet.joinFourParts(maze, part, { random, fill });
        open.pop();
      };
      buildRecursively(maze, region, { random, join });
      const side = Math.min(whole.bottom - whole.top, whole.right - whole.left) / 2 + 1;
      if (deepest >= Math.floor(side / LARGE_SIDE)) return;
      throw new Mistake(
        "not-recursive",
        deepest === 0
          ? [
            "A region this large must be cut by tools.join, and its parts built in the same way: that recursion is what the question asks for.",
            "Une région de cette taille doit être coupée par tools.join, et ses parties construites de la même façon : c’est cette récursion que demande la question.",
          ]
          : [
            "The maze is right, but the function never calls itself to cut a part, however large. That recursion is what the question asks for.",
            "Le labyrinthe est juste, mais la fonction ne se rappelle jamais pour couper une partie, si grande soit-elle. C’est cette récursion que demande la question.",
          ],
      );
    },
  });
}

/** Throws unless `tools.join` can do what it is asked. `open` are the regions being cut already. */
function expectJoinable(part: Region, fill: unknown, open: readonly Region[]): void {
  if (typeof fill !== "function") {
    throw new Mistake("fill-not-a-function", [
      `The second argument of tools.join must be a function, \`(part) => …\`, which it will call on each part. It was given ${
        shown(fill)
      }.`,
      `Le second argument de tools.join doit être une fonction, \`(part) => …\`, qu’elle appellera sur chaque partie. Elle a reçu ${
        shown(fill)
      }.`,
    ]);
  }
  if (open.some((region) => shown(region) === shown({ ...part }))) {
    throw new Mistake("same-region", [
      "The same region is cut again, for ever. The recursive call must work on the part that it is given.",
      "La même région est coupée de nouveau, sans fin. L’appel récursif doit travailler sur la partie qu’il reçoit.",
    ], outcome(shown(part)));
  }
  if (part?.top !== undefined && (part.top === part.bottom || part.left === part.right)) {
    throw new Mistake("missing-base-case", [
      "A base case is missing. A region that is one room high or one room wide cannot be cut in four: what is its only maze?",
      "Il manque un cas de base. Une région d’une seule salle de haut ou de large ne se coupe pas en quatre : quel est son unique labyrinthe ?",
    ], outcome(shown(part))).in(roomsIn(part));
  }
}

/** Working tools for `buildRecursively`, which say why if they are asked the impossible. */
export function checkedBuildTools(maze: Maze, random: Random): sheet.BuildTools {
  const open: Region[] = [];
  const join = (region: Region, fill: (part: Region) => void): void => {
    expectJoinable(region, fill, open);
    expectPart(region, sheet.wholeRegion(maze));
    open.push({ ...region });
    sheet.joinFourParts(maze, region, { random, fill });
    open.pop();
  };
  return { random, join };
}
