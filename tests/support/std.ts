// What answers import for @std/assert and @std/testing/mock. Saved answers rely on this path.
export * from "../../lib/course/std/std.ts";
