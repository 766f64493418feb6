/**
 * What an error of JavaScript's means. Each engine has its own words for it, and the site runs on
 * three: V8 (Deno, Chrome), SpiderMonkey (Firefox) and JavaScriptCore (Safari).
 *
 * @module
 */

/** The messages for each kind of error. The first that matches counts. */
const WORDINGS = {
  notAList: [
    /is not iterable|^Cannot destructure/,
    /^can't access property Symbol\.iterator|^\S+ is (null|undefined)$/,
    /cannot be destructured|^Spread syntax requires|^undefined is not a function \(near/,
    /^\S+ of .* is not a function/,
  ],
  nullPointer: [
    /^Cannot (?:read|set) properties of (?<name>null|undefined) \(\w+ '(?<field>.*)'\)/,
    /^can't access property "?(?<field>.*?)"?(?:, .* is| of) (?<name>null|undefined)$/,
    /^(?<name>null|undefined) is not an object/,
  ],
  // The engine quotes all of `a.b.name`, as it was rewritten: only the last name can be trusted.
  notAFunction: [/(?<![\w$])(?<name>[\w$]*) is not a function(?:$|\. \(In )/],
  unknownName: [
    /^(?<name>\S+) is not defined/,
    /^(?:assignment to undeclared variable|Can't find variable:) (?<name>\S+)/,
  ],
  constantAssigned: [/^Assignment to constant variable/, /^invalid assignment to const/],
  // A constant, a string or a frozen object: JavaScriptCore does not say which.
  readOnly: [
    /^Cannot (create|assign to read only) property/,
    /is read-only$|^can't assign to property/,
    /^Attempted to assign to readonly property/,
  ],
  usedTooEarly: [
    /^(?:Cannot access|can't access lexical declaration) '(?<name>.*)' before initialization/,
    /^Cannot access uninitialized variable/,
  ],
  missingNew: [
    /^(?:Class c|C)onstructor (?<name>\w+) (?:cannot be invoked without|requires) 'new'/,
    /^calling (?:a builtin )?(?<name>\w+) constructor without new/,
    /^class constructors must be invoked with 'new'|^Cannot call a class constructor/,
  ],
};

/** A kind of error that beginners meet. */
export type ErrorKind = keyof typeof WORDINGS;

/** What a message says. Not every engine gives the names. */
export interface Meaning {
  readonly kind: ErrorKind;
  /** The variable, function or class at fault. For a null pointer, `null` or `undefined`. */
  readonly name?: string;
  /** The field that a null pointer was asked for. */
  readonly field?: string;
}

/** What an engine's message means, if it is a known one. */
export function meaningOf(message: string): Meaning | undefined {
  for (const [kind, patterns] of Object.entries(WORDINGS)) {
    for (const pattern of patterns) {
      const found = message.match(pattern);
      if (found) return { kind: kind as ErrorKind, ...found.groups };
    }
  }
  return undefined;
}

/** The name that nothing declares, if that is what `error` is about. */
export function unknownNameIn(error: unknown): string | undefined {
  if (!(error instanceof ReferenceError)) return undefined;
  const meaning = meaningOf(error.message);
  return meaning?.kind === "unknownName" ? meaning.name : undefined;
}
