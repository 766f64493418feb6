// One board and one maze, written in every way that the readers take.
export const BOARD = "4 1 3/7 0 5/8 2 6";

export const BOARDS: Record<string, string> = {
  "rows on lines": "4 1 3\n7 0 5\n8 2 6",
  "slashes": "413/705/826",
  "runs on lines": "413\n705\n826",
  "runs with a space": "413\n7 5\n826",
  "semicolons between rows": "4,1,3; 7,0,5; 8,2,6",
  "semicolons between tiles": "4;1;3;7;0;5;8;2;6",
  "a run of digits": "413705826",
  "one line": "4 1 3 7 x 5 8 2 6",
  "an index in front": "12. 4 1 3 7 0 5 8 2 6",
  "a bare index in front": "12 4 1 3 7 0 5 8 2 6",
  "tabs and a title": "Départ du TP 2\n\n4\t1\t3\n7\t.\t5\n8\t2\t6",
  "dashes": "4-1-3\n7-_-5\n8-2-6",
  "spaced dashes": "4 - 1 - 3\n7 - 0 - 5\n8 - 2 - 6",
  "a lone dash": "4 1 3\n7 - 5\n8 2 6",
  "a gap in columns": "4 1 3\n7   5\n8 2 6",
  "a nested list": "[[4, 1, 3], [7, None, 5], [8, 2, 6]]",
  "a flat tuple": "(4, 1, 3, 7, 0, 5, 8, 2, 6)",
  "indented JSON": JSON.stringify([[4, 1, 3], [7, null, 5], [8, 2, 6]], null, 2),
  "C braces": "int grille[3][3] = {\n  {4, 1, 3}, // top\n  {7, 0, 5},\n  {8, 2, 6}\n};",
  "a drawn box":
    "+---+---+---+\n| 4 | 1 | 3 |\n+---+---+---+\n| 7 |   | 5 |\n+---+---+---+\n| 8 | 2 | 6 |\n+---+---+---+",
  "a fine box": "┌───┬───┬───┐\n│ 4 │ 1 │ 3 │\n│ 7 │   │ 5 │\n│ 8 │ 2 │ 6 │\n└───┴───┴───┘",
  "a size line": "3\n4 1 3\n7 0 5\n8 2 6",
  "two sizes": "3x3\n4 1 3 7 0 5 8 2 6",
  "comments": "#########\n# a board\n#########\n4 1 3 # top\n7 0 5\n8 2 6",
  "a spreadsheet": ';"4";"1";"3";\n;"7";;"5";\n;"8";"2";"6";\n;;;;',
  "NumPy": "4 1 3\n7 0 5\n8 2 6".replace(/\d/g, "$&.000000e+00"),
  "a heading": "A,B,C\n4,1,3\n7,NaN,5\n8,2,6",
  "runs on one line": "413 705 826",
  "decimals": "4.0,1.0,3.0\n7.0,0.0,5.0\n8.0,2.0,6.0",
};

