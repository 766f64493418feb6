/**
 * The pictures of a taquin: a board, the film of a solution, and a board to play by hand.
 *
 * @module
 */
import { say } from "../language.ts";
import { type Board, MOVES } from "../taquin/board.ts";
import { canReach, goalBoard } from "../taquin/goal.ts";
import { boardDrawing, loopedDrawing, MARGIN, sideOf } from "./board_drawing.ts";
import type { Meaning } from "./legend.ts";
import * as directionsPage from "./page/directions.ts";
import * as slidePage from "./page/slide.ts";
import * as tilesPage from "./page/tiles.ts";
import type { TilesData } from "./page/tiles.ts";
import * as gamePage from "./page/tiles_game.ts";
import type { TilesGameData } from "./page/tiles_game.ts";
import { Figure, type Parts, tooLargeToPlay } from "./picture.ts";
import type { Panel } from "./svg.ts";
import { gridText, NO_BREAK, thousands, unbroken } from "./text.ts";
import { type Letters, lettersKey, spelt } from "./words.ts";

/** How to show a board. Tiles that are where `goal` has them are coloured. */
export interface BoardStyle extends Pick<Parts, "heading" | "captions"> {
  readonly goal?: Board;
  readonly letters?: Letters;
}

/** Past this many moves, an image shows the start and does not move. */
const MAX_LOOPED_MOVES = 120;
/** A caption spells at most this many moves. */
const MAX_WRITTEN_MOVES = 400;
/** A board with more tiles than this gets no player. */
const MAX_PLAYED_TILES = 2500;
/** The static image of a solution shows at most this many boards. */
const MAX_BOARDS = 32;
/** It shows fewer if they would have more tiles than this in all, but always the first and last. */
const MAX_TILES = 600;
/** The most pixels that the side of a tile takes there. */
const STILL_TILE_SIDE = 40;
/** The title of one of its boards spells at most this many moves. */
const MAX_TITLE_MOVES = 8;
/** The text that stands for a board lists its tiles up to this many. */
const MAX_LISTED_TILES = 25;

/** A space that follows no comma: the first and the last of `h up, b down`. */
const SPACE_INSIDE_ITEM = /(?<!,) /g;
/** An attribute by which a script finds a shape, such as ` data-tile="5"`. */
const SCRIPT_HOOK = / data-\w+="\d*"/g;

function boardParts(board: Board, { goal = goalBoard(board), ...style }: BoardStyle): Parts {
  const shape = `${board.rows}×${board.cols}`;
  const tiles = board.tiles.length <= MAX_LISTED_TILES ? `, ${board}` : "";
  return {
    ...style,
    alt: say(`A ${shape} taquin${tiles}`, `Un taquin ${shape}${tiles}`),
    text: gridText(board.grid),
    legend: [{ colour: "marked", shape: "square", text: say("in its place", "à sa place") }],
    panels: () => [{ drawing: boardDrawing(board, goal) }],
  };
}

function tilesDataOf(
  board: Board,
  { goal = goalBoard(board), letters = "hbgd" }: BoardStyle,
): TilesData {
  return {
    tiles: board.tiles,
    goal: goal.tiles,
    cols: board.cols,
    side: sideOf(board),
    margin: MARGIN,
    letters,
  };
}

/** What the letters mean. No line ends between a letter and its meaning. */
function notation(letters: Letters): string {
  return lettersKey(letters).replace(SPACE_INSIDE_ITEM, NO_BREAK);
}

/** The first moves of a solution, after what their letters mean. */
function movesCaption(moves: string, letters: Letters): string {
  const key = notation(letters);
  const title = say(`Moves of the blank (${key}):`, `Coups de la case vide (${key}) :`);
  const written = spelt(moves.slice(0, MAX_WRITTEN_MOVES), letters);
  const rest = moves.length > MAX_WRITTEN_MOVES ? "…" : "";
  return `${title} ${written}${rest}`;
}

/** A board, beside its goal if that is not the usual one. */
export function boardPicture(board: Board, style: BoardStyle = {}): Figure {
  const { goal } = style;
  const parts = boardParts(board, style);
  if (goal === undefined || goal.equals(goalBoard(board))) return new Figure(parts);
  const panels = (): Panel[] => [
    { title: say("start", "départ"), drawing: boardDrawing(board, goal) },
    { title: say("goal", "but"), drawing: boardDrawing(goal, goal) },
  ];
  return new Figure({ ...parts, panels });
}

