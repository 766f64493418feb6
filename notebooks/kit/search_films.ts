/**
 * Films of a search of the taquin, on any board: it may have no solution, or be too far from it.
 *
 * @module
 */
import { filmOf } from "../../lib/course/film/film.ts";
import { TreeScene } from "../../lib/course/film/tree_scene.ts";
import type { Search } from "../../lib/course/testing/answers.ts";
import { type Judgement, judgeMoves, MAX_POSITIONS, whyTooLong } from "../../lib/course/truth.ts";
import { boardPicture, solutionPlayer } from "../../lib/draw/board.ts";
import { say } from "../../lib/language.ts";

import type { Board } from "../../lib/taquin/board.ts";
import { startPosition } from "../../lib/taquin/sheet/position.ts";
import { sheetTools } from "../../lib/taquin/sheet/search.ts";
import { solveTaquin } from "../../lib/taquin/solve.ts";
import { failureOf, wasCutShort } from "./blame.ts";
import { troubled } from "./films.ts";
import { credit, mine, STAND_INS } from "./mine.ts";
import { note, type Shown, stacked } from "./note.ts";
import { Session } from "./session.ts";

/** The seconds that the engine gets, to tell how far a board is from the goal. */
const ENGINE_SECONDS = 1;

/** A search that ended, or that was stopped through no fault of its own. */
interface Searched {
  readonly session: Session;
  readonly judgement?: Judgement;
  readonly captions: string[];
}

/** Runs a search. If it is at fault, returns what to show for that. */
function runSearch(board: Board, search: Search): Searched | { shown: Shown } {
  const session = new Session();
  const own = STAND_INS.get(search) ?? search;
  const start = startPosition(board.grid);
  const tools = sheetTools();
  const { nextPosition } = tools;
  let made = 0;
  tools.nextPosition = (position, move) => {
    made++;
    if (made > MAX_POSITIONS) throw session.sandbox.meter.close("memory");
    return nextPosition(position, move);
  };
  session.recorder.show(new TreeScene(start, tools));
  session.recorder.caption(say("at the start", "au départ"));
  const result = session.run(() => mine(own as Search)(start, tools));
  const truth = solveTaquin(board, { timeLimit: ENGINE_SECONDS });
  if ("value" in result) {
    const judgement = judgeMoves(result.value, truth);
    const sign = judgement.status === "wrong" ? "✗ " : "";
    return { session, judgement, captions: [sign + judgement.text, ...credit(session)] };
  }
  if (!wasCutShort(result.error)) return { shown: troubled(session, result) };
  const author = session.authors.get(own.name);
  const name = own.name === "solveWithVisited" ? own.name : "solve";
  const failure = author === "reference" ? undefined : failureOf(name, own, author === "file");
  if (failure === undefined) {
    return { session, captions: [whyTooLong(truth, name !== "solve"), ...credit(session)] };
  }
  // Its check names the mistake, on a case that is not this board.
  const headline = { ...failure, message: failure.message.split("\n")[0] };
  return {
    shown: stacked(
      note(headline),
      filmOf(session.recorder, { captions: credit(session), failure: {} }),
    ),
  };
}

/** Plays the tree that `search` grows from `board`. */
export function filmTree(board: Board, search: Search): Shown {
  const searched = runSearch(board, search);
  return "shown" in searched ? searched.shown : filmOf(searched.session.recorder, searched);
}

/** Plays the moves that `search` returns for `board`. If they are wrong, it plays the search. */
export function filmSolution(board: Board, search: Search): Shown {
  const searched = runSearch(board, search);
  if ("shown" in searched) return searched.shown;
  const { session, judgement, captions } = searched;
  if (judgement?.status === "wrong") return filmOf(session.recorder, { captions, failure: {} });
  const moves = judgement?.moves ?? null;
  return moves === null
    ? boardPicture(board, { captions })
    : solutionPlayer(board, moves, { captions });
}
