// The assertions and spies that answers get. Each row is what the real library does, and is run on
// that too wherever JSR can be reached.
import * as ours from "../../lib/course/std/std.ts";
import { Queue } from "../../lib/queue/queue.ts";
import { SeededRandom } from "../../lib/random.ts";
import { assertEquals, REAL_STD } from "../support/assert.ts";

type Library = typeof ours;

function ring(...values: number[]) {
  const cells = values.map((value) => ({ value, next: {} }));
  for (const [i, cell] of cells.entries()) cell.next = cells[(i + 1) % cells.length];
  return cells[0];
}

function queueOf(...values: number[]) {
  const queue = new Queue<number>();
  for (const value of values) queue.add(value);
  return queue;
}

const throwing = (thrown: unknown) => () => {
  throw thrown;
};

/** For each assertion, arguments that it accepts, then some that it refuses. */
const CALLS: Record<string, [accepted: unknown[][], refused: unknown[][]]> = {
  assertEquals: [[
    [0, -0],
    [NaN, NaN],
    [new Set([1, 2]), new Set([2, 1])],
    [new Set([[1], [2]]), new Set([[2], [1]])],
    [new Map([[1, [1]], [2, [2]]]), new Map([[2, [2]], [1, [1]]])],
    [new Date(5), new Date(5)],
    [ring(1, 2), ring(1, 2)],
    [{ a: undefined }, { a: undefined }],
    [Object.create(null), {}],
    [Uint8Array.of(1), Uint8Array.of(1)],
    [queueOf(1), queueOf(1)],
  ], [
    [1, "1"],
    [null, undefined],
    [new Set([1]), new Set([2])],
    [new Set([1]), [1]],
    [new Map([[1, 1]]), new Map([[1, 2]])],
    [new Map([[1, undefined]]), new Map([[2, undefined]])],
    [new Date(5), new Date(6)],
    [ring(1, 2), ring(1, 3)],
    [{ a: undefined }, {}],
    [{ a: undefined }, { b: undefined }],
    [[undefined], []],
    [/a/, /a/g],
    [new Error("a"), new Error("b")],
    [Uint8Array.of(1), Int8Array.of(1)],
    [queueOf(1), queueOf(1, 2)],
  ]],
  assert: [[[1]], [[""]]],
  assertFalse: [[[0]], [[[]]]],
  assertExists: [[[0], [""]], [[null], [undefined]]],
  assertNotEquals: [[[[1], [2]]], [[[1], [1]]]],
  assertStrictEquals: [[[NaN, NaN]], [[[], []], [0, -0]]],
  assertNotStrictEquals: [[[[], []]], [[1, 1]]],
  assertAlmostEquals: [[[0.1 + 0.2, 0.3], [1, 2, 1], [Infinity, Infinity]], [[1e-9, 0], [NaN, 1]]],
  assertGreater: [[[2, 1]], [[1, 1], [NaN, 1]]],
  assertGreaterOrEqual: [[[1, 1]], [[0, 1]]],
  assertLess: [[["a", "b"]], [[1, 1]]],
  assertLessOrEqual: [[[1, 1]], [[2, 1]]],
  assertInstanceOf: [[[[], Array]], [[1, Number]]],
  assertNotInstanceOf: [[[1, Number]], [[[], Object]]],
  assertMatch: [[["ab", /b/]], [["ab", /c/]]],
  assertNotMatch: [[["ab", /c/]], [["ab", /b/]]],
  assertStringIncludes: [[["ab", "b"]], [["ab", "c"]]],
  assertArrayIncludes: [[[[[1], 2], [2, [1]]]], [[[1], [1, 2]]]],
  assertObjectMatch: [[
    [{ a: { b: 1, c: 2 }, d: 3 }, { a: { b: 1 } }],
    [{ a: [1, 2] }, { a: [1] }],
    [{ a: new Set([1, 2]) }, { a: new Set([2]) }],
    [{ a: new Map([[1, 1], [2, 2]]) }, { a: new Map([[2, 2]]) }],
  ], [[{ a: 1 }, { a: 2 }], [{}, { a: undefined }], [{ a: new Date(1) }, { a: new Date(2) }]]],
  assertIsError: [[[new RangeError("ab"), Error, /b/]], [["a"], [new Error(), RangeError]]],
  assertThrows: [[
    [throwing("text")],
    [throwing(new RangeError("empty")), RangeError, "mp"],
    [throwing(new Error()), "a note"],
  ], [[() => {}], [throwing("text"), Error], [throwing(new Error("a")), Error, "b"]]],
  assertRejects: [
    [[() => Promise.reject(new RangeError()), RangeError]],
    [[() => Promise.resolve()], [throwing(new Error())], [() => Promise.reject(1), Error]],
  ],
  fail: [[], [[]]],
  unreachable: [[], [[]]],
};

