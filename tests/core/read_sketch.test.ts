import { generateMaze, InputError, readMaze, readPuzzles, solveMaze } from "../../mod.ts";
import { assertEquals, assertStringIncludes, assertThrows } from "../support/assert.ts";

const lengthOf = (text: string, options = {}) => solveMaze(readMaze(text, options)).length;

/** The wall, the floor, the start and the goal. */
const STYLES = [
  ["##", "  ", "  ", "  "],
  ["██", "  ", "S ", " E"],
  ["[]", "  ", "SS", "EE"],
  ["##", "..", "S.", "E."],
  ["🧱", "  ", "🐭", "🧀"],
  ["🧱", " ", "S", "E"],
  ["🌲", "🟫", "👩🏽‍🚀", "🇫🇷"],
  ["🧱,", "🟩,", "🐭,", "🧀,"],
  ["⬜", "⬛", "⬛", "⬛"],
  ["░", " ", "S", "E"],
];

Deno.test("a maze keeps its length in wide cells, in emoji and with light walls", () => {
  for (let seed = 0; seed < 8; seed++) {
    const maze = generateMaze({ rows: 4 + seed % 3, cols: 5, seed });
    for (const [wall, floor, start, goal] of STYLES) {
      const cells = String(maze).split("\n").map((row) =>
        [...row.padEnd(maze.width)].map((one) => one === "#" ? wall : floor)
      );
      cells[maze.entrance[0]][maze.entrance[1]] = start;
      cells[maze.exit[0]][maze.exit[1]] = goal;
      const text = cells.map((row) => row.join("")).join("\n");
      assertEquals(lengthOf(text), solveMaze(maze).length, text);
    }
  }
});

/** The length that each choice of a refusal gives, when its options are passed. */
function lengthsOffered(text: string) {
  const { message } = assertThrows(() => readMaze(text), InputError, "in several ways");
  return message.split("; or ").map((choice) => {
    const given = [...choice.matchAll(/`(\w+): ([^`]+)`/g)];
    return lengthOf(text, Object.fromEntries(given.map(([, name, is]) => [name, JSON.parse(is)])));
  });
}

Deno.test("a doubt that changes the answer is refused, with the options of each reading", () => {
  assertEquals(lengthsOffered("#######\n#S X E#\n#  X  #\n#######"), [4, null]);
  assertEquals(lengthsOffered("#######\n#S * E#\n#  *  #\n#     #\n#######"), [4, 8]);
  assertEquals(lengthsOffered("#######\n#D..F.#\n#####S#\n#######"), [2, 5]);
  assertEquals(lengthsOffered("########\n##S   E \n########"), [2, 4]);
  assertEquals(lengthsOffered("🧱🧱🧱🧱🧱\n🧱S🔥E🧱\n🧱.🔥.🧱\n🧱...🧱\n🧱🧱🧱🧱🧱"), [2, 6]);
});

Deno.test("a doubt that changes nothing, a drawn path and an item are no obstacle", () => {
  assertEquals(lengthOf("#######\n#S   E#\n# XXX #\n#######"), 4);
  assertEquals(lengthOf("#######\n#S***E#\n#     #\n#######"), 4);
  assertEquals(lengthOf("#######\n#S D E#\n#     #\n#######"), 4);
  assertEquals(lengthOf("🎉🎉\n## ##\n#   #\n## ##\n✅"), 2);
  assertEquals(lengthOf("+---+---+---+\n| S   *   E |\n+---+---+---+"), 4);
});

Deno.test("notes and options speak of emoji as they are written", () => {
  const [puzzle] = readPuzzles("🧱🐭🧱🧱\n🧱🟩🟩🧱\n🧱🟩🟩🧱\n🧱🧱🧀🧱", { walls: "🧱" });
  assertStringIncludes(`${"notes" in puzzle && puzzle.notes}`, '"🧱" for walls,from 0,1 ("🐭")');
});

Deno.test("a line or a column that could be the maze's is never dropped", () => {
  assertEquals(lengthOf("S  #\n## #\n\n   E"), 6);
  assertThrows(() => readMaze("wwwww\nwScEw\nwcccw\nwwwww\nww"), InputError, "looks like a row");
  assertThrows(() => readMaze("  S \n### \n  E "), InputError, "may be floor");
  assertThrows(() => readMaze("     \nS # E\n  ## "), InputError, "may be floor");
  assertEquals(lengthOf(".....\nS.#.E\n..##."), 6);
  assertEquals(lengthOf("S # E\n  ##"), null);
});

Deno.test("an open field keeps its rows of spaces, and its few obstacles", () => {
  assertEquals(lengthOf("S  \n*  \n   \n   \n * \n *E"), 7);
  assertEquals(lengthsOffered("🐭🟫🌲\n🟫🟫🟫\n🌲🟫🧀"), [null, 4]);
  assertEquals(lengthsOffered("🐭🟫🟫\n🟫🟫🟫\n🟫🟫🧀"), [null, 4]);
  assertThrows(() => readMaze(" █ █ \n   █ \n   █ "), InputError, "may be floor");
  assertThrows(() => readMaze("#####\n#S#E#\n#\t#\t#\n#   #\n#####"), InputError, "the tab");
});
