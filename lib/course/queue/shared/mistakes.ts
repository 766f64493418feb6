/**
 * The wrong ideas that several of the queue's exercises meet. Each gives them its own programs.
 *
 * @module
 */

import type { TradeRule } from "../../trade.ts";
import type { Start } from "./rules.ts";

export const STACK: TradeRule = {
  diagnosis: "stack-not-queue",
  explanation: [
    "The two ends are mixed up, so the last to arrive would leave first. Values join a queue at `tail`, and the next to leave is at `head`.",
    "Les deux bouts sont confondus : le dernier arrivé partirait le premier. On entre dans une file par `tail`, et le prochain à sortir est en `head`.",
  ],
};

export const FALSY_STATE: TradeRule = {
  diagnosis: "falsy-state",
  explanation: [
    'This is right on letters, but a cell may also hold 0, "" or null, which a test takes for false. Test whether there is a cell, and not what it holds.',
    'C’est juste sur des lettres, mais une cellule peut aussi contenir 0, "" ou null, qu’un test prend pour faux. Testez s’il y a une cellule, et non ce qu’elle contient.',
  ],
};

/** For code that takes the links to run the other way than from `start`. */
export function reversedFrom(start: Start): TradeRule {
  const end = start === "tail" ? "head" : "tail";
  return {
    diagnosis: "links-reversed",
    explanation: [
      `Your code takes the links the wrong way round. In this exercise they run from \`${start}\` to \`${end}\`, so the \`next\` of \`${end}\` is always null.`,
      `Votre code prend les liens à l’envers. Dans cet exercice, ils vont de \`${start}\` vers \`${end}\` : le \`next\` de \`${end}\` vaut donc toujours null.`,
    ],
  };
}
