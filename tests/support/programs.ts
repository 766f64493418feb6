// Runs a module both ways, and makes modules up.
import { SeededRandom } from "../../lib/random.ts";
import { Instance } from "../../lib/runner/instance.ts";
import { Meter } from "../../lib/runner/meter.ts";
import { Program } from "../../lib/runner/program.ts";
import { ParseError } from "../../lib/typescript/parser.ts";
import { Source } from "../../lib/typescript/source.ts";
import { nodeModule } from "./node_module.ts";
import { roughTokens } from "../../lib/typescript/tokens.ts";
import { sectionsOf } from "./sections.ts";
import { assert, assertEquals } from "./assert.ts";
import corpus from "./syntax.txt" with { type: "text" };

/** A module for each construct of the language. */
export const SAMPLES = sectionsOf(corpus);

const shown = (value: unknown) => Deno.inspect(value, { depth: 9, iterableLimit: 1000 });

/** The default export of a module that Deno runs, written out. */
export async function byDeno(text: string) {
  const address = `data:application/typescript;base64,${new TextEncoder().encode(text).toBase64()}`;
  // With nothing else to wait for, Deno takes a module that has an `await` and throws at once for
  // one that is stuck, and ends the process at the tenth.
  const busy = setInterval(() => {}, 1);
  const module = await import(address).finally(() => clearInterval(busy));
  return shown(module.default);
}

function linked(text: string, traced: boolean) {
  const program = new Program(new Source(text), { traced }).load(nodeModule);
  return new Instance(program, { meter: new Meter(), globals: {} });
}

/** The same, when the runner runs it. */
export async function byRunner(text: string, traced = false) {
  const instance = linked(text, traced);
  await instance.run();
  return shown(instance.get("default"));
}

// A grammar, whose holes are E for an expression, S for a statement and V for a variable.
const HOLE = /\b[ESV]\b/g;
const DEPTH = 4;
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
/** What fills a hole at the greatest depth. */
const LEAVES: Record<string, string[]> = {
  E: ["1", "2", "0", "a", "b", "o.p", "'s'", "null"],
  S: ["log.push(a);"],
  V: ["a", "b"],
};

/** A function that draws one of its choices. */
function picker(seed: number) {
  const random = new SeededRandom(seed);
  return <T>(choices: T[]) => choices[random.int(choices.length)];
}

/** A program of nested statements and expressions, which ends and logs what it does. */
function randomProgram(seed: number) {
  const pick = picker(seed);
  const grow = (text: string, depth: number): string =>
    text.replace(HOLE, (hole) => {
      if (depth === 0 || hole === "V") return pick(LEAVES[hole]);
      return grow(pick(hole === "E" ? EXPRESSIONS : STATEMENTS), depth - 1);
    });
  return `let a: any = 1, b: any = 2; const log: unknown[] = [];
    const f = <T,>(x: T) => (log.push(x), x), o: any = { p: 3, m(x: any) { return [this.p, x]; } };
    ${grow("S S S", DEPTH)}
    export default [a, b, log];`;
}

/** A sample with a token dropped, doubled, replaced or put on a new line. It throws before it runs. */
function damagedSample(seed: number) {
  const pick = picker(seed);
  const { text } = pick(SAMPLES.filter((sample) => !sample.text.includes("node:")));
  const tokens = roughTokens(text);
  const { start, end, text: own } = pick(tokens);
  const other = pick(tokens).text;
  const replacement = pick(["", `${own} ${own}`, other, `\n${own}`]);
  return `throw "read";\n${text.slice(0, start)} ${replacement} ${text.slice(end)}`;
}

/** Stands for the result of a text that is not valid TypeScript. */
const REFUSED = "refused";

/** Rethrows what Deno has thrown, unless it is a syntax error. */
function refusedByDeno(error: unknown) {
  if (/^(TypeError: )?SyntaxError: /.test(`${error}`)) return REFUSED;
  throw error;
}

/** The same for the runner. */
function refusedByRunner(error: unknown) {
  if (error instanceof ParseError) return REFUSED;
  throw error;
}

/** A line that starts with a bracket may call the value of the line before. Both must then throw. */
function notCallable(error: unknown) {
  if (/^TypeError: .* is not a function$/.test(`${error}`)) return "not a function";
  throw error;
}

/** Throws unless Deno and the runner agree on a random program. Returns whether it was valid. */
export async function compareRandomProgram(seed: number) {
  const program = randomProgram(seed);
  const isTraced = seed % 2 === 0;
  const expected = await byDeno(program).catch(notCallable).catch(refusedByDeno);
  const got = await byRunner(program, isTraced).catch(notCallable).catch(refusedByRunner);
  assertEquals(got, expected, `Seed ${seed} gives ${got}, not ${expected}:\n${program}`);
  return expected !== REFUSED;
}

/** Seeds whose sample is not TypeScript, as `deno check` says, but which `deno run` overlooks. */
const OVERLOOKED = [351, 581, 646, 891, 2024, 2374, 2820, 2894];

/** Throws if the runner crashes on a damaged sample, or refuses a valid one. Returns if it was valid. */
export async function compareDamagedSample(seed: number) {
  const damaged = damagedSample(seed);
  const expected = await byDeno(damaged).catch((error) =>
    error === "read" ? error : refusedByDeno(error)
  );
  const error = await Promise.try(linked, damaged, false).then(() => undefined, (error) => error);
  const isValid = expected !== REFUSED && !OVERLOOKED.includes(seed);
  const isFair = error === undefined || ("reason" in error && !isValid);
  assert(isFair, `Seed ${seed}: ${error?.message}\n${damaged}`);
  return isValid;
}
