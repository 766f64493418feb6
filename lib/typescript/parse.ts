/**
 * A parser of TypeScript, by recursive descent. It reads what Deno reads in a `.ts` file, and checks
 * no types. Where one token does not settle which rule applies, as before an arrow function, it
 * tries one and goes back.
 *
 * @module
 */
import { parameters } from "./grammar/functions.ts";
import { expression, sequence } from "./grammar/operators.ts";
import { block, statement } from "./grammar/statements.ts";
import { binding, chain } from "./grammar/values.ts";
import { type Grammar, Parser } from "./parser.ts";
import { checkPlacement } from "./placement.ts";
import type { Source } from "./source.ts";
import { Node } from "./tree.ts";

const GRAMMAR: Grammar = { statement, block, sequence, expression, chain, binding, parameters };

/** The tree of a module, in time proportional to its length. Throws a `ParseError`. */
export function parse(source: Source): Node {
  const parser = new Parser(source, GRAMMAR);
  try {
    const item = parser.until([], statement);
    const program = new Node("Program", source, 0, source.text.length, "", { item });
    checkPlacement(program);
    return program;
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
    return parser.fail(["this code is nested too deeply", "ce code est trop imbriqué"]);
  }
}
