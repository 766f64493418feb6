/**
 * The rules of the trade, for a heap: no entry is lost or taken apart, no child is smaller than its
 * parent, and a call follows one branch.
 *
 * @module
 */
import { heapTreeText } from "../../../draw/heap.ts";
import { thousands } from "../../../draw/text.ts";
import type { Meter } from "../../../runner/meter.ts";
import type { Node } from "../../../typescript/tree.ts";
import { expectReturn, gotOnly, shown } from "../../evidence.ts";
import { Mistake } from "../../exercise.ts";
import { noteBreach, runningLine, type TradeRule } from "../../trade.ts";
import { type Heap, parentOf } from "./heaps.ts";

const NO_SUCH_PLACE: TradeRule = {
  diagnosis: "written-outside-heap",
  explanation: [
    "Your code writes at an index that is not in the heap. An index is a whole number from 0 to `heap.length - 1`: the root has no parent, and an entry may have no child.",
    "Votre code écrit à un indice qui n’est pas dans le tas. Un indice est un entier de 0 à `heap.length - 1` : la racine n’a pas de parent, et une entrée peut ne pas avoir d’enfant.",
  ],
};

/** No walk along a branch reads the array nearly so often. No scan of a large heap stays under it. */
const MAX_READS = 400;

/** An entry as a text, whatever it has become. */
export function nameOf(entry: unknown): string {
  const { item, priority } = Object(entry);
  return typeof priority === "number" ? `${item}: ${priority}` : "?";
}

/** A heap that is lent to an answer for one call, and then judged. */
export class WatchedHeap {
  /** What the answer is given. */
  readonly view: Heap;
  /** For each entry, the last line that wrote another over it. */
  readonly #overwriters = new Map<string, Node | undefined>();
  #reads = 0;
  /** The line that was running when the reads became too many. */
  #scan: Node | undefined;

  constructor(readonly heap: Heap, readonly meter: Meter) {
    this.view = new Proxy(heap, {
      get: (_, key) => {
        this.#reads++;
        if (this.#reads === MAX_READS) this.#scan = runningLine(meter);
        return Reflect.get(heap, key);
      },
      set: (_, key, value) => {
        this.#noteWrite(key);
        return Reflect.set(heap, key, value);
      },
    });
  }

  #noteWrite(key: string | symbol): void {
    const { heap, meter } = this;
    // To write just past the end is to push.
    const isPlace = key in heap || key === `${heap.length}`;
    if (!isPlace) noteBreach(meter, NO_SUCH_PLACE);
    this.#overwriters.set(nameOf(Reflect.get(heap, key)), runningLine(meter));
  }

  /** Throws unless it is now a heap of the entries `expected`, and became so in few steps. */
  expect(expected: Heap): void {
    const mistake = this.#wrongEntries(expected) ?? this.#disorder() ?? this.#slowness();
    if (mistake) throw mistake;
  }

  #wrongEntries(expected: Heap): Mistake | undefined {
    // One write at a wild index makes an array of a billion holes.
    const entries = this.heap.slice(0, expected.length + 2);
    const names = new Set(entries.map(nameOf));
    const lost = expected.find((entry) => !names.has(nameOf(entry)));
    if (lost === undefined && this.heap.length === expected.length) return undefined;
    const evidence = gotOnly(heapTreeText(entries));
    const overwriter = lost && this.#overwriters.get(nameOf(lost));
    if (overwriter) {
      return new Mistake("entry-overwritten", [
        `The entry of priority ${lost.priority} is lost: another is written over it, and nothing puts it back in the array.`,
        `L’entrée de priorité ${lost.priority} est perdue : une autre l’écrase, et rien ne la remet dans le tableau.`,
      ], evidence).at(overwriter);
    }
    if (lost) {
      return new Mistake(null, [
        `The entry ${shown(lost)} should be in the array that you were given, and is not.`,
        `L’entrée ${shown(lost)} devrait être dans le tableau reçu, et n’y est pas.`,
      ], evidence);
    }
    return new Mistake(null, [
      `The length of the array should now be ${expected.length}, and is ${this.heap.length}.`,
      `La longueur du tableau devrait maintenant être ${expected.length}, et vaut ${this.heap.length}.`,
    ], evidence);
  }

  #disorder(): Mistake | undefined {
    const { heap } = this;
    const index = heap.findIndex((one, i) => i > 0 && one.priority < heap[parentOf(i)].priority);
    if (index < 0) return undefined;
    const { priority } = heap[index];
    const parent = heap[parentOf(index)].priority;
    return new Mistake(null, [
      `This is no longer a heap: ${priority}, at index ${index}, is smaller than its parent, ${parent}.`,
      `Ce n’est plus un tas : ${priority}, à l’indice ${index}, est plus petit que son parent, ${parent}.`,
    ], gotOnly(heapTreeText(heap)));
  }

  #slowness(): Mistake | undefined {
    const isLarge = this.heap.length > MAX_READS;
    if (!isLarge || this.#reads <= MAX_READS) return undefined;
    const count = thousands(this.#reads);
    return new Mistake("not-logarithmic", [
      `This one call read the array ${count} times. To sort it, go through it or shift it takes as long as the heap is large: follow only one branch of the tree.`,
      `Ce seul appel a lu le tableau ${count} fois. Le trier, le parcourir ou le décaler prend d’autant plus de temps que le tas est grand : suivez une seule branche de l’arbre.`,
    ]).at(this.#scan);
  }
}

/** The entries that must remain once `got` is removed. Throws unless it is a smallest one. */
export function remainderAfter(got: unknown, before: Heap): Heap {
  expectReturn(got);
  const index = before.findIndex((entry) => nameOf(entry) === nameOf(got));
  if (before[index]?.priority === before[0].priority) return before.toSpliced(index, 1);
  throw new Mistake(null, [
    `The result should be the entry at the root, ${shown(before[0])}, and is ${shown(got)}.`,
    `Le résultat devrait être l’entrée de la racine, ${shown(before[0])}, et vaut ${shown(got)}.`,
  ]);
}
