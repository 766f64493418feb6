/**
 * From a teacher's lists of arguments to the cases that the checks run.
 *
 * @module
 */
import { sideBySide } from "../../draw/text.ts";
import { InputError } from "../../errors.ts";
import { say, type Text } from "../../language.ts";
import { SeededRandom } from "../../random.ts";
import { contrast, expectReturn, expectValue, experiment, gotOnly } from "../evidence.ts";
import { type Case, Mistake } from "../exercise.ts";
import { type Attempt, isWording, type OwnExercise, textOf } from "./definition.ts";
import { areEqual, copyOf, drawn, pictureName } from "./values.ts";

type Callable = (...parameters: unknown[]) => unknown;

/** A case as it is written, in its longer form. */
interface Call {
  readonly given: unknown[];
  readonly expected?: unknown;
}

/** What a call returned, and its arguments afterwards. */
interface Effect {
  readonly result: unknown;
  readonly after: unknown[];
}

const WRONG_RESULT: Text = ["The result is not right.", "Le résultat n’est pas le bon."];

/** The cases that everyone sees; then, with a seed, those that it draws and that are new. */
export function casesOf(definition: OwnExercise, seed?: string): Case[] {
  const seen = callsOf(definition, "seen");
  const drawnAgain = seed === undefined ? [] : callsOf(definition, `unseen ${seed}`);
  const unseen = drawnAgain.filter((call) =>
    !seen.some(({ given }) => areEqual(given, call.given))
  );
  return [...seen, ...unseen].map((call) => caseOf(definition, call));
}

function callsOf({ cases }: OwnExercise, seed: string): Call[] {
  const written: unknown = typeof cases === "function" ? cases(new SeededRandom(seed)) : cases;
  if (!Array.isArray(written) || written.length === 0) {
    throw new InputError(say(
      "there is no case: cases must give a list of at least one",
      "il n’y a aucun cas : cases doit en donner une liste d’au moins un",
    ));
  }
  return written.map(callOf);
}

function callOf(written: unknown, index: number): Call {
  if (Array.isArray(written)) return { given: written };
  const call = written as Call | undefined;
  if (Array.isArray(call?.given) && "expected" in call) return call;
  throw new InputError(say(
    `case ${index + 1} must be [arguments] or { given: [arguments], expected: result }`,
    `le cas ${index + 1} doit être [arguments] ou { given: [arguments], expected: résultat }`,
  ));
}

function caseOf(definition: OwnExercise, call: Call): Case {
  const { name } = definition.reference;
  let model: Effect | undefined;
  return {
    given: callText(name, call.given),
    run(answer): void {
      // The answer goes first. When it is the reference itself, a loop is thus met under the meter.
      const answered = effectOf(answer[name] as Callable, call);
      model ??= effectOf(definition.reference as Callable, call);
      const expected = "expected" in call ? call.expected : model.result;
      if (expected !== undefined) expectReturn(answered.result);
      if (definition.judge) {
        const untouched = copyOf({ given: call.given, expected });
        expectApproval(definition, { ...untouched, got: answered.result, after: answered.after });
        return;
      }
      expectResult(answered.result, expected);
      // Where nothing is returned, the work is in what the call does to its arguments.
      if (expected === undefined) expectArguments(answered.after, model.after);
    },
  };
}

function effectOf(action: Callable, { given }: Call): Effect {
  const after = copyOf(given);
  return { result: action(...after), after };
}

/** The call on one line, then its mazes and boards. */
function callText(name: string, given: readonly unknown[]): string {
  const written = given.map((value) => pictureName(value) ?? drawn(value));
  const line = `${name}(${written.join(", ")})`;
  const pictures = given.filter(pictureName).map((value) => ["", drawn(value)] as const);
  return pictures.length === 0 ? line : line + sideBySide(pictures);
}

function expectResult(got: unknown, expected: unknown): void {
  if (areEqual(expected, got)) return;
  const isSimple = typeof expected !== "object" && typeof got !== "object";
  if (isSimple) expectValue(got, expected);
  throw new Mistake(null, WRONG_RESULT, contrast(drawn(expected), drawn(got)));
}

function expectArguments(got: readonly unknown[], expected: readonly unknown[]): void {
  const index = expected.findIndex((value, i) => !areEqual(value, got[i]));
  if (index < 0) return;
  throw new Mistake(null, [
    `After the call, argument ${index + 1} is not as it should be.`,
    `Après l’appel, l’argument ${index + 1} n’est pas tel qu’il devrait être.`,
  ], contrast(drawn(expected[index]), drawn(got[index])));
}

function expectApproval(definition: OwnExercise, attempt: Attempt<Callable>): void {
  const judging = definition as OwnExercise<Callable>;
  // A judge is written for results of the right type. One that makes it throw is wrong.
  const verdict = experiment(() => judging.judge?.(attempt));
  if (verdict === true) return;
  const made = drawn(attempt.got === undefined ? attempt.after[0] : attempt.got);
  if (!isWording(verdict)) throw new Mistake(null, WRONG_RESULT, gotOnly(made));
  const [en, fr] = textOf(verdict);
  if (made.includes("\n")) throw new Mistake(null, [en, fr], gotOnly(made));
  // With no figure, the judge's sentence is kept under any deeper diagnosis.
  throw new Mistake(null, [`${en} (got ${made})`, `${fr} (obtenu : ${made})`]);
}
