/**
 * A slip of the pen: one small change that makes a wrong answer pass every case.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import type { Node } from "../../typescript/tree.ts";
import { Mistake } from "../exercise.ts";
import { repairsOf, type Slip, type SlipKind } from "./edits.ts";
import type { Experiments } from "./experiments.ts";
import { snippet } from "./snippet.ts";

/** What is said of the code at fault. It names the kind of change, never the change. */
const EXPLANATIONS: Readonly<Record<SlipKind, (code: string, around: string) => Text>> = {
  "off-by-one": (_, around) => [`${around} is off by one.`, `${around} est décalé d’une unité.`],
  "wrong-comparison": (code) => [
    `The comparison ${code} is the wrong way round.`,
    `La comparaison ${code} est à l’envers.`,
  ],
  "wrong-operator": (code) => [
    `The operator of ${code} is not the right one.`,
    `L’opérateur de ${code} n’est pas le bon.`,
  ],
  "wrong-condition": (code) => [
    `The condition ${code} says the opposite of what you need.`,
    `La condition ${code} dit le contraire de ce qu’il vous faut.`,
  ],
  "wrong-result": (code) => [`This ${code} is the wrong way round.`, `Ce ${code} est à l’envers.`],
  "swapped-values": (code) => [
    `Two values are swapped in ${code}.`,
    `Deux valeurs sont inversées dans ${code}.`,
  ],
  "wrong-variable": (code, around) => [
    `In ${around}, ${code} is not the one that you need.`,
    `Dans ${around}, ce n’est pas ${code} qu’il vous faut.`,
  ],
  "wrong-order": (code) => [
    `${code} comes too soon: order matters here.`,
    `${code} vient trop tôt : ici, l’ordre compte.`,
  ],
  "extra-statement": (code) => [`${code} does harm here.`, `${code} est de trop ici.`],
};

/** The first slip whose mending makes the answer pass. */
export function findSlip(experiments: Experiments): Slip | undefined {
  for (const { slip, edits } of repairsOf(experiments.entry.program.main)) {
    if (experiments.isSpent) return undefined;
    if (experiments.try(edits) === "all") return slip;
  }
  return undefined;
}

/** A lone name or number says little: it is quoted with the expression around it. */
function snippetAround(node: Node): string {
  return snippet(node.is("Name", "Identifier", "Number") ? node.parent! : node);
}

/** A slip, as the mistake itself. */
export function slipMistake({ kind, node }: Slip, evidence: string): Mistake {
  const explanation = EXPLANATIONS[kind](snippet(node), snippetAround(node));
  return new Mistake(kind, explanation, evidence).at(node);
}

/** A slip, as a pointer under another explanation. */
export function slipClue({ node }: Slip): string {
  const code = snippetAround(node);
  return say(
    `One small change would be enough: look at ${code}, line ${node.line}.`,
    `Une petite retouche suffirait : regardez ${code}, ligne ${node.line}.`,
  );
}
