/**
 * Films of a search of the taquin, on any board: it may have no solution, or be too far from it.
 *
 * @module
 */
import type { Outcome } from "../../lib/course/check/outcome.ts";
import { filmOf } from "../../lib/course/film/film.ts";
import { TreeScene } from "../../lib/course/film/tree_scene.ts";
import type { Search } from "../../lib/course/testing/answers.ts";
import { type Judgement, judgeMoves, MAX_POSITIONS, whyTooLong } from "../../lib/course/truth.ts";
import { firstLine } from "../../lib/course/workspace/wording.ts";
import { boardPicture, solutionPlayer } from "../../lib/draw/board.ts";
import type { Board } from "../../lib/taquin/board.ts";
import { startPosition } from "../../lib/taquin/sheet/position.ts";
import { sheetTools } from "../../lib/taquin/sheet/tree_search.ts";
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

/** The sheet's tools, which stop the session once they have made too many positions. */
function limitedTools({ sandbox }: Session): ReturnType<typeof sheetTools> {
  const tools = sheetTools();
  const { nextPosition } = tools;
  let made = 0;
  tools.nextPosition = (position, move) => {
    made++;
    if (made > MAX_POSITIONS) throw sandbox.meter.close("memory");
    return nextPosition(position, move);
  };
  return tools;
}

/** The film of a search that fails its check. That was on another board, which is left unsaid. */
function failedSearch(session: Session, failure: Outcome): Shown {
  const headline = note({ ...failure, message: firstLine(failure.message) });
  return stacked(headline, filmOf(session.recorder, { captions: credit(session), failure: {} }));
}

/** Runs a search. If it is at fault, returns what to show for that. */
function runSearch(board: Board, search: Search): Searched | { shown: Shown } {
  const session = new Session();
  const written = STAND_INS.get(search) ?? search;
  const start = startPosition(board.grid);
  const tools = limitedTools(session);
  session.openFilm(new TreeScene(start, tools));
  const result = session.run(() => mine(written as Search)(start, tools));
  const truth = solveTaquin(board, { timeLimit: ENGINE_SECONDS });
  if ("value" in result) {
    const judgement = judgeMoves(result.value, truth);
    const sign = judgement.status === "wrong" ? "✗ " : "";
    return { session, judgement, captions: [sign + judgement.text, ...credit(session)] };
  }
  if (!wasCutShort(result.error)) return { shown: troubled(session, result) };
  const hasVisitedSet = written.name === "solveWithVisited";
  const checkedAs = hasVisitedSet ? written.name : "solve";
  const failure = failureOf(checkedAs, written, session.authors.get(written.name));
  if (failure) return { shown: failedSearch(session, failure) };
  return { session, captions: [whyTooLong(truth, hasVisitedSet), ...credit(session)] };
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
  if (moves === null) return boardPicture(board, { captions });
  return solutionPlayer(board, moves, { captions });
}
