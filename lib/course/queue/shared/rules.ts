/**
 * The rules of the trade, for a linked queue. Right code breaks them for a moment, between two
 * assignments, so they are looked at when the call is over. Each names the link that breaks it.
 *
 * @module
 */
import { chain } from "../../../draw/queue.ts";
import type { Text } from "../../../language.ts";
import type { GuardedQueue, QueueCell } from "../../../queue/links.ts";
import { shown } from "../../evidence.ts";
import type { TradeRule } from "../../trade.ts";
import { lastWrite, type Link } from "./watched.ts";

/** The end of the queue at which the links start. */
export type Start = "tail" | "head";

/** A queue of anything. */
export type AnyQueue = GuardedQueue<unknown>;

/** What a queue should hold, from its head to its tail, and which way its links should run. */
export interface Contents {
  readonly values: readonly unknown[];
  readonly start: Start;
}

/** A rule that a link breaks. */
export interface Breach extends TradeRule {
  readonly link: Link;
  /** Whether the line that wrote the link may be right, and be misled by a test or a loop. */
  readonly mayBeMisled?: boolean;
}

type Rule = (queue: AnyQueue, contents: Contents) => Breach | undefined;

const ENDS = ["head", "tail"] as const;

function otherEnd(start: Start): Start {
  return start === "tail" ? "head" : "tail";
}

/** The cells that either end leads to, up to a little past where the links should stop. */
function reached(queue: AnyQueue, { values }: Contents): QueueCell<unknown>[] {
  return ENDS.flatMap((end) => chain(queue[end], values.length + 2));
}

function isPointer(value: unknown): boolean {
  return value === null || (typeof value === "object" && "state" in value);
}

const linksHoldCells: Rule = (queue, contents) => {
  const ends = ENDS.map((end): Link => [queue, end]);
  const nexts = reached(queue, contents).map((cell): Link => [cell, "next"]);
  const link = [...ends, ...nexts].find((one) => !isPointer(Reflect.get(...one)));
  if (link === undefined) return undefined;
  const got = shown(Reflect.get(...link));
  return {
    link,
    diagnosis: "not-a-pointer",
    explanation: [
      `\`${link[1]}\` must point at a cell \`{ state, next }\`, or be null. It is ${got}.`,
      `\`${
        link[1]
      }\` doit désigner une cellule \`{ state, next }\`, ou valoir null. Il vaut ${got}.`,
    ],
  };
};

const noSelfLink: Rule = (queue, contents) => {
  const cell = reached(queue, contents).find((one) => one.next === one);
  return cell && {
    link: [cell, "next"],
    diagnosis: "self-link",
    explanation: [
      "A cell links to itself. When its `next` was set, both sides of the `=` already named that same cell.",
      "Une cellule mène à elle-même. Quand son `next` a été affecté, les deux côtés du `=` désignaient déjà cette même cellule.",
    ],
  };
};

const emptyHasNoEnd: Rule = (queue, { values }) => {
  const end = ENDS.find((name) => values.length === 0 && queue[name] !== null);
  return end && {
    link: [queue, end],
    mayBeMisled: true,
    diagnosis: `${end}-left-set`,
    explanation: [
      `The queue should now be empty, but \`${end}\` still points at a cell. In an empty queue, \`head\` and \`tail\` are both null.`,
      `La file devrait maintenant être vide, mais \`${end}\` désigne encore une cellule. Dans une file vide, \`head\` et \`tail\` valent tous deux null.`,
    ],
  };
};

const bothEndsAreSet: Rule = (queue, { values }) => {
  const unset = ENDS.filter((name) => values.length > 0 && queue[name] === null);
  const [end] = unset;
  return end && {
    link: [queue, end],
    mayBeMisled: true,
    diagnosis: unset.length === 1 ? "pointer-not-set" : "queue-emptied",
    explanation: [
      `The queue should not be empty, yet \`${end}\` is null. As long as there is a cell, even one alone, \`head\` and \`tail\` both point at a cell.`,
      `La file ne devrait pas être vide, mais \`${end}\` vaut null. Tant qu’il y a une cellule, même seule, \`head\` et \`tail\` désignent chacun une cellule.`,
    ],
  };
};

