import { printable } from "../errors.ts";
import { say, type Text } from "../language.ts";
import { isStackOverflow, Runaway, shown } from "./evidence.ts";
import { type Answer, type Case, type Exercise, Mistake } from "./exercise.ts";
import { tipFor } from "./tips.ts";
import { NotWritten } from "./todo.ts";

/** What a check found. */
export interface Outcome {
  readonly status: "todo" | "passed" | "failed";
  /** For a failure: the explanation, then the smallest failing case. */
  readonly message: string;
  /** For a failure: the name of the kind of mistake. */
  readonly diagnosis?: string;
}

/** Thrown by a guard when the time is up. */
export class TimeUp extends Error {}

/**
 * Runs `action`, adds what it prints to `printed`, and stops it with {@link TimeUp} if it outlasts
 * `milliseconds`. Only the host can interrupt a loop, so the guard is passed in.
 */
export type Guard = (action: () => void, milliseconds: number, printed: string[]) => void;

/** Right answers need a hundredth of this. A loop that fills an array takes 1 MB a millisecond. */
const MILLISECONDS_A_CASE = 250;

const REMEMBERS = new Mistake("global-state", [
  "Right on its own, but wrong after another call: a variable outside your function remembers it. Start afresh each time.",
  "Juste à lui seul, mais faux après un autre appel : une variable hors de votre fonction s’en souvient. Repartez de zéro à chaque fois.",
]);

const ENDLESS: Text = [
  "Your code does not stop. Does each turn of the loop, or each call, get closer to the end?",
  "Votre code ne s’arrête pas. Chaque tour de boucle, chaque appel rapproche-t-il de la fin ?",
];

/**
 * Checks an answer. It stops at the first failing case, which is the smallest. `reload` gives the
 * same answer with its global variables as new.
 */
export function check(
  exercise: Exercise,
  answer: Answer,
  { guard, reload }: { guard: Guard; reload?: () => Answer },
): Outcome {
  const names = Object.keys(exercise.reference);
  const missing = names.find((name) => typeof answer[name] !== "function");
  if (missing !== undefined) {
    return failure(
      new Mistake("missing", [
        `There is no function ${missing}. Keep the name that the exercise gave it.`,
        `La fonction ${missing} est introuvable. Gardez le nom donné par l’exercice.`,
      ]),
    );
  }
  let count = 0;
  for (const one of exercise.cases(answer)) {
    const outcome = tryCase(one, guard);
    if (outcome === undefined) {
      count++;
      continue;
    }
    const afresh = { ...one, run: () => [...exercise.cases(reload!())][count].run() };
    const remembers = reload && count > 0 && outcome.status === "failed" &&
      outcome.diagnosis !== "endless" && !tryCase(afresh, guard);
    return remembers ? failure(REMEMBERS, one.given) : outcome;
  }
  const message = count === 1
    ? say("Right.", "Exact.")
    : say(`Right on all ${count} cases.`, `Exact sur les ${count} cas.`);
  return { status: "passed", message };
}

/** Runs one case, and returns nothing if all went well. */
export function tryCase(one: Case, guard: Guard): Outcome | undefined {
  for (let attempt = 1;; attempt++) {
    const printed: string[] = [];
    try {
      return void guard(one.run, one.milliseconds ?? MILLISECONDS_A_CASE, printed);
    } catch (error) {
      // A busy machine may stall once; an endless loop does so every time.
      if (error instanceof TimeUp && attempt === 1) continue;
      if (error instanceof NotWritten) {
        return {
          status: "todo",
          message: say(
            "Still to do: replace todo(…), the word todo too, with your code.",
            "À faire : remplacez todo(…), mot todo compris, par votre code.",
          ),
        };
      }
      return failure(mistakeOf(error), one.given, printed);
    }
  }
}

/** The outcome of a mistake. */
export function failure(mistake: Mistake, given = "", printed: readonly string[] = []): Outcome {
  const output = printed.length > 0
    ? [say("your code printed", "votre code a affiché"), ...printed].join("\n")
    : "";
  const figures = [given, mistake.evidence, output].filter((figure) => figure !== "").join("\n\n");
  const lines = figures === "" ? [] : figures.split("\n").map((line) => `    ${line}`.trimEnd());
  const message = [say(...mistake.explanation), ...lines].map(printable).join("\n");
  return { status: "failed", message, diagnosis: mistake.diagnosis };
}

function mistakeOf(error: unknown): Mistake {
  if (error instanceof Mistake) return error;
  if (error instanceof TimeUp || error instanceof Runaway) return new Mistake("endless", ENDLESS);
  if (isStackOverflow(error)) {
    return new Mistake("stack-overflow", [
      "The call stack overflowed. Is there a base case, and does every call get closer to it?",
      "La pile d’appels déborde. Y a-t-il un cas de base, et chaque appel s’en rapproche-t-il ?",
    ]);
  }
  const what = error instanceof Error
    ? `${error.name}: ${error.message.split("\n")[0]}`
    : shown(error);
  // A learner's file runs from a data address, with its lines where they were.
  const [, line] = (error instanceof Error && error.stack?.match(/data:\S+:(\d+):\d+/)) || [];
  return new Mistake("throws", [
    `Your code threw an error${line ? ` at line ${line}` : ""}: ${what}`,
    `Votre code a levé une erreur${line ? ` à la ligne ${line}` : ""} : ${what}`,
  ], tipFor(what));
}
