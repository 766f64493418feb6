/**
 * The rows of the benchmark's table.
 *
 * @module
 */
import { bytesText, durationText } from "../support/format.ts";
import { type Benchmark, type Sample, verdictOn } from "./benchmark.ts";
import { median } from "./measure.ts";

const WIDTHS = [45, 10, 22, 16, 8, 0];

function row(...cells: string[]): string {
  return cells.map((cell, i) => cell.padEnd(WIDTHS[i])).join(" ").trimEnd();
}

/** The titles of the columns. */
export function headerRow(): string {
  return row("work", "time", "ratio", "target", "memory", "");
}

/** Runs a benchmark, each time straight after its yardstick, and gives the medians. */
export async function measuredRow(benchmark: Benchmark, runs: number): Promise<string> {
  const { name, yardstick, target, once } = benchmark;
  const samples: Sample[] = [];
  const ratios: number[] = [];
  const count = once ? 1 : runs;
  while (samples.length < count) {
    const unit = await yardstick.seconds();
    const sample = await benchmark.measure();
    samples.push(sample);
    if (unit !== undefined) ratios.push(sample.seconds / unit);
  }
  const seconds = median(samples.map((sample) => sample.seconds));
  const ratio = ratios.length > 0 ? median(ratios) : undefined;
  return row(
    name,
    durationText(1000 * seconds),
    ratio === undefined ? "" : `${ratio.toPrecision(3)} ${yardstick.unit}`,
    targetText(target, ratio),
    peakText(samples),
    samples[0].remark ?? "",
  );
}

function targetText(target: number | undefined, ratio: number | undefined): string {
  if (target === undefined || ratio === undefined) return "";
  return `${target}: ${verdictOn(ratio, target)}`;
}

/** Empty for a program that does not tell its memory. */
function peakText(samples: readonly Sample[]): string {
  const peakBytes = Math.max(...samples.map((sample) => sample.peakBytes));
  return Number.isNaN(peakBytes) ? "" : bytesText(peakBytes);
}
