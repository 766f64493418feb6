/**
 * What TypeScript's own constructs need when they run. Compiled code calls this.
 *
 * @module
 */
export { Decorations } from "./decorators.ts";

/** Adds a member to an enum. A number also leads back to its name. */
export function enumMember(holder: Record<string, unknown>, key: string, value: unknown): void {
  holder[key] = value;
  if (typeof value !== "string") holder[value as number] = key;
}

/** Makes a variable a field of its namespace. */
export function expose(
  holder: object,
  key: string,
  get: () => unknown,
  set: (value: unknown) => void,
): void {
  Object.defineProperty(holder, key, { get, set, enumerable: true, configurable: true });
}
