/**
 * Holds a teacher's cases to the signature of their reference answer. Nothing checks their file's
 * types, and with a forgotten pair of brackets the reference would be right about the wrong thing.
 *
 * @module
 */
import { InputError } from "../../errors.ts";
import { say } from "../../language.ts";
import { Meter } from "../../runner/meter.ts";
import type { Node } from "../../typescript/tree.ts";
import { Declarations } from "../check/admits.ts";
import { declarationNamed } from "../declarations.ts";
import { experiment } from "../evidence.ts";
import type { Case, Exercise } from "../exercise.ts";

/** The function that a case calls, and what it passes. */
function callOf(one: Case, names: readonly string[]): { name: string; values: unknown[] } {
  let call = { name: "", values: [] as unknown[] };
  const listenerFor = (name: string) => (...values: unknown[]): never => {
    call = { name, values };
    throw new Error("the rest of the case is not wanted");
  };
  const listeners = Object.fromEntries(names.map((name) => [name, listenerFor(name)]));
  experiment(() => one.run(listeners, new Meter()));
  return call;
}

/** Whether the declared type of `parameter` allows `value`, as far as can be told. */
function allows(parameter: Node, value: unknown, types: Declarations): boolean {
  const node = parameter.find("type")?.get("type");
  if (node === undefined || value === undefined) return true;
  return types.admits({ node, parameters: new Map() }, value) !== false;
}

function isOptional(parameter: Node): boolean {
  const hasDefault = parameter.find("value") !== undefined;
  return parameter.has("?") || hasDefault;
}

/** Whether a function that has these parameters can be called with `values`. */
function suits(
  values: readonly unknown[],
  parameters: readonly Node[],
  types: Declarations,
): boolean {
  if (parameters.some((parameter) => parameter.has("..."))) return true;
  if (values.length > parameters.length) return false;
  return parameters.every((parameter, i) =>
    i < values.length ? allows(parameter, values[i], types) : isOptional(parameter)
  );
}

/** Throws if a case's arguments are not those that the reference, declared in `program`, takes. */
export function checkArguments(exercise: Exercise, program: Node, seed?: string): void {
  const types = new Declarations(program);
  for (const [i, one] of exercise.cases(seed).entries()) {
    const { name, values } = callOf(one, Object.keys(exercise.reference));
    const parameters = declarationNamed(program, name)?.all("parameter");
    if (parameters === undefined || suits(values, parameters, types)) continue;
    const signature = `${name}(${parameters.map(({ text }) => text).join(", ")})`;
    const number = i + 1;
    throw new InputError(say(
      `case ${number} does not suit ${signature}: a case is the list of the arguments, so one array is [[1, 2]]`,
      `le cas ${number} ne convient pas à ${signature} : un cas est la liste des arguments, donc un tableau s’écrit [[1, 2]]`,
    ));
  }
}
