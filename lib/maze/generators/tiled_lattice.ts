import { CODES, EMPTY } from "../maze.ts";
import { NO_ROOM, type TiledMaze } from "../tiled/maze.ts";
import { DONE, Lattice, NEW, OUTSIDE } from "./lattice.ts";

/** The lattice of a tiled maze, whose neighbours are looked up once and kept in a table. */
export class TiledLattice extends Lattice {
  readonly state: Uint8Array;
  readonly sides: number;
  readonly rooms: Int32Array;
  readonly middle: number;
  readonly next: Lattice["next"];
  readonly #maze: TiledMaze;
  /** At `room * sides + direction`: the next room, or the last index of `state`, which is outside. */
  readonly #table: Int32Array;

  /** `crossings` are rooms to leave out: those on either side of one are then neighbours. */
  constructor(maze: TiledMaze, crossings: readonly number[] = []) {
    super();
    const all = maze.rooms();
    this.state = new Uint8Array(maze.cells.length + 1);
    for (let i = 0; i < all.length; i++) this.state[all[i]] = NEW;
    for (const room of crossings) this.state[room] = OUTSIDE;
    this.sides = maze.tiling.sides;
    this.rooms = crossings.length > 0 ? all.filter((room) => this.state[room] === NEW) : all;
    // The centre of a grid of rings is its first room.
    const centre = maze.tiling.lengthOf ? 0 : maze.index([maze.height >> 1, maze.width >> 1]);
    this.middle = this.rooms.find((room) => room >= centre) ?? this.rooms[0];
    this.#maze = maze;
    const { sides } = this;
    const table = new Int32Array(maze.cells.length * sides);
    this.#table = table;
    this.next = (room, direction) => table[room * sides + direction];
    for (let i = 0; i < this.rooms.length; i++) this.#lookAround(this.rooms[i]);
  }

  enter(room: number): void {
    this.state[room] = DONE;
    this.#maze.put(room, CODES[EMPTY]);
  }

  open(room: number, direction: number): void {
    const other = this.next(room, direction);
    let back = 0;
    while (this.next(other, back) !== room) back++;
    this.#maze.openDoor(room, direction);
    this.#maze.openDoor(other, back);
  }

  isOpen(room: number, direction: number): boolean {
    return this.#maze.hasDoor(room, direction);
  }

  #lookAround(room: number): void {
    const { state, sides } = this;
    for (let side = 0; side < sides; side++) {
      let next = this.#maze.beside(room, side);
      if (next === NO_ROOM) next = state.length - 1;
      else if (state[next] === OUTSIDE) next = this.#maze.beside(next, side);
      this.#table[room * sides + side] = next;
    }
  }
}
