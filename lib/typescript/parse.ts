/**
 * A parser of TypeScript. The course needs one to rewrite a learner's code, and to point at its
 * mistakes in two languages.
 *
 * **Idea.** Recursive descent: each rule of the grammar is a function in `grammar/`, which takes
 * tokens from a `Parser` and returns a `Node`. Binary operators share one rule, by precedence
 * climbing. Where one token does not settle which rule applies, as before an arrow function, the
 * parser tries one and goes back; it remembers each failure, so as not to try it again.
 *
 * **Invariant.** A rule starts on its first token and stops just after its last. So a node covers
 * exactly its own text, and its children lie within it, in order, without overlapping: code can be
 * rewritten a node at a time, and the rest copied.
 *
 * **Limits.** It reads what Deno reads in a `.ts` file: a module, with no JSX. It checks no types,
 * and stops at the first error. Of the code that is well formed but forbidden, it refuses what
 * beginners write (`placement.ts`, `scopes.ts`), and leaves the rest to the engine. The call stack
 * bounds how deeply code may nest.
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

/** The tree of a module. Throws a `ParseError`. */
export function parse(source: Source): Node {
  const parser = new Parser(source, GRAMMAR);
  try {
    const item = parser.until([], statement);
    const program = new Node("Program", source, 0, source.text.length, "", { item });
    checkPlacement(program);
    return program;
  } catch (error) {
    const isStackFull = error instanceof RangeError;
    if (!isStackFull) throw error;
    return parser.fail(["this code is nested too deeply", "ce code est trop imbriqué"]);
  }
}
