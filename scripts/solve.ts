/**
 * Solves taquins and mazes. See `--help`.
 *
 * @module
 */
import { solveCommand } from "./solve/command.ts";
import { run } from "./support/terminal.ts";

await run(solveCommand);
