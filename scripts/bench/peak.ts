/**
 * Preloaded into a measured process: says, as it ends, the most memory that it held.
 *
 * @module
 */
addEventListener("unload", () => {
  // Only Linux keeps the peak. Elsewhere the memory held at the end stands in for it.
  const bytes = Deno.build.os === "linux"
    ? 1024 * Number(Deno.readTextFileSync("/proc/self/status").match(/VmHWM:\s*(\d+)/)![1])
    : Deno.memoryUsage().rss;
  console.error(`peak ${bytes}`);
});
