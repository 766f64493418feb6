import { SeededRandom } from "../../lib/random.ts";
import { Queue, SheetQueue } from "../../mod.ts";
import { assertEquals, assertThrows } from "../support/assert.ts";

for (const Kind of [Queue, SheetQueue]) {
  Deno.test(`${Kind.name} agrees with an array under random operations`, () => {
    const random = new SeededRandom(Kind.name);
    const queue = new Kind<number>();
    let array: number[] = [];
    for (let i = 0; i < 3000; i++) {
      // It adds a little more often than it removes, and clears once in a while.
      const choice = random.int(101);
      if (choice === 100) {
        queue.clear();
        array = [];
      } else if (choice < 52 || array.length === 0) {
        queue.add(i);
        array.push(i);
      } else {
        assertEquals(queue.peek(), array[0]);
        assertEquals(queue.remove(), array.shift());
      }
      assertEquals([...queue], array);
      assertEquals(queue.isEmpty(), array.length === 0);
      assertEquals(queue.tail === null, array.length === 0);
    }
  });

  Deno.test(`an empty ${Kind.name} says so`, () => {
    assertThrows(() => new Kind().peek(), RangeError, "Cannot peek: the queue is empty");
    assertThrows(() => new Kind().remove(), RangeError, "Cannot remove: the queue is empty");
  });
}

Deno.test("the sheet's links run from tail to head, and the fast queue's the other way", () => {
  assertEquals(new SheetQueue("ab").tail, { state: "b", next: { state: "a", next: null } });
  assertEquals(new Queue("ab").head, { state: "a", next: { state: "b", next: null } });
});
