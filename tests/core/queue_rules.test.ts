// How the queue's and the heap's exercises judge what an answer leaves.
import { exerciseNamed } from "../../lib/course/course.ts";
import { heapOf } from "../../lib/course/queue/heap/heaps.ts";
import { WatchedHeap } from "../../lib/course/queue/heap/judge.ts";
import { linkedQueue } from "../../lib/course/queue/shared/links.ts";
import { firstBreach } from "../../lib/course/queue/shared/rules.ts";
import { watchQueue } from "../../lib/course/queue/shared/watched.ts";
import type { QueueCell } from "../../lib/queue/links.ts";
import { SeededRandom } from "../../lib/random.ts";
import { inspect } from "../../lib/runner/inspect.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { assert, assertEquals, assertThrows } from "../support/assert.ts";
import { checkText } from "../support/course.ts";

Deno.test("of all the ways to link a few cells, only the right one breaks no rule", () => {
  const random = new SeededRandom("links");
  let rightCount = 0;
  for (let round = 0; round < 3000; round++) {
    const values = [..."abc"].slice(0, random.int(4));
    const cells = [..."abc"].map((state): QueueCell<string> => ({ state, next: null }));
    const any = () => cells[random.int(4)] ?? null;
    for (const cell of cells) cell.next = any();
    const queue = { head: any(), tail: any() };
    const used = cells.slice(0, values.length);
    const isRight = queue.head === (used[0] ?? null) && queue.tail === (used.at(-1) ?? null) &&
      used.every((cell, i) => cell.next === (used[i - 1] ?? null));
    assertEquals(firstBreach(queue, { values, start: "tail" }) === undefined, isRight);
    if (isRight) rightCount++;
  }
  assert(rightCount > 30);
});

Deno.test("a watched queue prints as a plain one, and a learner's getter is not called", () => {
  const queue = linkedQueue(["a", "b"], "tail");
  watchQueue(queue, new Meter());
  assertEquals(inspect(queue), inspect(linkedQueue(["a", "b"], "tail")));
  assertEquals(
    inspect(Object.defineProperty({}, "a", { get: () => 1, enumerable: true })),
    "{ a: … }",
  );
});

Deno.test("a heap with an entry at a wild index is refused without being gone through", () => {
  const watched = new WatchedHeap(heapOf(2), new Meter());
  watched.view[2 ** 32 - 2] = watched.view[0];
  assertThrows(() => watched.expect(heapOf(2)), Error, "is 4294967295");
});

Deno.test("tests that are right but too few have no line at fault", async () => {
  const text = `import { assertEquals } from "../support/std.ts";
  export function testQueue(newQueue) {
    const queue = newQueue();
    assertEquals(queue.isEmpty(), true);
    queue.add(1);
    queue.add(2);
    assertEquals(queue.isEmpty(), false);
    assertEquals([queue.peek(), queue.remove(), queue.remove()], [1, 1, 2]);
  }`;
  const { diagnosis, line } = await checkText(exerciseNamed("queue-tests"), text);
  assertEquals([diagnosis, line], ["misses-wrong-queue", undefined]);
});
