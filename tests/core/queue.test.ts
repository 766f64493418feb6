import { SeededRandom } from "../../lib/random.ts";
import { Queue, SheetQueue } from "../../mod.ts";
import { assertEquals, assertThrows } from "../support/std.ts";

for (const Kind of [Queue, SheetQueue]) {
  Deno.test(`${Kind.name} agrees with an array under random operations`, () => {
    const random = new SeededRandom(Kind.name), queue = new Kind<number>();
    let array: number[] = [];
    for (let i = 0; i < 3000; i++) {
      const choice = random.int(101);
      if (choice === 100) [array] = [[], queue.clear()];
      else if (choice < 52 || array.length === 0) array.push(i), queue.add(i);
      else assertEquals([queue.peek(), queue.remove()], [array[0], array.shift()]);
      assertEquals([[...queue], queue.isEmpty(), queue.tail === null], [
        array,
        array.length === 0,
        array.length === 0,
      ]);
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
