/**
 * The reference answers to the questions that ask for no code.
 *
 * @module
 */

/** No function calls itself, even through another: all the repeating is done by loops. */
export function whichIsRecursive(): string {
  return "d";
}

/** The first leaves a hall of pillars. The second is Aldous and Broder's random walk. */
export function whatTheyBuild(): string {
  return "b";
}

/** It returns the first path that it meets. That is the shortest only if there is no other. */
export function whenIsItShortest(): string {
  return "c";
}
