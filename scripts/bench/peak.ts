/**
 * Preloaded into a measured process: says, as it ends, the most memory that it held.
 *
 * @module
 */

/** The peak in a process's status, in kibibytes, as in `VmHWM:    80000 kB`. */
const HIGH_WATER_MARK = /VmHWM:\s*(\d+)/;

/** Only Linux keeps the peak. Elsewhere the memory held at the end stands in for it. */
function peakBytes(): number {
  if (Deno.build.os !== "linux") return Deno.memoryUsage().rss;
  const [, kibibytes] = Deno.readTextFileSync("/proc/self/status").match(HIGH_WATER_MARK)!;
  return 1024 * Number(kibibytes);
}

addEventListener("unload", () => console.error(`peak ${peakBytes()}`));
