/**
 * The rules of the trade: what every right answer of a family keeps to, such as "a cell is marked
 * before it is left". A family's tools watch for them as the code runs. To break one fails no case,
 * but when a case does fail, the first line that broke one is the likeliest cause.
 *
 * @module
 */
import type { Text } from "../language.ts";
import type { Meter } from "../runner/meter.ts";
import type { Node } from "../typescript/tree.ts";
import { Mistake } from "./exercise.ts";

/** A rule of the trade, and what is said to whoever breaks it. */
export interface TradeRule {
  readonly diagnosis: string;
  readonly explanation: Text;
  /** Whether it is seen only later, so that the line that is running is not the one at fault. */
  readonly isSeenLate?: boolean;
}

const firstBreaches = new WeakMap<Meter, Mistake>();

/** The statement that is running. */
export function runningLine(meter: Meter): Node | undefined {
  return meter.frame?.at.node;
}

/** Notes that the code at `node` has broken a rule, unless one is already broken in this case. */
export function noteBreach(meter: Meter, rule: TradeRule, node = runningLine(meter)): void {
  if (firstBreaches.has(meter)) return;
  const breach = new Mistake(rule.diagnosis, rule.explanation);
  firstBreaches.set(meter, rule.isSeenLate ? breach : breach.at(node));
}

/** The first breach since the last one was taken. */
export function takeBreach(meter: Meter): Mistake | undefined {
  const breach = firstBreaches.get(meter);
  firstBreaches.delete(meter);
  return breach;
}
