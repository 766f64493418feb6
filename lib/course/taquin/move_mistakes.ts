/**
 * The mistakes of `possibleMoves` and `nextPosition`.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { MOVES } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import type { Position } from "../../taquin/sheet/position.ts";
import { areAlike, beforeAndAfter, contrast, shown } from "../evidence.ts";
import { Mistake, type Reason } from "../exercise.ts";
import { type Grid, SHAPES, shuffledGrids } from "./shared/boards.ts";
import { FIELDS, rowsForColumns } from "./shared/positions.ts";

/** Wrong readings of the four letters: what h, b, g and d have each become. */
const ENGLISH = "udlr";
const D_FOR_DOWN = "hdgb";
const TRANSPOSED = "gdhb";
const OPPOSITE = "bhdg";
const UP_DOWN_EXCHANGED = "bhgd";
const LEFT_RIGHT_EXCHANGED = "hbdg";

/** What `moves` become under one of these readings. */
function translated(moves: string, reading: string): string {
  return [...moves].map((move) => reading[MOVES.indexOf(move)]).join("");
}

/** Whether two strings have the same letters, in any order. */
export function areSameMoves(a: string, b: string): boolean {
  return [...a].sort().join("") === [...b].sort().join("");
}

/** Whether a value can be drawn as a grid. */
export function isGrid(value: unknown): boolean {
  return Array.isArray(value) && value.every(Array.isArray);
}

function downForD(evidence: string): Mistake {
  return new Mistake("english-letters", [
    "The letters are French: h is up, b down, g left, and d is right (droite), not down.",
    "Les lettres sont h (haut), b (bas), g (gauche) et d (droite, et non down).",
  ], evidence);
}

function opposite(evidence: string): Mistake {
  return new Mistake("opposite-moves", [
    "This move goes the opposite way. The letter says where the blank goes, and row 0 is at the top.",
    "Ce coup va dans le sens opposé. La lettre dit où va la case vide, et la ligne 0 est en haut.",
  ], evidence);
}

/** Whether `possibleMoves` follows `reading` wherever the blank of the sheet's grid is. */
function follows(possibleMoves: typeof sheet.possibleMoves, reading: string): boolean {
  return shuffledGrids(SHAPES[0]).every((grid) => {
    const position = sheet.startPosition(grid);
    const got = `${possibleMoves(position)}`;
    return areSameMoves(got, translated(sheet.possibleMoves(position), reading));
  });
}

/** Why `possibleMoves` gave the moves `got`, and not those `expected`. */
export function wrongMoves(
  possibleMoves: typeof sheet.possibleMoves,
  got: string,
  expected: string,
): Mistake {
  const evidence = contrast(shown(expected), shown(got));
  const isFollowed = (reading: string): boolean => follows(possibleMoves, reading);
  if ([ENGLISH, D_FOR_DOWN].some(isFollowed)) return downForD(evidence);
  if (isFollowed(TRANSPOSED)) return rowsForColumns(evidence);
  if ([OPPOSITE, UP_DOWN_EXCHANGED, LEFT_RIGHT_EXCHANGED].some(isFollowed)) {
    return opposite(evidence);
  }
  return new Mistake(...wrongLetter(got, expected), evidence);
}

/** The first letter that is too many, or else missing. */
function wrongLetter(got: string, expected: string): Reason {
  const foreign = [...got].find((letter) => !MOVES.includes(letter));
  if (foreign !== undefined) {
    const letter = shown(foreign);
    return ["not-a-move", [
      `${letter} is not a move. The string holds only h, b, g and d, with nothing between them.`,
      `${letter} n’est pas un coup. La chaîne ne contient que h, b, g et d, sans rien entre eux.`,
    ]];
  }
  const extra = [...got].find((letter) => !expected.includes(letter));
  if (extra !== undefined) {
    return [null, [
      `The move ${extra} would take the blank off the grid.`,
      `Le coup ${extra} ferait sortir la case vide de la grille.`,
    ]];
  }
  const absent = [...expected].find((letter) => !got.includes(letter));
  if (absent !== undefined) {
    return [null, [
      `The move ${absent} is possible here, and is missing.`,
      `Le coup ${absent} est possible ici, et il manque.`,
    ]];
  }
  return ["move-twice", ["A move is listed twice.", "Un coup figure deux fois."]];
}

