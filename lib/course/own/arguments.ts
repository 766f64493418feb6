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
import { experiment } from "../evidence.ts";
import type { Case, Exercise } from "../exercise.ts";

/** What a case passes to the function `name`. */
function argumentsOf(one: Case, name: string): unknown[] {
  let passed: unknown[] = [];
  const listener = (...values: unknown[]): never => {
    passed = values;
    throw new Error("the rest of the case is not wanted");
  };
  experiment(() => one.run({ [name]: listener }, new Meter()));
  return passed;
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
  const [name] = Object.keys(exercise.reference);
  const isReference = (node: Node): boolean =>
    node.is("FunctionDeclaration") && node.get("name").word === name;
  const parameters = program.code().find(isReference)?.all("parameter");
  if (parameters === undefined) return;
  const types = new Declarations(program);
  const index = exercise.cases(seed).findIndex((one) =>
    !suits(argumentsOf(one, name), parameters, types)
  );
  if (index < 0) return;
  const declared = parameters.map(({ text }) => text).join(", ");
  const signature = `${name}(${declared})`;
  const number = index + 1;
  throw new InputError(say(
    `case ${number} does not suit ${signature}: a case is the list of the arguments, so one array is [[1, 2]]`,
    `le cas ${number} ne convient pas à ${signature} : un cas est la liste des arguments, donc un tableau s’écrit [[1, 2]]`,
  ));
}
