/**
 * The cases of `possibleMoves` and `nextPosition`.
 *
 * @module
 */
import { gridText } from "../../draw/text.ts";
import { MOVES } from "../../taquin/board.ts";
import * as sheet from "../../taquin/sheet/position.ts";
import { areAlike, beforeAndAfter, contrast, expectValue, leaving, shown } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type OnGrid, onGrid, onShapedGrid, SHAPES, shuffledGrids, unseenGrids } from "./boards.ts";
import { type Answer, expectFields, expectPosition, swapped } from "./position_cases.ts";

/** What h, b, g and d become when rows are taken for columns, and when the tile is moved. */
const TRANSPOSED = "gdhb";
const OPPOSITE = "bhdg";

function usualGrids(): number[][][] {
  return SHAPES.flatMap((shape) => shuffledGrids(shape));
}

function translated(moves: string, letters: string): string {
  return [...moves].map((move) => letters[MOVES.indexOf(move)]).join("");
}

function sorted(moves: string): string {
  return [...moves].sort().join("");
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

function wrongMoves(
  got: string,
  expected: string,
  answersLike: (letters: string) => boolean,
): Mistake {
  const evidence = contrast(shown(expected), shown(got));
  if (answersLike("udlr") || answersLike("hdgb")) return downForD(evidence);
  if (answersLike(TRANSPOSED)) return swapped(evidence);
  if ([OPPOSITE, "bhgd", "hbdg"].some(answersLike)) return opposite(evidence);
  const foreign = [...got].find((letter) => !MOVES.includes(letter));
  if (foreign !== undefined) {
    return new Mistake("not-a-move", [
      `${
        shown(foreign)
      } is not a move. The string holds only h, b, g and d, with nothing between them.`,
      `${
        shown(foreign)
      } n’est pas un coup. La chaîne ne contient que h, b, g et d, sans rien entre eux.`,
    ], evidence);
  }
  const extra = [...got].find((letter) => !expected.includes(letter));
  if (extra !== undefined) {
    return new Mistake(null, [
      `The move ${extra} would take the blank off the grid.`,
      `Le coup ${extra} ferait sortir la case vide de la grille.`,
    ], evidence);
  }
  const absent = [...expected].find((letter) => !got.includes(letter));
  if (absent === undefined) {
    return new Mistake(
      "move-twice",
      ["A move is listed twice.", "Un coup figure deux fois."],
      evidence,
    );
  }
  return new Mistake(null, [
    `The move ${absent} is possible here, and is missing.`,
    `Le coup ${absent} est possible ici, et il manque.`,
  ], evidence);
}

function listingMoves(grids: number[][][], on: OnGrid): Case<Answer<"possibleMoves">>[] {
  const everywhere = shuffledGrids(SHAPES[0]);
  return grids.map((grid) =>
    on("possibleMoves(position)", grid, ({ possibleMoves }, position) => {
      const expected = sheet.possibleMoves(position);
      const got = leaving("position", position, (copy) => possibleMoves(copy));
      if (Array.isArray(got)) {
        throw new Mistake("array-for-string", [
          'The result is an array. Return one string, such as "bd".',
          'Le résultat est un tableau. Renvoyez une seule chaîne, comme "bd".',
        ], contrast(shown(expected), shown(got)));
      }
      if (typeof got !== "string") return expectValue(got, expected);
      if (sorted(got) === sorted(expected)) return;
      const answersLike = (letters: string): boolean =>
        everywhere.map((other) => sheet.startPosition(structuredClone(other))).every((other) =>
          sorted(`${possibleMoves(other)}`) ===
            sorted(translated(sheet.possibleMoves(other), letters))
        );
      throw wrongMoves(got, expected, answersLike);
    })
  );
}

export function possibleMovesCases(seed?: string): Case<Answer<"possibleMoves">>[] {
  return [...listingMoves(usualGrids(), onShapedGrid), ...listingMoves(unseenGrids(seed), onGrid)];
}

function positionText({ grid, blank, solution }: sheet.Position): string {
  const isGrid = Array.isArray(grid) && grid.every(Array.isArray);
  return `${isGrid ? gridText(grid) : shown(grid)}\nblank ${shown(blank)}\nsolution ${
    shown(solution)
  }`;
}

function changedInput(before: sheet.Position, after: sheet.Position, got: sheet.Position): Mistake {
  const evidence = beforeAndAfter(positionText(before), positionText(after));
  if (got === after) {
    return new Mistake("same-object", [
      "nextPosition changed the position that it was given, and returned that very object. Unlike a C struct, an object is not copied by `=` or by being passed: make a new one.",
      "nextPosition a modifié la position reçue, et renvoyé cet objet même. Contrairement à une struct du C, un objet n’est copié ni par `=` ni par un appel : créez-en un nouveau.",
    ], evidence);
  }
  if (areAlike(after.grid, before.grid) || got?.grid === after.grid) {
    const field = (["grid", "blank", "solution"] as const).find((name) =>
      !areAlike(after[name], before[name])
    );
    return new Mistake("input-changed", [
      `nextPosition changed the \`${field}\` of the position that it was given. The new position needs its own.`,
      `nextPosition a modifié le champ \`${field}\` de la position reçue. La nouvelle position doit avoir le sien.`,
    ], evidence);
  }
  const sharesRows = Array.isArray(got?.grid) && got.grid.some((row) => after.grid.includes(row));
  return new Mistake(
    sharesRows ? "shallow-copy" : "input-changed",
    sharesRows
      ? [
        "nextPosition changed the position that it was given. What does copying an array of arrays really copy?",
        "nextPosition a modifié la position reçue. Que copie-t-on vraiment en copiant un tableau de tableaux ?",
      ]
      : [
        "nextPosition wrote in the grid that it was given. Write in the copy alone.",
        "nextPosition a écrit dans la grille reçue. N’écrivez que dans la copie.",
      ],
    evidence,
  );
}

function wrongGrid(got: number[][], before: sheet.Position, move: string): Mistake {
  const expected = sheet.nextPosition(before, move).grid;
  const evidence = contrast(gridText(expected), gridText(got));
  const movesLike = (other: string): boolean =>
    sheet.possibleMoves(before).includes(other) &&
    areAlike(got, sheet.nextPosition(before, other).grid);
  if (movesLike(translated(move, TRANSPOSED))) return swapped(evidence);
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

function staleField(field: "blank" | "solution", expected: unknown, got: unknown): Mistake {
  return new Mistake(`${field}-not-updated`, [
    `The grid is right, but \`${field}\` is still that of the old position.`,
    `La grille est juste, mais \`${field}\` est resté celui de l’ancienne position.`,
  ], contrast(shown(expected), shown(got)));
}

function checkMove(
  { nextPosition }: Answer<"nextPosition">,
  before: sheet.Position,
  move: string,
): void {
  const expected = sheet.nextPosition(before, move);
  const given = structuredClone(before);
  const got = nextPosition(given, move);
  if (!areAlike(given, before)) throw changedInput(before, given, got);
  expectFields(got);
  const isGrid = Array.isArray(got.grid) && got.grid.every(Array.isArray);
  if (isGrid && !areAlike(got.grid, expected.grid)) {
    // Once h has gone right, d going down is no swap of rows and columns.
    const isDown = move === "d" && sheet.possibleMoves(before).includes("b") &&
      areAlike(got.grid, sheet.nextPosition(before, "b").grid);
    if (isDown) throw downForD(contrast(gridText(expected.grid), gridText(got.grid)));
    throw wrongGrid(got.grid, before, move);
  }
  for (const field of ["blank", "solution"] as const) {
    if (isGrid && areAlike(got[field], before[field])) {
      throw staleField(field, expected[field], got[field]);
    }
  }
  if (got.solution === move && before.solution !== "") {
    throw new Mistake("solution-overwritten", [
      "`solution` holds this move alone. It must keep the moves before it.",
      "`solution` ne contient que ce coup. Elle doit garder les précédents.",
    ], contrast(shown(expected.solution), shown(got.solution)));
  }
  expectPosition(got, expected);
}

function playingMoves(grids: number[][][], on: OnGrid): Case<Answer<"nextPosition">>[] {
  return grids.flatMap((grid, i) => {
    const possible = sheet.possibleMoves(sheet.startPosition(grid));
    const solution = "gbd".slice(0, i % 4);
    return [..."hdbg"].filter((move) => possible.includes(move)).map((move) =>
      on<Answer<"nextPosition">>(
        `nextPosition(position, "${move}")`,
        grid,
        (answer, position) => checkMove(answer, { ...position, solution }, move),
      )
    );
  });
}

export function nextPositionCases(seed?: string): Case<Answer<"nextPosition">>[] {
  // From the middle first, where a move in the wrong direction stays on the grid and can be named.
  const usual = [[[1, 2, 3], [4, 0, 5], [6, 7, 8]], ...usualGrids()];
  return [...playingMoves(usual, onShapedGrid), ...playingMoves(unseenGrids(seed), onGrid)];
}