const counter = () => ({
  count: 0,
  add(n: number) {
    this.count += n;
    return this.count;
  },
});

/** What is done with spies, and what comes of it: a value, or the name of an error. */
const SPYING: [(library: Library) => unknown, unknown][] = [
  [({ spy }) => {
    const owner = counter();
    const { add } = owner;
    const watcher = spy(owner, "add");
    owner.add(2);
    watcher.restore();
    owner.add(3);
    const [{ self, ...call }, ...later] = watcher.calls;
    return [call, self === owner, later, watcher.restored, owner.add === add];
  }, [{ args: [2], returned: 2 }, true, [], true, true]],
  [({ spy }) => {
    const owner = counter();
    spy(owner, "add");
    spy(owner, "add");
  }, "MockError"],
  [({ spy }) => {
    using watcher = spy(counter(), "add");
    watcher.restore();
  }, "MockError"],
  [({ spy }) => spy(counter(), "count"), "MockError"],
  [({ spy }) => spy().restore(), "MockError"],
  [({ spy }) => {
    const queue = queueOf();
    spy(queue, "add").restore();
    return Object.hasOwn(queue, "add");
  }, false],
  [({ stub, returnsNext }) => {
    const owner = counter();
    using _fake = stub(owner, "add", returnsNext([7, 8]));
    return [owner.add(1), owner.add(1), owner.count];
  }, [7, 8, 0]],
  [({ returnsNext }) => returnsNext([])(), "MockError"],
  [(std) => {
    const watcher = std.spy((a: number, b: number) => a + b);
    watcher(1, 2);
    std.assertSpyCalls(watcher, 1);
    std.assertSpyCall(watcher, 0, { args: [1, 2], returned: 3 });
    std.assertSpyCallArg(watcher, 0, 1, 2);
    std.assertSpyCallArgs(watcher, 0, 1, [2]);
    return watcher.calls;
  }, [{ args: [1, 2], returned: 3 }]],
  [(std) => {
    const watcher = std.spy(throwing(new RangeError("empty")));
    std.assertThrows(watcher);
    std.assertSpyCall(watcher, 0, { error: { Class: RangeError, msgIncludes: "mp" } });
    return watcher.calls.length;
  }, 1],
  [({ spy, assertSpyCalls }) => assertSpyCalls(spy(), 1), "AssertionError"],
  [({ spy, assertSpyCall }) => assertSpyCall(spy(), 0), "AssertionError"],
];

async function resultOf(action: () => unknown) {
  try {
    return await action();
  } catch (error) {
    return (error as Error).name;
  }
}

for (const [whose, library] of Object.entries({ ours, real: REAL_STD as Library })) {
  Deno.test(`${whose}: what each assertion accepts and refuses`, { ignore: !library }, async () => {
    for (const [name, [accepted, refused]] of Object.entries(CALLS)) {
      for (const [i, given] of [...accepted, ...refused].entries()) {
        const result = await resultOf(() => Reflect.get(library, name)(...given));
        assertEquals(result === "AssertionError", i >= accepted.length, `${name}, row ${i}`);
      }
    }
  });

  Deno.test(`${whose}: spies`, { ignore: !library }, async () => {
    for (const [action, expected] of SPYING) {
      assertEquals(await resultOf(() => action(library)), expected, String(action));
    }
  });
}

function valueFrom(random: SeededRandom, depth: number): unknown {
  const part = () => valueFrom(random, depth - 1);
  const parts = () => Array.from({ length: random.int(3) }, part);
  const makers = [
    () => [0, -0, NaN, undefined, null][random.int(5)],
    () => new Date(random.int(2)),
    parts,
    () => ({ ["ab"[random.int(2)]]: part() }),
    () => new Set(parts()),
    () => new Map(parts().map((key) => [key, part()])),
  ];
  return makers[random.int(depth > 0 ? makers.length : 2)]();
}

Deno.test("equal agrees with the real one on seeded values", { ignore: !REAL_STD }, () => {
  const random = new SeededRandom(1);
  for (let i = 0; i < 50_000; i++) {
    const pair = [valueFrom(random, 2), valueFrom(random, 2)] as const;
    assertEquals(ours.equal(...pair), (REAL_STD as Library).equal(...pair), Deno.inspect(pair));
  }
});
