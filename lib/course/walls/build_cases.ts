/**
 * The cases of `fillRegion`, `joinFourParts` and `buildRecursively`.
 *
 * @module
 */
import { EMPTY, MARKED } from "../../maze/maze.ts";
import * as sheet from "../../maze/sheet/build.ts";
import type { Region } from "../../maze/sheet/build.ts";
import type { Random } from "../../random.ts";
import { gotOnly } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { checkedJoin } from "./shared/build_tools.ts";
import { expectNoOverlap, expectPart } from "./shared/parts.ts";
import { ANSWER_DOORS, type DoorReasons } from "./shared/perfect.ts";
import { type BuilderInput, regionCases } from "./shared/region_cases.ts";
import { roomsIn, shorterSide } from "./shared/regions.ts";
import type { WatchedMaze } from "../maze/shared/watched.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

/** Sizes in rooms: those that cannot be cut in four, then those that can. */
const THIN_SIZES = [[1, 1], [1, 2], [2, 1], [1, 4]];
const THICK_SIZES = [[2, 2], [2, 3], [3, 2], [3, 3], [2, 5], [4, 4], [5, 3], [6, 7]];

/** Why a builder goes on for ever, if it is a loop that has already opened every room. */
function roomsMiscounted({ maze, region }: BuilderInput): Mistake | undefined {
  const done = maze.plain();
  const rooms = roomsIn(region);
  const areAllOpen = rooms.every((room) => done.at(room) === EMPTY);
  const recursesForEver = maze.recursion > rooms.length;
  if (!areAllOpen || recursesForEver) return undefined;
  return new Mistake("rooms-miscounted", [
    `Every room of the region is open, and it has ${rooms.length}, yet the loop goes on looking for more. Check your count: the room where you start is one of them.`,
    `Toutes les salles de la région sont ouvertes, et elle en a ${rooms.length}, mais la boucle en cherche encore. Vérifiez votre compte : la salle de départ en fait partie.`,
  ], gotOnly(`${done}`));
}

export function fillRegionCases(seed?: string): Case<Answer<"fillRegion">>[] {
  return regionCases<Answer<"fillRegion">>(seed, {
    name: "fillRegion",
    sizes: [...THIN_SIZES, ...THICK_SIZES],
    reasons: ANSWER_DOORS,
    build: ({ fillRegion }, { maze, region, random }) => fillRegion(maze, region, random),
    endless: roomsMiscounted,
  });
}

const FOUR_PARTS: DoorReasons = {
  loop: ["too-many-doors", [
    "The doors between the parts make a loop. How many do four parts need, and how many in each arm of the cross?",
    "Les portes entre les parties forment une boucle. Combien en faut-il pour quatre parties, et combien par branche de la croix ?",
  ]],
  apart: ["too-few-doors", [
    "A part cannot be reached from the others. How many doors link four parts?",
    "Une partie est inaccessible depuis les autres. Combien de portes relient quatre parties ?",
  ]],
};

/** Fills `part` as the reference does, writing to `maze` only the cells that end up changed. */
function fillPart(maze: WatchedMaze, part: Region, random: Random): void {
  const filled = maze.plain();
  // The ghost looks for MARKED rooms, which the answer may have written over.
  for (const room of roomsIn(part)) filled.set(room, MARKED);
  sheet.fillRegion(filled, part, random);
  for (const [index, code] of filled.cells.entries()) {
    if (code !== maze.cells[index]) maze.put(index, code);
  }
}

function buildInFourParts(
  { joinFourParts }: Answer<"joinFourParts">,
  { maze, region, random }: BuilderInput,
): void {
  // A copy, since the answer may change the region that it is given.
  const whole = { ...region };
  const parts: Region[] = [];
  const fill = (part: Region): void => {
    expectPart(part, whole);
    expectNoOverlap(part, parts);
    parts.push({ ...part });
    fillPart(maze, part, random);
  };
  joinFourParts(maze, region, { random, fill });
  if (parts.length === 4) return;
  throw new Mistake("not-four-parts", [
    `The region must be cut in four, and tools.fill called on each part: 4 times, not ${parts.length}.`,
    `Il faut couper la région en quatre, et appeler tools.fill sur chaque partie : 4 fois, et non ${parts.length}.`,
  ]);
}

export function fourPartsCases(seed?: string): Case<Answer<"joinFourParts">>[] {
  return regionCases(seed, {
    name: "joinFourParts",
    sizes: THICK_SIZES,
    reasons: FOUR_PARTS,
    build: buildInFourParts,
  });
}

/** A region with a side of this many rooms must be cut, and one with twice as many, its parts too. */
const LARGE_SIDE = 6;

function buildByCuts({ buildRecursively }: Answer<"buildRecursively">, input: BuilderInput): void {
  const { maze, region, random, meter } = input;
  // A copy, since the answer may change the region that it is given.
  const whole = { ...region };
  let deepest = 0;
  const join = checkedJoin({ maze, region: whole, random }, (depth) => {
    // The parts may also be kept, and built once `join` has returned.
    deepest = Math.max(deepest, depth, meter.frame?.recursion ?? 0);
  });
  buildRecursively(maze, region, { random, join });
  const depthNeeded = Math.floor(shorterSide(whole) / LARGE_SIDE);
  if (deepest >= depthNeeded) return;
  if (deepest === 0) {
    throw new Mistake("not-recursive", [
      "A region this large must be cut by tools.join, and its parts built in the same way: that recursion is what the question asks for.",
      "Une région de cette taille doit être coupée par tools.join, et ses parties construites de la même façon : c’est cette récursion que demande la question.",
    ]);
  }
  throw new Mistake("not-recursive", [
    "The maze is right, but the function never calls itself to cut a part, however large. That recursion is what the question asks for.",
    "Le labyrinthe est juste, mais la fonction ne se rappelle jamais pour couper une partie, si grande soit-elle. C’est cette récursion que demande la question.",
  ]);
}

export function buildRecursivelyCases(seed?: string): Case<Answer<"buildRecursively">>[] {
  return regionCases(seed, {
    name: "buildRecursively",
    sizes: [...THIN_SIZES, ...THICK_SIZES, [2 * LARGE_SIDE, 2 * LARGE_SIDE + 1]],
    reasons: ANSWER_DOORS,
    build: buildByCuts,
  });
}
