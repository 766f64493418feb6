/**
 * Measured code shares the built-ins and the event loop with whoever runs it. This undoes what it
 * does to the first, and catches what it throws on the second.
 *
 * @module
 */
import { say } from "../language.ts";

// The runner's own copies: marking takes these globals away before it runs an answer.
export const { Function: RealFunction, eval: realEval } = globalThis;
const { setTimeout, addEventListener, removeEventListener } = globalThis;

const CLASSES = [
  Array,
  Boolean,
  Error,
  Function,
  Map,
  Number,
  Object,
  Promise,
  RegExp,
  Set,
  String,
];
const BUILT_INS: readonly object[] = [
  JSON,
  Math,
  Reflect,
  ...CLASSES.flatMap((type) => [type, type.prototype]),
];

// Restoring must work whatever has been replaced, the methods of arrays included. So it uses only
// these functions, taken beforehand, and loops that count.
const { defineProperty, deleteProperty, ownKeys } = Reflect;
const { getOwnPropertyDescriptor, getOwnPropertyDescriptors, hasOwn, is } = Object;

/**
 * Notes the fields of the built-ins and of `more`, and returns a function that puts them back. That
 * gives the name of a change which all other code would have felt, if there was one.
 */
export function snapshot(more: readonly object[]): () => PropertyKey | undefined {
  const objects = [...BUILT_INS, ...more];
  const saved = objects.map((object) => getOwnPropertyDescriptors(object));
  return () => {
    let felt: PropertyKey | undefined;
    for (let i = 0; i < objects.length; i++) felt = restore(objects[i], saved[i]) ?? felt;
    return felt;
  };
}

function restore(object: object, saved: PropertyDescriptorMap): PropertyKey | undefined {
  let felt: PropertyKey | undefined;
  const present = ownKeys(object);
  for (let i = 0; i < present.length; i++) {
    if (hasOwn(saved, present[i])) continue;
    deleteProperty(object, present[i]);
    if (object === Object.prototype) felt = present[i];
  }
  const expected = ownKeys(saved);
  for (let i = 0; i < expected.length; i++) {
    const before = saved[expected[i]];
    const now = getOwnPropertyDescriptor(object, expected[i]);
    const isSame = now && is(now.value, before.value) && now.get === before.get;
    if (isSame) continue;
    defineProperty(object, expected[i], before);
    if (typeof before.value === "function") felt = expected[i];
  }
  return felt;
}

/** Stands for `eval`, or for a maker of functions, whose `prototype` serves `instanceof`. */
function refusing({ name, prototype }: { name: string; prototype?: object }): object {
  function refuse(): never {
    throw new EvalError(say(
      `an answer cannot use ${name} to run text as code`,
      `une réponse ne peut pas utiliser ${name} pour exécuter du texte`,
    ));
  }
  defineProperty(refuse, "name", { value: name });
  return Object.assign(refuse, { prototype });
}

const FUNCTION_KINDS = [
  function (): void {},
  async () => {},
  function* () {},
  async function* () {},
];
const MAKERS = FUNCTION_KINDS.map(({ constructor }) => (
  {
    owner: constructor.prototype,
    key: "constructor",
    real: constructor,
    fake: refusing(constructor),
  }
));
/** Every field that leads to a way of turning text into code. */
const COMPILERS = [
  ...MAKERS,
  { owner: globalThis, key: "Function", real: RealFunction, fake: MAKERS[0].fake },
  { owner: globalThis, key: "eval", real: realEval, fake: refusing(realEval) },
];

/** Says whether text may be turned into code. Such code is not measured, and has no sandbox. */
export function allowCodeFromText(isAllowed: boolean): void {
  for (const { owner, key, real, fake } of COMPILERS) {
    defineProperty(owner, key, { value: isAllowed ? real : fake });
  }
}

/** Waits for the next turn of the event loop, which comes once no promise can go any further. */
function nextTurn(): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve));
}

/** Waits until no promise can go any further, and rejections have been reported. */
export async function settle(): Promise<void> {
  await nextTurn();
  await nextTurn();
}

/** Runs `action`. Meanwhile, a rejection that nothing handles is reported, and ends nothing. */
export async function catchingRejections<T>(
  report: (reason: unknown) => void,
  action: () => Promise<T>,
): Promise<T> {
  const listener = (event: Event): void => {
    event.preventDefault();
    report((event as PromiseRejectionEvent).reason);
  };
  addEventListener("unhandledrejection", listener);
  try {
    return await action();
  } finally {
    await settle();
    removeEventListener("unhandledrejection", listener);
  }
}
