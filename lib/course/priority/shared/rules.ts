/**
 * The rules of the trade of a cheapest-first search: the state that looks cheapest goes first, a
 * goal counts only when its own turn comes, and a state is remembered under its key.
 *
 * @module
 */
import { PriorityQueue } from "../../../queue/priority_queue.ts";
import type { Meter } from "../../../runner/meter.ts";
import type { Node } from "../../../typescript/tree.ts";
import { noteBreach, runningLine, type TradeRule } from "../../trade.ts";
import type { Watched } from "./watched.ts";

const CHEAPEST_FIRST: TradeRule = {
  diagnosis: "wrong-priority",
  explanation: [
    "A state left the queue while a more promising one was still waiting. A state's priority is its whole cost from the start; in A*, add its own estimate to that.",
    "Un état est sorti de la file alors qu’un autre, plus prometteur, attendait encore. La priorité d’un état est tout son coût depuis le départ ; dans A*, on y ajoute sa propre estimation.",
  ],
};

const GOAL_IN_TURN: TradeRule = {
  diagnosis: "goal-too-early",
  explanation: [
    "The search stops as soon as a move reaches the goal, while a cheaper route may still be waiting. A cost is final only when its state leaves the queue.",
    "La recherche s’arrête dès qu’un coup atteint le but, alors qu’un trajet moins cher attend peut-être encore. Un coût n’est définitif que lorsque son état sort de la file.",
  ],
};

const BY_KEY: TradeRule = {
  diagnosis: "array-as-key",
  explanation: [
    "A `Map` or a `Set` is given a state that is an array or an object. It will not recognise an equal one that is made later. Give it the text `problem.key(state)`.",
    "Une `Map` ou un `Set` reçoit un état qui est un tableau ou un objet. Un état égal, créé plus tard, n’y sera pas reconnu. Donnez-lui le texte `problem.key(state)`.",
  ],
};

/** A problem that holds its search to the rules. */
export interface Supervised<T> extends Watched<T> {
  /** The keys of the states explored, up to the first that was out of turn, if one was. */
  disorder(): string | undefined;
  /** Says that the search has returned. */
  end(): void;
}

/** A state that a move has reached: the first cost that it was offered at, and the lowest. */
interface Reached {
  readonly first: number;
  lowest: number;
  readonly estimate: number;
}

function loopAround(node: Node | undefined): Node | undefined {
  return node?.ancestors().find((ancestor) => ancestor.isLoop);
}

/** The one call that adds, in a loop, to a priority queue in which something is waiting. */
function addingCall({ receivers }: Meter): Node | undefined {
  const calls = [...receivers].filter(([node, queue]) => {
    const isWaiting = queue instanceof PriorityQueue && !queue.isEmpty();
    return isWaiting && /\badd$/.test(node.text) && loopAround(node) !== undefined;
  });
  return calls.length === 1 ? calls[0][0] : undefined;
}

/** The first call on a map or a set that holds `state` itself, unless a state is a plain value. */
function callWithoutKey({ receivers }: Meter, state: unknown): Node | undefined {
  if (typeof state !== "object") return undefined;
  for (const [node, store] of receivers) {
    if ((store instanceof Map || store instanceof Set) && store.has(state)) return node;
  }
  return undefined;
}

/** A copy of `problem` that notes the first line to break a rule. */
export function supervised<T>(problem: Watched<T>, meter: Meter): Supervised<T> {
  const { start, key, estimate, notes } = problem;
  const waiting = new Map<string, Reached>();
  waiting.set(key(start), { first: 0, lowest: 0, estimate: estimate(start) });
  let disorder: string | undefined;
  let exploring: Node | undefined;
  /** The goal that was met since the last state was explored, and the line that asked. */
  let goal: { name: string; line: Node | undefined } | undefined;

  /** Whether a state comes too soon, even for a search that never lowers a cost. */
  const isOutOfTurn = (name: string): boolean => {
    const taken = waiting.get(name);
    if (taken === undefined) return false;
    const rank = taken.lowest + taken.estimate;
    return waiting.values().some((other) => other.first + other.estimate < rank);
  };
  const blamePriority = (): void => {
    const call = addingCall(meter);
    if (call) noteBreach(meter, CHEAPEST_FIRST, call);
  };

  return {
    ...problem,
    disorder: () => disorder,
    isGoal(state) {
      const isGoal = problem.isGoal(state);
      if (isGoal) goal = { name: key(state), line: runningLine(meter) };
      return isGoal;
    },
    moves(state) {
      const moves = problem.moves(state);
      const name = key(state);
      exploring = runningLine(meter);
      goal = undefined;
      const unkeyed = callWithoutKey(meter, state);
      if (unkeyed) noteBreach(meter, BY_KEY, unkeyed);
      const taken = waiting.get(name);
      if (taken === undefined || disorder !== undefined) return moves;
      if (isOutOfTurn(name)) {
        disorder = [...notes.explored.keys()].join(" ");
        blamePriority();
      }
      waiting.delete(name);
      for (const { to, price } of moves) {
        const next = key(to);
        const cost = taken.lowest + price;
        const known = waiting.get(next);
        if (known) known.lowest = Math.min(known.lowest, cost);
        else if (!notes.explored.has(next)) {
          waiting.set(next, { first: cost, lowest: cost, estimate: estimate(to) });
        }
      }
      return moves;
    },
    end() {
      if (goal === undefined || !isOutOfTurn(goal.name)) return;
      const mainLoop = loopAround(exploring);
      const isAmongMoves = mainLoop && loopAround(loopAround(goal.line)) === mainLoop;
      if (isAmongMoves) noteBreach(meter, GOAL_IN_TURN, goal.line);
      else blamePriority();
    },
  };
}
