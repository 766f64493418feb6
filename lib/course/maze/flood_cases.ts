/**
 * The cases of `markLinked`, `clean` and `markWithStack`.
 *
 * @module
 */
import { pillarMaze } from "../../maze/rooms.ts";
import * as sheet from "../../maze/sheet/find_path.ts";
import { type Case, Mistake } from "../exercise.ts";
import { judgeCleaning, judgeFlood } from "./flood_judge.ts";
import { otherStarts, type Start, unseenStarts, usualMazes } from "./shared/mazes.ts";
import {
  casesFrom,
  recursionCase,
  RECURSIVE_DEPTH,
  searchCase,
  type Searching,
} from "./shared/trial.ts";

type Answer<Name extends keyof typeof sheet> = Pick<typeof sheet, Name>;

function floodCases<Functions>(searching: Searching<Functions>): Case<Functions>[] {
  return [
    ...usualMazes().map((maze) => searchCase(searching, maze, maze.exit)),
    ...casesFrom(searching, otherStarts()),
  ];
}

export function markLinkedCases(seed?: string): Case<Answer<"markLinked">>[] {
  const searching: Searching<Answer<"markLinked">> = {
    call: (start) => `markLinked(maze, ${start})`,
    search: ({ markLinked }, maze, start) => markLinked(maze, start),
    judge: judgeFlood,
  };
  return [
    ...floodCases(searching),
    recursionCase(searching),
    ...casesFrom(searching, unseenStarts(seed)),
  ];
}

/** In rooms: the one large maze of these cases, with a loop around every pillar. */
const LARGE_HALL = { rows: 18, cols: 18 };

export function explicitStackCases(seed?: string): Case<Answer<"markWithStack">>[] {
  const searching: Searching<Answer<"markWithStack">> = {
    call: (start) => `markWithStack(maze, ${start})`,
    search: ({ markWithStack }, maze, start) => markWithStack(maze, start),
    judge(trial): void {
      if (trial.watched.recursion < RECURSIVE_DEPTH) return judgeFlood(trial);
      throw new Mistake("still-recursive", [
        "There is still a recursion here, which would overflow the call stack in a large maze. Keep the cells still to be seen in an array.",
        "Il reste une récursion, qui ferait déborder la pile d’appels dans un grand labyrinthe. Gardez les cases à voir dans un tableau.",
      ]).at(trial.watched.deepest);
    },
  };
  return [
    ...floodCases(searching),
    searchCase(searching, pillarMaze(LARGE_HALL)),
    ...casesFrom(searching, unseenStarts(seed)),
  ];
}

/** The mazes as `markLinked` leaves them from each start, then as `showPath` does. */
function afterSearches(starts: readonly Start[]): Start[] {
  return [sheet.markLinked, sheet.showPath].flatMap((search) =>
    starts.map(({ maze, start }) => {
      const marked = maze.clone();
      search(marked, start);
      return { maze: marked, start };
    })
  );
}

export function cleanCases(seed?: string): Case<Answer<"clean">>[] {
  const searching: Searching<Answer<"clean">> = {
    call: (start) => `clean(maze, ${start})`,
    search: ({ clean }, maze, start) => clean(maze, start),
    judge: judgeCleaning,
  };
  const usual = usualMazes().map((maze) => ({ maze, start: maze.entrance }));
  return casesFrom(searching, [
    ...afterSearches([...usual, ...otherStarts()]),
    ...afterSearches(unseenStarts(seed)),
  ]);
}