/** The boards along a solution: all of them, or some at even intervals, each under its move. */
function boardsAlong(board: Board, goal: Board, moves: string, letters: Letters): Panel[] {
  const boardsThatFit = Math.floor(MAX_TILES / board.tiles.length);
  const mostBoards = Math.max(2, Math.min(MAX_BOARDS, boardsThatFit));
  const stride = Math.ceil(moves.length / (mostBoards - 1));
  const side = Math.min(sideOf(board), STILL_TILE_SIDE);
  const panels = [{ title: say("start", "départ"), drawing: boardDrawing(board, goal, side) }];
  let now = board;
  for (let done = 0; done < moves.length; done += stride) {
    const played = moves.slice(done, done + stride);
    now = now.play(played);
    const number = thousands(done + played.length);
    const title = played.length <= MAX_TITLE_MOVES
      ? `${number}. ${spelt(played, letters)}`
      : say(`move ${number}`, `coup ${number}`);
    panels.push({ title, drawing: boardDrawing(now, goal, side) });
  }
  return panels;
}

/** The player of moves on a board. Throws at an impossible move. */
export function solutionPlayer(board: Board, moves: string, style: BoardStyle = {}): Figure {
  const { goal = goalBoard(board), letters = "hbgd", captions = [] } = style;
  board.play(moves); // Only to check them.
  const written = movesCaption(moves, letters);
  const isShort = moves.length <= MAX_LOOPED_MOVES && board.tiles.length <= MAX_TILES;
  const parts: Parts = {
    ...boardParts(board, style),
    captions: moves === "" ? captions : [...captions, written],
    panels: (medium) =>
      medium === "screen" && isShort
        ? [{ drawing: loopedDrawing(board, goal, moves) }]
        : boardsAlong(board, goal, moves, letters),
  };
  if (board.tiles.length > MAX_PLAYED_TILES) {
    return new Figure({ ...parts, notice: tooLargeToPlay() });
  }
  const digits = moves.replace(/./g, (move) => `${MOVES.indexOf(move)}`);
  const player = {
    panels: [{ drawing: boardDrawing(board, goal) }],
    steps: moves.length,
    view: tilesPage.tilesFilm,
    data: { ...tilesDataOf(board, style), moves: digits },
    modules: [tilesPage, directionsPage],
  };
  return new Figure({ ...parts, player });
}

function gameWords(): TilesGameData["words"] {
  return {
    invite: say(
      "Click or swipe a tile, or move the blank with the arrow keys.",
      "Cliquez sur un jeton, faites-le glisser, ou déplacez la case vide avec les flèches.",
    ),
    move: say("move", "coup"),
    playing: unbroken(say("Moves: {count} {trail}", "{moves} : {trail}")),
    won: unbroken(say("Solved! Moves: {count} {trail}", "Gagné en {moves} : {trail}")),
    finished: unbroken(
      say("Finished for you in {moves}: {trail}", "Terminé pour vous en {moves} : {trail}"),
    ),
    already: say("This board starts solved.", "Ce taquin est résolu dès le départ."),
    hint: say("Hint: slide tile", "Indice : faites glisser le jeton"),
    impossible: say(
      "This board has no solution: no moves lead to the goal.",
      "Ce taquin n’a pas de solution : aucun coup ne mène au but.",
    ),
  };
}

/** A board to play by hand, beside its goal. */
export function boardGame(board: Board, style: BoardStyle = {}): Figure {
  const { goal = goalBoard(board), letters = "hbgd" } = style;
  const parts = boardParts(board, style);
  if (board.tiles.length > MAX_PLAYED_TILES) {
    return new Figure({ ...parts, notice: tooLargeToPlay() });
  }
  const data: TilesGameData = {
    ...tilesDataOf(board, style),
    isSolvable: canReach(board, goal),
    words: gameWords(),
  };
  const target = boardDrawing(goal, goal);
  // The goal's tiles never move, and must not be taken for the game's.
  const panels = [
    { drawing: boardDrawing(board, goal) },
    {
      title: say("goal", "but"),
      drawing: { ...target, body: target.body.replace(SCRIPT_HOOK, "") },
    },
  ];
  const modules = [gamePage, tilesPage, slidePage, directionsPage];
  const hint: Meaning = {
    colour: "fault",
    shape: "frame",
    text: say("hint", "indice"),
    isLive: true,
  };
  return new Figure({
    ...parts,
    legend: [...parts.legend!, hint],
    captions: [
      say(
        `The blank's moves are written down as: ${notation(letters)}.`,
        `Les coups de la case vide se notent ainsi : ${notation(letters)}.`,
      ),
    ],
    player: { panels, steps: null, view: gamePage.tilesGame, data, modules },
  });
}
