// ONE MORE MOVE
//
// Write `concat`, which returns `solution` with `move` after it: "gb" and "d" give "gbd".
//
// Check: deno task exercises concat
// Stuck: deno task exercises hint concat

// UN COUP DE PLUS
//
// Écrivez `concat`, qui renvoie `solution` suivie de `move` : "gb" et "d" donnent "gbd".

import { todo } from "../../lib/course/kit.ts";

export function concat(solution: string, move: string): string {
  return todo(solution, move);
}