export const MAZE = "# #####\n#   # #\n### # #\n#      \n#######";
const ROWS = MAZE.split("\n");
/** The end of the last row but one, where the exit is. */
const AFTER_EXIT = /(?=\n#+$)/;
const EXIT = / (?=\n#+$)/;

/** The maze with the first character of `pair` at its entrance, and the second at its exit. */
function lettered(pair: string) {
  return MAZE.replace(" ", pair[0]).replace(EXIT, pair[1]);
}

/** The rows of a maze with 1 for walls and 0 for floors, and `separator` between the cells. */
function tableRows(text: string, separator: string) {
  const bits = text.replaceAll("#", "1").replaceAll(" ", "0");
  return bits.split("\n").map((row) => [...row].join(separator));
}

function table(text: string, separator: string) {
  return tableRows(text, separator).join("\n");
}

/** The maze as a list of lists, with `between` from one row to the next. */
function nested(separator: string, between: string) {
  return `[[${tableRows(MAZE, separator).join(`]${between}[`)}]]`;
}

const USUAL_PAIRS = ["SE", "SG", "SF", "AB", "DA", "se"];
const NUMBERED_ROWS = tableRows(MAZE, ",").map((row, i) => `${i},${row}`);
const AS_OBJECT = { name: "mine", start: [0, 1], end: [3, 6], grid: JSON.parse(nested(",", ",")) };

export const MAZES: Record<string, string> = {
  "the sheet's characters": MAZE,
  "the sheet's labels": ` E\n n\n t\n r\n e\n e\n${MAZE.replace(AFTER_EXIT, "Sortie")}`,
  "a search's marks": "#O#####\n#OOO#?#\n###O#?#\n#@@OOOO\n#######",
  "a title": `Labyrinthe n° 3\n---------------\n${MAZE}\nfin`,
  "a comment and a size": `# my maze\n5 7\n${MAZE}`,
  "dots": MAZE.replaceAll(" ", "."),
  "blocks": MAZE.replaceAll("#", "█"),
  "squares": MAZE.replaceAll("#", "⬛").replaceAll(" ", "⬜"),
  "stars": MAZE.replaceAll("#", "*"),
  "crosses": MAZE.replaceAll("#", "X"),
  ...Object.fromEntries(USUAL_PAIRS.map((pair) => [`the letters ${pair}`, lettered(pair)])),
  "a start alone": lettered("S "),
  "a Pacman layout": lettered("P.").replaceAll("#", "%"),
  "a table with commas": table(MAZE, ", "),
  "a table with letters": table(lettered("SF"), ";"),
  "a table with spaces": table(MAZE, " "),
  "a table with 2 and 3": table(lettered("23"), "\t"),
  "runs of 0 and 1": table(MAZE, ""),
  "a nested list": nested(", ", ",\n "),
  "a spreadsheet of #": lettered("SE").split("\n").map((row) =>
    [...row].map((cell) => cell.trim()).join(";")
  ).join("\n"),
  "a list on one line": nested(",", ","),
  "spaced characters": MAZE.replaceAll(" ", ".").replace(/.(?=.)/g, "$& "),
  "any two letters": lettered("KZ"),
  "two arrows": lettered("→→"),
  "any walls and floor": lettered("SE").replaceAll("#", "m").replaceAll(" ", "c"),
  "0 for the walls": MAZE.replaceAll("#", "0").replaceAll(" ", "1"),
  "an item on the floor": lettered("SE").replace("#   #", "# $ #"),
  "a header with the legend": `5x7* o12\n${lettered("12").replaceAll("#", "*")}`,
  "a header with the ends": `5 7 0 1 3 6\n${MAZE.replaceAll("#", "X").replaceAll(" ", "_")}`,
  "a table under its size": `5 7\n${table(MAZE, " ")}`,
  "a Markdown fence": `\`\`\`csv\n${table(MAZE, ",")}\n\`\`\``,
  "quoted cells": table(MAZE, ",").replace(/\d/g, '"$&"'),
  "quoted rows": JSON.stringify(ROWS, null, 1),
  "a long string": `maze = """\n${MAZE}\n"""`,
  "indented JSON": JSON.stringify(AS_OBJECT, null, 2),
  "C braces": `int maze[5][7] = {\n{${tableRows(MAZE, ", ").join("}, // a row\n{")}}\n};`,
  "NumPy's printing": nested(" ", "\n ").replace(/\d/g, "$&."),
  "pandas' labels": [",0,1,2,3,4,5,6", ...NUMBERED_ROWS].join("\n"),
  "posts and walls": "+   +---+---+\n|       |   |\n+---+   +   +\n|            \n+---+---+---+",
  "narrow posts": "+ +-+-+\n|   | |\n+-+ + +\n|      \n+-+-+-+",
};

export const MAP = "type octile\nheight 3\nwidth 4\nmap\n..T.\n.@@.\n...G";
export const SCENARIO =
  "version 1\n0\tmaps/own.map\t4\t3\t1\t0\t3\t0\t8\n0\tmaps/own.map\t4\t3\t0\t1\t1\t2\t1.41421";
export const DUNGEONS = "2 2 3\nS.#\n#.#\n\n###\n#.E\n\n1 1 3\nS#E\n\n0 0 0";
export const MICROMOUSE =
  "o---o---o---o\n| G       G |\no   o---o   o\n|       | S |\no---o---o---o";
