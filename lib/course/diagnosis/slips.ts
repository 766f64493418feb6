/**
 * A slip of the pen: one small change that makes a wrong answer pass every case.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import type { Node } from "../../typescript/tree.ts";
import { Mistake } from "../exercise.ts";
import { repairsOf, type Slip, type SlipKind } from "./edits.ts";
import { code } from "./habit.ts";
import type { Workshop } from "./workshop.ts";

/** What is said of the code at fault. It names the kind of change, never the change. */
const VERDICTS: Readonly<Record<SlipKind, (it: string, around: string) => Text>> = {
  "off-by-one": (_, around) => [`${around} is off by one.`, `${around} est décalé d’une unité.`],
  "wrong-comparison": (it) => [
    `The comparison ${it} is the wrong way round.`,
    `La comparaison ${it} est à l’envers.`,
  ],
  "wrong-operator": (
    it,
  ) => [`The operator of ${it} is not the right one.`, `L’opérateur de ${it} n’est pas le bon.`],
  "wrong-condition": (it) => [
    `The condition ${it} says the opposite of what you need.`,
    `La condition ${it} dit le contraire de ce qu’il vous faut.`,
  ],
  "wrong-result": (it) => [`This ${it} is the wrong way round.`, `Ce ${it} est à l’envers.`],
  "swapped-values": (
    it,
  ) => [`Two values are swapped in ${it}.`, `Deux valeurs sont inversées dans ${it}.`],
  "wrong-variable": (it, around) => [
    `In ${around}, ${it} is not the one that you need.`,
    `Dans ${around}, ce n’est pas ${it} qu’il vous faut.`,
  ],
  "wrong-order": (
    it,
  ) => [`${it} comes too soon: order matters here.`, `${it} vient trop tôt : ici, l’ordre compte.`],
  "extra-statement": (it) => [`${it} does harm here.`, `${it} est de trop ici.`],
};

/** The first slip whose mending makes the answer pass. */
export function findSlip(workshop: Workshop): Slip | undefined {
  for (const { slip, edits } of repairsOf(workshop.entry.program.main)) {
    if (workshop.isSpent) return undefined;
    if (workshop.try(edits) === "all") return slip;
  }
  return undefined;
}

/** A lone name or number says little: it is quoted with the expression around it. */
function setting(node: Node): Node {
  if (node.is("Name")) return node.parent!;
  return node.is("Identifier", "Number") ? node.parent! : node;
}

/** A slip, as the mistake itself. */
export function slipMistake({ kind, node }: Slip, evidence: string): Mistake {
  return new Mistake(kind, VERDICTS[kind](code(node), code(setting(node))), evidence).at(node);
}

/** A slip, as a pointer under another explanation. */
export function slipClue({ node }: Slip): string {
  return say(
    `One small change would be enough: look at ${code(setting(node))}, line ${node.line}.`,
    `Une petite retouche suffirait : regardez ${code(setting(node))}, ligne ${node.line}.`,
  );
}
