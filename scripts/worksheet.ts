/**
 * Lays puzzles out for printing, with their key. See `--help`.
 *
 * @module
 */
import { run } from "./support/terminal.ts";
import { worksheetCommand } from "./worksheet/command.ts";

await run(worksheetCommand);
