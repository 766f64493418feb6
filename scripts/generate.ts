/**
 * Makes a taquin or a maze. See `--help`.
 *
 * @module
 */
import { generateCommand } from "./generate/command.ts";
import { run } from "./support/terminal.ts";

await run(generateCommand);
