import { say } from "../language.ts";

/** Thrown by a function that has not been written yet. */
export class NotWritten extends Error {}

/** Stands for a type that has not been declared yet. */
export type Todo<_Parameter = unknown> = unknown;

/** Stands for a body that has not been written yet. It takes the parameters, so that they are used. */
export function todo(..._parameters: unknown[]): never {
  throw new NotWritten(
    say("this function is still to be written", "cette fonction reste à écrire"),
  );
}
