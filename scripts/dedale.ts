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

Each has its own --help, where you type "dedale" for "deno task".

Examples:
  dedale 867/254/301
  dedale generate maze --rows 8 --cols 20 | dedale solve -`;

await run((args) => {
  const [first, ...rest] = args;
  if (first === "--help" || first === "-h") {
    print(HELP);
    return 0;
  }
  if (first === "generate") return generateCommand(rest);
  return solveCommand(first === "solve" ? rest : args);
});
