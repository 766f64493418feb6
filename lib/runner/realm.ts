/**
 * Measured code shares the built-ins and the event loop with whoever runs it. This undoes what it
 * does to the first, and catches what it throws on the second.
 *
 * @module
 */
import { addUnwatchedListener } from "./unwatched.ts";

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

/** Notes the fields of the built-ins and of `more`, and returns a function that puts them back. */
export function snapshot(more: readonly object[]): () => void {
  const objects = [...BUILT_INS, ...more];
  const saved = objects.map((object) => getOwnPropertyDescriptors(object));
  return () => {
    for (let i = 0; i < objects.length; i++) restore(objects[i], saved[i]);
  };
}

function restore(object: object, saved: PropertyDescriptorMap): void {
  const present = ownKeys(object);
  for (let i = 0; i < present.length; i++) {
    if (!hasOwn(saved, present[i])) deleteProperty(object, present[i]);
  }
  const expected = ownKeys(saved);
  for (let i = 0; i < expected.length; i++) {
    const before = saved[expected[i]];
    const now = getOwnPropertyDescriptor(object, expected[i]);
    const isSame = now && is(now.value, before.value) && now.get === before.get;
    if (!isSame) defineProperty(object, expected[i], before);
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
  addUnwatchedListener("unhandledrejection", listener);
  try {
    return await action();
  } finally {
    await settle();
    removeEventListener("unhandledrejection", listener);
  }
}
