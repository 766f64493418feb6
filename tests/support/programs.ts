// Runs a module both ways, and makes modules up: `deno run -A THIS COUNT` fuzzes at length.
import { SeededRandom } from "../../lib/random.ts";
import { Instance } from "../../lib/runner/instance.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { Program } from "../../lib/runner/program.ts";
import { Source } from "../../lib/typescript/source.ts";
import { roughTokens } from "../../lib/typescript/tokens.ts";
import corpus from "./syntax.txt" with { type: "text" };

export const SAMPLES = corpus.replaceAll("\r\n", "\n").split(/^=== /m).slice(1).map((sample) => {
  const [title, ...lines] = sample.split("\n");
  return { title, text: lines.join("\n") };
});

const shown = (value: unknown) => Deno.inspect(value, { depth: 9, iterableLimit: 1000 });

export async function byDeno(text: string) {
  const address = `data:application/typescript;base64,${new TextEncoder().encode(text).toBase64()}`;
  return shown((await import(address)).default);
}

async function linked(text: string, traced: boolean) {
  const program = await new Program(new Source(text), { traced }).load((name) => import(name));
  return new Instance(program, { meter: new Meter(), globals: {} });
}

export async function byRunner(text: string, traced = false) {
  const instance = await linked(text, traced);
  await instance.run();
  return shown(instance.get("default"));
}

const EXPRESSIONS = [
  "E + E",
  "E - E * E",
  "E < E",
  "E > E",
  "E >> 1",
  "E / 2 / 1",
  "E === E",
  "E && E",
  "E || E",
  "E ? E : E",
  "(E ?? E)",
  "!E",
  "- E",
  "typeof E",
  "(E)",
  "(E, E)",
  "(E as any)",
  "(<any> (E))",
  "(E)!",
  "[E, E][1]",
  "[...[E]].length",
  "({ k: E }).k",
  "`a${E}/*`",
  "(V = E)",
  "(V += E)",
  "V++",
  "--V",
  "(o.p = E)",
  "o?.n?.[E]",
  "o.m(E)",
  "o['m']?.(E)",
  "f<number>(E)",
  "f(E)",
  "((x: any): any => E)(E)",
  "(function (x = E) { S return x; })()",
  "new (class { v = E; m() { S return this.v; } })().m()",
  "[...(function* () { yield E; S })()].length",
  "/[/]/.test(`${E}`)",
  "/* c */ E",
  "E // c\n",
];
const STATEMENTS = [
  "log.push(E);",
  "log.push(E)\n",
  "V = E;",
  "if (E) S",
  "if (E) S else S",
  "{ S S }",
  ";",
  "for (let i = 0; i < 2; i++) S",
  "for (const i of [1, 2]) { if (E) continue; S }",
  "{ let n = 0; while (n++ < 2) S }",
  "do S while (false);",
  "switch (E) { case 1: S default: S }",
  "try { S if (E) throw E; } catch (e) { log.push(e instanceof Error ? e.name : e); } finally { S }",
  "{ const { k = E }: any = {}; log.push(k); }",
  "{ type T = number\n S }",
];
const LEAVES = {
  E: ["1", "2", "0", "a", "b", "o.p", "'s'", "null"],
  S: ["log.push(a);"],
  V: ["a", "b"],
};

/** A program of nested statements and expressions, which ends and logs what it does. */
export function randomProgram(seed: number) {
  const random = new SeededRandom(seed);
  const pick = (choices: string[]) => choices[random.int(choices.length)];
  const grow = (text: string, depth: number): string =>
    text.replace(/\b[ESV]\b/g, (hole) => {
      if (depth === 0 || hole === "V") return pick(LEAVES[hole as "E"]);
      return grow(pick(hole === "E" ? EXPRESSIONS : STATEMENTS), depth - 1);
    });
  return `let a: any = 1, b: any = 2; const log: unknown[] = [];
    const f = <T,>(x: T) => (log.push(x), x), o: any = { p: 3, m(x: any) { return [this.p, x]; } };
    ${grow("S S S", 4)}
    export default [a, b, log];`;
}

/** A sample with a token dropped, doubled, replaced or put on a new line. It throws before it runs. */
export function damagedSample(seed: number) {
  const random = new SeededRandom(seed);
  const samples = SAMPLES.filter(({ text }) => !text.includes("node:"));
  const { text } = samples[random.int(samples.length)];
  const tokens = roughTokens(text);
  const [{ start, end, text: own }, other] = [0, 1].map(() => tokens[random.int(tokens.length)]);
  const replacement = ["", `${own} ${own}`, other.text, `\n${own}`][random.int(4)];
  return `throw "read";\n${text.slice(0, start)} ${replacement} ${text.slice(end)}`;
}

/** How the runner differs from Deno on the programs of one seed, if it does. */
export async function difference(seed: number) {
  const program = randomProgram(seed);
  const failure = (error: Error) => error?.name;
  const expected = await byDeno(program).catch(() => undefined);
  const got = await byRunner(program, seed % 2 === 0).catch(failure);
  if (expected !== undefined && got !== expected) return program;
  const damaged = damagedSample(seed);
  const isRead = await byDeno(damaged).catch((error) => error === "read");
  const error = await linked(damaged, false).then(() => undefined, (error) => error);
  const isSound = error === undefined || (!isRead && "reason" in error);
  return isSound
    ? undefined
    : `${error.message}\n${damaged.split("\n")[error.source?.line(error.offset) - 1]}`;
}

if (import.meta.main) {
  for (let seed = 0; seed < Number(Deno.args[0]); seed++) {
    const found = await difference(seed);
    if (found) console.log(`seed ${seed}: ${found}\n`);
  }
}
