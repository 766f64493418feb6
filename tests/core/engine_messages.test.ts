// The errors of three engines. The messages were recorded in Firefox 153 and WebKitGTK 2.50.
import { meaningOf } from "../../lib/course/diagnosis/engine_messages.ts";
import { assertEquals, assertThrows } from "../support/assert.ts";

/** Code, the kind of its error and the name at fault, then SpiderMonkey's and JavaScriptCore's words. */
const ERRORS = [
  [
    "id(null).next",
    "nullPointer null",
    `can't access property "next", id(...) is null`,
    "null is not an object (evaluating 'id(null).next')",
  ],
  [
    "id(undefined)[0] = 1",
    "nullPointer undefined",
    "can't access property 0, id(...) is undefined",
    "undefined is not an object (evaluating 'id(undefined)[0]=1')",
  ],
  [
    "const o = { a: {} }; o.a.pop()",
    "notAFunction pop",
    "o.a.pop is not a function",
    "o.a.pop is not a function. (In 'o.a.pop()', 'o.a.pop' is undefined)",
  ],
  [
    "nope = 1",
    "unknownName nope",
    "assignment to undeclared variable nope",
    "Can't find variable: nope",
  ],
  ['id("abc")[0] = "x"', "readOnly", "0 is read-only", "Attempted to assign to readonly property."],
  [
    "const [a] = {}",
    "notAList",
    "id(...) is not iterable",
    "undefined is not a function (near '...[a]...')",
  ],
  [
    "const { a } = id(null)",
    "notAList",
    "id(...) is null",
    "Right side of assignment cannot be destructured",
  ],
  ["id(null)[0]", "nullPointer null", "can't access property 0 of null"],
  [
    "Map()",
    "missingNew Map",
    "calling a builtin Map constructor without new is forbidden",
    "calling Map constructor without new is invalid",
  ],
];

Deno.test("an error means the same on each engine", () => {
  for (const [code, expected, ...recorded] of ERRORS) {
    const run = new Function("id", `"use strict"; ${code}`);
    const here = assertThrows(() => run((value: unknown) => value)) as Error;
    for (const message of [here.message, ...recorded]) {
      const { kind, name = "" } = meaningOf(message)!;
      assertEquals(`${kind} ${name}`.trim(), expected, message);
    }
  }
});