function positionText({ grid, blank, solution }: Position): string {
  const drawn = isGrid(grid) ? gridText(grid) : shown(grid);
  return `${drawn}\nblank ${shown(blank)}\nsolution ${shown(solution)}`;
}

/** Why `nextPosition`, which returned `got`, changed its argument from `before` to `after`. */
export function changedInput(before: Position, after: Position, got: Position): Mistake {
  const evidence = beforeAndAfter(positionText(before), positionText(after));
  if (got === after) {
    return new Mistake("same-object", [
      "nextPosition changed the position that it was given, and returned that very object. Unlike a C struct, an object is not copied by `=` or by being passed: make a new one.",
      "nextPosition a modifié la position reçue, et renvoyé cet objet même. Contrairement à une struct du C, un objet n’est copié ni par `=` ni par un appel : créez-en un nouveau.",
    ], evidence);
  }
  if (areAlike(after.grid, before.grid) || got?.grid === after.grid) {
    const field = FIELDS.find((name) => !areAlike(after[name], before[name]));
    return new Mistake("input-changed", [
      `nextPosition changed the \`${field}\` of the position that it was given. The new position needs its own.`,
      `nextPosition a modifié le champ \`${field}\` de la position reçue. La nouvelle position doit avoir le sien.`,
    ], evidence);
  }
  const sharesRows = Array.isArray(got?.grid) && got.grid.some((row) => after.grid.includes(row));
  if (sharesRows) {
    return new Mistake("shallow-copy", [
      "nextPosition changed the position that it was given. What does copying an array of arrays really copy?",
      "nextPosition a modifié la position reçue. Que copie-t-on vraiment en copiant un tableau de tableaux ?",
    ], evidence);
  }
  return new Mistake("input-changed", [
    "nextPosition wrote in the grid that it was given. Write in the copy alone.",
    "nextPosition a écrit dans la grille reçue. N’écrivez que dans la copie.",
  ], evidence);
}

/** Why `nextPosition` gave the grid `got` for `move`. */
export function wrongGrid(got: Grid, before: Position, move: string): Mistake {
  const expected = sheet.nextPosition(before, move).grid;
  const evidence = contrast(gridText(expected), gridText(got));
  const movesLike = (other: string): boolean =>
    sheet.possibleMoves(before).includes(other) &&
    areAlike(got, sheet.nextPosition(before, other).grid);
  // The cases try h before d. Once h has been right, d going down is no swap of rows and columns.
  if (move === "d" && movesLike("b")) return downForD(evidence);
  if (movesLike(translated(move, TRANSPOSED))) return rowsForColumns(evidence);
  if (movesLike(translated(move, OPPOSITE))) return opposite(evidence);
  const tiles = got.flat();
  const lost = before.grid.flat().find((tile) => !tiles.includes(tile));
  if (lost !== undefined && tiles.length === before.grid.flat().length) {
    return new Mistake("tile-lost", [
      `The ${lost} has been overwritten. The blank and the tile must change places: read a cell before you write in it.`,
      `Le ${lost} a été écrasé. La case vide et le jeton doivent s’échanger : lisez une case avant d’y écrire.`,
    ], evidence);
  }
  return new Mistake(null, [
    "The grid is not right. The letter says where the blank goes; it changes places with the tile that is there.",
    "La grille n’est pas la bonne. La lettre dit où va la case vide ; elle s’échange avec le jeton qui s’y trouve.",
  ], evidence);
}

/** A field of the new position that was left as it was in the old. */
export function staleField(field: "blank" | "solution", expected: unknown, got: unknown): Mistake {
  return new Mistake(`${field}-not-updated`, [
    `The grid is right, but \`${field}\` is still that of the old position.`,
    `La grille est juste, mais \`${field}\` est resté celui de l’ancienne position.`,
  ], contrast(shown(expected), shown(got)));
}
