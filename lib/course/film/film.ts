/**
 * From a run of a learner's code to its film.
 *
 * The runner reports each call, line and return to a `Recorder`, which makes a step of it. At each
 * step, a `Scene` draws the variables over what the code works on: a maze, a queue, a heap, boards or
 * a map. The page then holds every step, and runs none of the learner's code. The other words, such
 * as figure and player, are defined in `draw/draw.ts`.
 *
 * @module
 */
import { debuggerFigure } from "../../draw/debugger.ts";
import { isPlayable } from "../../draw/maze_player.ts";
import type { Figure } from "../../draw/picture.ts";
import { thousands } from "../../draw/text.ts";
import { say } from "../../language.ts";
import { Maze } from "../../maze/maze.ts";
import type { Budget } from "../../runner/meter.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import type { Tools } from "../../taquin/sheet/tree_search.ts";
import { type Host, TimeUp, wasStarved } from "../check/host.ts";
import type { Replay } from "../check/outcome.ts";
import { CASE_BUDGET, Run } from "../check/run.ts";
import { watchedBehind } from "../priority/shared/watched.ts";
import { MazeScene } from "./maze_scene.ts";
import type { Failed } from "./misstep.ts";
import { Recorder } from "./recorder.ts";
import { RouteScene } from "./route_scene.ts";
import type { Scene } from "./scene.ts";
import { TreeScene } from "./tree_scene.ts";
import {
  boardsScene,
  gridIn,
  heapScene,
  isGuardedQueue,
  isHeapCall,
  queueScene,
} from "./value_scenes.ts";
import { hasFields } from "./variables.ts";

/** The scene for a call with these arguments, if they can be drawn. */
export function sceneFor(parameters: readonly unknown[]): Scene | undefined {
  const [first, second] = parameters;
  if (first instanceof Maze) return isPlayable(first) ? new MazeScene(first) : undefined;
  const queue = parameters.find(isGuardedQueue);
  if (queue) return queueScene(queue);
  if (isHeapCall(parameters)) return heapScene(first as unknown[]);
  const problem = watchedBehind(first);
  if (problem?.routeMap) return new RouteScene(problem.routeMap, problem.notes);
  if (!gridIn(first)) return undefined;
  const isSearch = hasFields(second, "nextPosition");
  return isSearch ? new TreeScene(first as Position, second as Tools) : boardsScene();
}

/** How a film ends, and what it says. */
export interface Ending {
  readonly heading?: string;
  readonly captions: readonly string[];
  /** How the code failed. The film then opens at the first step that went wrong. */
  readonly failure?: Failed;
  /** Whether to draw the depth of the recursion over time. */
  readonly depths?: boolean;
  /** Its maze to play by hand, which its page offers too. */
  game?(): Figure;
}

/** The film of what `recorder` has followed. */
export function filmOf(recorder: Recorder, ending: Ending): Figure {
  const { heading, captions, failure, depths, game } = ending;
  const { recording, opening } = recorder.end(failure);
  const steps = thousands(recording.steps.length - 1);
  const cut = say(
    `The film is cut at ${steps} steps; the code went further.`,
    `Le film est coupé à ${steps} étapes ; le code est allé plus loin.`,
  );
  const showsDepths = depths || recorder.deepest > 1;
  return debuggerFigure(recording, {
    scene: recorder.scene?.drawings(),
    heading,
    game,
    captions: recorder.isCut ? [...captions, cut] : captions,
    opening,
    isCut: recorder.isCut,
    deepest: showsDepths ? Math.max(1, recorder.deepest) : undefined,
  });
}

/** Which case a replay is, and how many there are to choose from. */
export function caseCaption({ entry, testCase }: Replay): string {
  const cases = entry.exercise!.cases(entry.seed);
  const number = cases.indexOf(testCase) + 1;
  if (number === 0) return say("A case made as small as can be.", "Un cas réduit au plus petit.");
  return say(`Case ${number} of ${cases.length}.`, `Cas ${number} sur ${cases.length}.`);
}

/** Code that is known not to end only repeats itself: a short film, and a short run, show as much. */
const ENDLESS_STEPS = 1000;
const ENDLESS_BUDGET: Budget = { ...CASE_BUDGET, steps: 50_000 };

/**
 * Runs a case again, traced, and records the answer's first call. If the code is endless, that is the
 * first call that is too long to be filmed whole.
 */
export async function recordCase(
  replay: Replay,
  host: Host,
): Promise<{ recorder: Recorder; failure?: Failed }> {
  const { entry, testCase, mistake, blamed, isEndless } = replay;
  const { program } = entry;
  const traced = { ...entry, program: program.with(program.main.source, { traced: true }) };
  let isFirst = true;
  const around = (parameters: readonly unknown[], call: () => unknown): unknown => {
    const isWanted = isFirst || (isEndless && !recorder.isCut && !run.meter.fault);
    if (!isWanted) return call();
    isFirst = false;
    recorder = blankRecorder();
    const scene = sceneFor(parameters) ?? (testCase.buildsQueue ? queueScene() : undefined);
    if (scene) recorder.show(scene);
    recorder.start();
    try {
      return call();
    } finally {
      recorder.stop();
    }
  };
  const run = new Run({ ...traced, around }, isEndless ? ENDLESS_BUDGET : CASE_BUDGET);
  const blankRecorder = (): Recorder =>
    new Recorder(run.sandbox, isEndless ? ENDLESS_STEPS : undefined);
  let recorder = blankRecorder();
  let place: Failed["place"];
  try {
    await host.guard(() => run.load());
    place = host.guard(() => run.try([testCase]))?.place;
  } catch (error) {
    if (wasStarved(error)) return recordCase(replay, host);
    if (!(error instanceof TimeUp)) throw error;
  } finally {
    run.sandbox.close();
  }
  const failure = mistake ? { place, blamed, isEndless, cells: mistake.cells } : undefined;
  return { recorder, failure };
}

/** The film of a case. */
export async function filmCase(
  replay: Replay,
  host: Host,
  captions: readonly string[] = [],
): Promise<Figure> {
  const { recorder, failure } = await recordCase(replay, host);
  const [heading] = replay.testCase.given.split("\n");
  return filmOf(recorder, { heading, captions, failure });
}
