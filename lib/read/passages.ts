/**
 * Reads tiled mazes: a line of JSON for each, which names its grid and lists its passages.
 *
 * @module
 */
import { InputError, oneOf, quote, refuse, wholeNumber } from "../errors.ts";
import { say } from "../language.ts";
import { checkHasWallCells } from "../maze/checks.ts";
import { cellFor } from "../maze/ends.ts";
import { MAZE_GRIDS } from "../maze/grids.ts";
import { CODES, WALL } from "../maze/maze.ts";
import { NO_ROOM, TiledMaze } from "../maze/tiled/maze.ts";
import { optionName } from "../option_names.ts";
import { titleNotes } from "./left_out.ts";
import { attempt, failure, type Puzzle, type ReadOptions } from "./puzzle.ts";
import { dedent, hasText, type Line } from "./text.ts";

/** No other format names its grid, or has a list of passages. Python prints them in single quotes. */
const SIGNATURE = /grid["']?\s*:\s*["'][a-z]+["']|passages["']?\s*:\s*\[/i;
const JSON_START = /^\s*[{[]/;
/** A comment, the fence of a block of Markdown, or words with no sign of JSON. */
const TITLE = /^(?:# |\/\/|```|\p{L}[^{["]*$)/u;

type Fields = Record<string, unknown>;

function field(fields: Fields, name: string): unknown {
  return fields?.[name] ??
    refuse(`"${name}" is missing: add it`, `il manque "${name}" : ajoutez-le`);
}

/** Takes away the rooms that are not `#` in the rows of a mask. */
function applyMask(maze: TiledMaze, mask: unknown): void {
  const { height, width, cells } = maze;
  const isRow = (row: unknown): boolean => typeof row === "string" && row.length === width;
  const fits = Array.isArray(mask) && mask.length === height && mask.every(isRow);
  if (!fits || !mask.join("").includes("#")) {
    refuse(
      `"mask" must be a list of ${height} texts of ${width} characters, with # for a room`,
      `"mask" doit être une liste de ${height} textes de ${width} caractères, avec # pour une salle`,
    );
  }
  const squares = mask.join("");
  for (let index = 0; index < cells.length; index++) {
    if (squares[index] !== "#") cells[index] = CODES[WALL];
  }
}

/** A passage that goes under a room: that room, and the side that it heads for. */
interface Tunnel {
  readonly pair: number[];
  readonly under: number;
  readonly side: number;
}

/** Opens the doors at both ends of a passage. False if its rooms are not neighbours. */
function dig(maze: TiledMaze, room: number, other: number): boolean {
  const { sides } = maze.tiling;
  let forth = 0;
  while (forth < sides && maze.beside(room, forth) !== other) forth++;
  if (forth === sides) return false;
  let back = 0;
  while (maze.beside(other, back) !== room) back++;
  maze.openDoor(room, forth);
  maze.openDoor(other, back);
  return true;
}

/** The same for a passage that goes under one room of a weave, which is returned with its side. */
function digUnder(maze: TiledMaze, room: number, other: number): Omit<Tunnel, "pair"> | undefined {
  if (maze.tiling.gap === undefined) return undefined;
  for (let side = 0; side < maze.tiling.sides; side++) {
    const under = maze.beside(room, side);
    if (under === NO_ROOM || maze.beside(under, side) !== other) continue;
    maze.openDoor(room, side);
    maze.openDoor(other, maze.opposite(side));
    return { under, side };
  }
  return undefined;
}

function checkTunnel(maze: TiledMaze, { pair, under, side }: Tunnel): void {
  const across = (side + 1) % maze.tiling.sides;
  const isCorridor = maze.doors[under] === ((1 << across) | (1 << maze.opposite(across)));
  if (isCorridor) return;
  const over = maze.rooms().indexOf(under);
  refuse(
    `the passage [${pair}] would go under room ${over}, which is not a straight corridor across it`,
    `le passage [${pair}] passerait sous la salle ${over}, qui n’est pas un couloir droit en travers`,
  );
}

function isNumbered(room: unknown, rooms: Int32Array): boolean {
  return typeof room === "number" && rooms[room] !== undefined;
}

/** The two numbers of a passage. Throws unless each is that of a room. */
function pairOf(passage: unknown, rooms: Int32Array): number[] {
  const isPair = Array.isArray(passage) && passage.length === 2;
  if (isPair && isNumbered(passage[0], rooms) && isNumbered(passage[1], rooms)) return passage;
  const given = quote(JSON.stringify(passage));
  const last = rooms.length - 1;
  refuse(
    `the passage ${given} must be a pair of rooms, such as [0,1], from 0 to ${last}`,
    `le passage ${given} doit être une paire de salles, comme [0,1], de 0 à ${last}`,
  );
}

function refuseStrangers({ grid }: TiledMaze, [one, other]: number[]): never {
  refuse(
    `the passage [${one},${other}] joins rooms ${one} and ${other}, which are not neighbours in this ${grid} grid`,
    `le passage [${one},${other}] relie les salles ${one} et ${other}, qui ne sont pas voisines dans cette grille ${grid}`,
  );
}

function digPassages(maze: TiledMaze, rooms: Int32Array, passages: unknown): void {
  const tunnels: Tunnel[] = [];
  for (const passage of Array.isArray(passages) ? passages : [passages]) {
    const pair = pairOf(passage, rooms);
    const room = rooms[pair[0]];
    const other = rooms[pair[1]];
    if (dig(maze, room, other)) continue;
    const tunnel = digUnder(maze, room, other) ?? refuseStrangers(maze, pair);
    tunnels.push({ ...tunnel, pair });
  }
  for (const tunnel of tunnels) checkTunnel(maze, tunnel);
}

function mazeOf(fields: Fields): TiledMaze {
  const grid = oneOf("grid", `${field(fields, "grid")}`, MAZE_GRIDS);
  const rows = field(fields, "rows") as number;
  const cols = grid === "polar" ? undefined : field(fields, "cols") as number;
  const maze = new TiledMaze({ grid, rows, cols });
  if (fields.mask) applyMask(maze, fields.mask);
  const rooms = maze.rooms();
  if ((fields.rooms ?? rooms.length) !== rooms.length) {
    const given = quote(JSON.stringify(fields.rooms));
    refuse(
      `"rooms" is ${given}, but a ${grid} grid of this size has ${rooms.length}: correct one or the other`,
      `"rooms" vaut ${given}, mais une grille ${grid} de cette taille en a ${rooms.length} : corrigez l’un ou l’autre`,
    );
  }
  digPassages(maze, rooms, field(fields, "passages"));
  const [start, goal] = ["start", "goal"].map((name) =>
    wholeNumber(`"${name}"`, field(fields, name) as number, [0, rooms.length - 1])
  );
  maze.entrance = maze.cellAt(rooms[start]);
  maze.exits = [maze.cellAt(rooms[goal])];
  return maze;
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const why = (error as Error).message;
    refuse(
      `this maze is not valid JSON: ${why}`,
      `ce labyrinthe n’est pas du JSON valide : ${why}`,
    );
  }
}

function puzzleOf(fields: Fields, line: number, options: ReadOptions): Puzzle {
  const maze = mazeOf(fields);
  const { from, to, weights } = options;
  if (weights) checkHasWallCells(maze, optionName("weights"));
  if (from !== undefined) maze.entrance = cellFor(maze, "from", from);
  if (to !== undefined) maze.exits = [cellFor(maze, "to", to)];
  const note = say("read as a list of passages", "lu comme une liste de passages");
  return { kind: "maze", line, maze, notes: [note] };
}

/** The maze of a JSON object, or those of a list of them, which starts on `line`. */
export function readPassages(text: string, line: number, options: ReadOptions): Puzzle[] {
  try {
    const all = [parsed(text)].flat() as Fields[];
    return all.map((fields) => attempt(line, () => puzzleOf(fields, line, options)));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return [failure(new InputError(error.message, line))];
  }
}

/** The lines of each value of a text. One starts or ends at a brace that is not indented. */
function valuesIn(lines: readonly Line[]): Line[][] {
  if (lines[0].text.startsWith("[")) return [[...lines]];
  const values: Line[][] = [];
  let isOpen = false;
  for (const line of lines) {
    if (!isOpen || line.text.startsWith("{")) values.push([]);
    values.at(-1)!.push(line);
    isOpen = !line.text.endsWith("}") || /^\s/.test(line.text);
  }
  return values;
}

/** Reads a text of tiled mazes, and returns undefined for any other. All but titles must be JSON. */
export function readTiledMazes(lines: readonly Line[], options: ReadOptions): Puzzle[] | undefined {
  if (!lines.some(({ text }) => JSON_START.test(text))) return undefined;
  const isTitle = ({ text }: Line): boolean => TITLE.test(text);
  const body = lines.filter((line) => hasText(line) && !isTitle(line));
  if (!body.some(({ text }) => SIGNATURE.test(text))) return undefined;
  const puzzles = valuesIn(dedent(body)).flatMap((value) =>
    readPassages(value.map(({ text }) => text).join("\n"), value[0].number, options)
  );
  const first = puzzles.find((puzzle) => puzzle.kind === "maze");
  first?.notes.push(...titleNotes(lines.filter(isTitle), first.line));
  return puzzles;
}
