/**
 * The installed command: `dedale solve …` and `dedale generate …`.
 *
 * @module
 */
import { generateCommand } from "./generate/command.ts";
import { solveCommand } from "./solve/command.ts";
import { print, run } from "./support/terminal.ts";

const HELP = `Dédale solves and makes taquins (sliding puzzles) and mazes.

  dedale solve [FILE | - | BOARD] [options]     "solve" may be left out
  dedale generate maze|taquin [options]

Each has its own --help, where "deno task" stands for "dedale".

Examples:
  dedale 867/254/301
  dedale generate maze --rows 8 --cols 20 | dedale solve -`;

await run((args) => {
  if (args[0] === "--help" || args[0] === "-h") return print(HELP), 0;
  if (args[0] === "generate") return generateCommand(args.slice(1));
  return solveCommand(args.slice(args[0] === "solve" ? 1 : 0));
});
