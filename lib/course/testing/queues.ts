/**
 * The queues on which a learner's tests are tried: a right one, and ten that each have one flaw.
 *
 * @module
 */
import type { Text } from "../../language.ts";
import { Queue } from "../../queue/queue.ts";
import type { QueueMaker } from "./answers.ts";

type Operations = ReturnType<QueueMaker>;

/** A maker of queues that are right but for the operations that `replace` gives. */
function queuesWith(replace: (queue: Queue<number>) => Partial<Operations>): QueueMaker {
  return () => {
    const queue = new Queue<number>();
    return {
      isEmpty: () => queue.isEmpty(),
      add: (value) => queue.add(value),
      peek: () => queue.peek(),
      remove: () => queue.remove(),
      ...replace(queue),
    };
  };
}

export const RIGHT_QUEUE: QueueMaker = queuesWith(() => ({}));

/** A maker of wrong queues, and what is wrong with them. */
export interface WrongQueue {
  /** The part of the answer that is earned by catching it. */
  readonly part: Text;
  readonly flaw: Text;
  readonly maker: QueueMaker;
}

const REMOVE: Text = ["tests of remove", "tests de remove"];
const PEEK: Text = ["tests of peek", "tests de peek"];
const IS_EMPTY: Text = ["tests of isEmpty", "tests de isEmpty"];
const UNUSUAL: Text = ["tests of unusual uses", "tests des cas particuliers"];

/** The wrong queues that the statement promises. */
export const WRONG_QUEUES: readonly WrongQueue[] = [
  {
    part: REMOVE,
    flaw: [
      "it is a stack: the last in is the first out",
      "c’est une pile : le dernier entré sort le premier",
    ],
    maker: queuesWith((queue) => ({
      add(state): void {
        queue.head = { state, next: queue.head };
        queue.tail ??= queue.head;
      },
    })),
  },
  {
    part: REMOVE,
    flaw: [
      "`remove` returns the head, but leaves it in",
      "`remove` renvoie la tête, mais ne la retire pas",
    ],
    maker: queuesWith((queue) => ({ remove: () => queue.peek() })),
  },
  {
    part: REMOVE,
    flaw: [
      "`remove` takes the head out, but returns 0",
      "`remove` retire la tête, mais renvoie 0",
    ],
    maker: queuesWith((queue) => ({ remove: () => queue.remove() * 0 })),
  },
  {
    part: PEEK,
    flaw: ["`peek` takes the head out", "`peek` retire la tête"],
    maker: queuesWith((queue) => ({ peek: () => queue.remove() })),
  },
  {
    part: PEEK,
    flaw: ["`peek` gives the newest value", "`peek` donne la valeur la plus récente"],
    maker: queuesWith((queue) => ({ peek: () => queue.tail?.state ?? queue.peek() })),
  },
  {
    part: IS_EMPTY,
    flaw: ["`isEmpty` is never true", "`isEmpty` ne vaut jamais true"],
    maker: queuesWith(() => ({ isEmpty: () => false })),
  },
  {
    part: IS_EMPTY,
    flaw: [
      "`isEmpty` is true when it holds one value",
      "`isEmpty` vaut true quand elle contient une seule valeur",
    ],
    maker: queuesWith((queue) => ({ isEmpty: () => queue.head === queue.tail })),
  },
  {
    part: UNUSUAL,
    flaw: [
      "a value equal to the last one added is dropped",
      "une valeur égale à la dernière ajoutée est perdue",
    ],
    maker: queuesWith((queue) => ({
      add(value): void {
        if (queue.tail?.state !== value) queue.add(value);
      },
    })),
  },
  {
    part: UNUSUAL,
    flaw: [
      "once it has been emptied, it loses all that is added",
      "une fois vidée, elle perd tout ce qu’on y ajoute",
    ],
    maker: queuesWith((queue) => ({
      remove(): number {
        const state = queue.peek();
        queue.head = queue.head!.next;
        return state;
      },
    })),
  },
  {
    part: UNUSUAL,
    flaw: [
      "`remove` on an empty queue throws no error",
      "`remove` sur une file vide ne lève pas d’erreur",
    ],
    maker: queuesWith((queue) => ({ remove: () => queue.isEmpty() ? NaN : queue.remove() })),
  },
];
