/**
 * The reference answers, under their exercises' names.
 *
 * @module
 */
export * from "../../lib/maze/sheet/build.ts";
export * from "../../lib/maze/sheet/close.ts";
export * from "../../lib/maze/sheet/search.ts";
export * from "../../lib/queue/links.ts";
export * from "../../lib/taquin/sheet/parity.ts";
export * from "../../lib/taquin/sheet/position.ts";
export * from "../../lib/taquin/sheet/search.ts";