const endsAreInPlace: Rule = (queue, { values }) => {
  const wanted = { head: values[0], tail: values.at(-1) };
  const end = ENDS.find((name) => queue[name]?.state !== wanted[name]);
  if (end === undefined) return undefined;
  const link: Link = [queue, end];
  const got = shown(queue[end]!.state);
  const en = `\`${end}\` should point at the cell of ${shown(wanted[end])}, not at that of ${got}.`;
  const fr = `\`${end}\` devrait désigner la cellule de ${shown(wanted[end])}, et non de ${got}.`;
  const write = lastWrite(link);
  const wasRight = Object(write?.original).state === wanted[end];
  if (!wasRight) {
    const explanation: Text = write ? [en, fr] : [
      `${en} No line that ran has moved it there.`,
      `${fr} Aucune des lignes exécutées ne l’y a placé.`,
    ];
    return { link, mayBeMisled: true, diagnosis: "end-misplaced", explanation };
  }
  return {
    link,
    diagnosis: "end-moved",
    explanation: [
      `${en} It was right before the call, and must not move here. If you need to walk along the links, use a variable of your own.`,
      `${fr} Il était correct avant l’appel, et ne doit pas bouger ici. S’il vous faut suivre les liens, prenez une variable à vous.`,
    ],
  };
};

const noCellIsLost: Rule = (queue, { values, start }) => {
  const route = start === "head" ? values : values.toReversed();
  const cells = chain(queue[start], route.length);
  const lost = route.findIndex((value, i) => i >= cells.length || cells[i].state !== value);
  if (lost < 0) return undefined;
  const from = shown(route[lost - 1]);
  const to = shown(route[lost]);
  return {
    link: [cells[lost - 1], "next"],
    diagnosis: "cells-lost",
    explanation: [
      `The \`next\` of the cell of ${from} should point at the cell of ${to}. Without that link, you cannot go from \`${start}\` through every cell.`,
      `Le \`next\` de la cellule de ${from} devrait désigner la cellule de ${to}. Sans ce lien, on ne peut plus passer par toutes les cellules depuis \`${start}\`.`,
    ],
  };
};

const linksStopAtTheEnd: Rule = (queue, { values, start }) => {
  const end = otherEnd(start);
  const last = chain(queue[start], values.length).at(-1);
  if (last === undefined || last.next === null) return undefined;
  return {
    link: [last, "next"],
    diagnosis: "dangling-link",
    explanation: [
      `The links must stop at \`${end}\`, but the \`next\` of that cell still points at a cell. It should be null.`,
      `Les liens doivent s’arrêter à \`${end}\`, mais le \`next\` de cette cellule en désigne encore une. Il devrait valoir null.`,
    ],
  };
};

const noCellIsCopied: Rule = (queue, { values, start }) => {
  const end = otherEnd(start);
  const last = chain(queue[start], values.length).at(-1) ?? null;
  if (last === queue[end]) return undefined;
  return {
    link: [queue, end],
    diagnosis: "copied-cell",
    explanation: [
      `This looks right, but \`${end}\` and the links lead to two different cells that hold the same value. Each \`{ … }\` makes a new cell: make it once, and keep it in a variable.`,
      `Cela semble juste, mais \`${end}\` et les liens mènent à deux cellules différentes, de même valeur. Chaque \`{ … }\` crée une cellule : créez-la une seule fois, et gardez-la dans une variable.`,
    ],
  };
};

/** Each counts on those before it. A queue that keeps them all is right. */
const RULES = [
  linksHoldCells,
  noSelfLink,
  emptyHasNoEnd,
  bothEndsAreSet,
  endsAreInPlace,
  noCellIsLost,
  linksStopAtTheEnd,
  noCellIsCopied,
];

/** The first rule that `queue` breaks, if it is wrong. */
export function firstBreach(queue: AnyQueue, contents: Contents): Breach | undefined {
  for (const rule of RULES) {
    const breach = rule(queue, contents);
    if (breach) return breach;
  }
  return undefined;
}
