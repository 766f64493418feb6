// Deno's standard library where JSR can be reached, and a few lines of our own where it cannot.
import type * as Offline from "../../scripts/course/offline_assert.ts";

const offline = () => import("../../scripts/course/offline_assert.ts");
const asserts: Omit<typeof Offline, "spy"> = await import("@std/assert").catch(offline);
const mock: Pick<typeof Offline, "spy"> = await import("@std/testing/mock").catch(offline);

export const assert: typeof Offline.assert = asserts.assert;
export const { assertEquals, assertMatch, assertRejects, assertStringIncludes, assertThrows } =
  asserts;
export const { spy } = mock;
