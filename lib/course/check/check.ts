/**
 * From an answer's source to its verdict. `deno test`, `deno task exercises` and the notebooks all
 * come through here.
 *
 * @module
 */
import { say, type Text } from "../../language.ts";
import { isEndless } from "../../runner/fault.ts";
import { type Exports, ImportError, Program } from "../../runner/program.ts";
import { NOWHERE, ParseError } from "../../typescript/parser.ts";
import type { Source } from "../../typescript/source.ts";
import { nameOf } from "../../typescript/tree.ts";
import { caseNumbered, exerciseOf } from "../course.ts";
import { diagnose } from "../diagnosis/diagnose.ts";
import { ranOn } from "../diagnosis/experiments.ts";
import { syntaxMistake } from "../diagnosis/syntax.ts";
import { type Case, type Exercise, Mistake } from "../exercise.ts";
import { NotWritten } from "../todo.ts";
import { type Attempt, Bench } from "./bench.ts";
import { checkTypes } from "./declared_types.ts";
import { type Host, TimeUp } from "./host.ts";
import {
  blank,
  failed,
  faultyLine,
  type Outcome,
  type Part,
  passed,
  printout,
  quoteLine,
  quoteMistake,
  type Status,
  toDo,
  withParts,
} from "./outcome.ts";
import { resolver } from "./resolve.ts";
import type { Entry, Failure, Run } from "./run.ts";
import { type PartTried, shrunk, tryGrowth, tryParts } from "./stages.ts";

/** What a learner hands in for an exercise. */
export interface Submission {
  /** Its name is its address, against which its imports are resolved. */
  readonly source: Source;
  /** In a notebook: the values of the names that the code takes from other cells. */
  readonly globals?: Exports;
  /** Whether the types were taken out before the source came here. */
  readonly isUntyped?: boolean;
  /** In marking: what draws further cases, which the learner has not seen. */
  readonly seed?: string;
}

/** Checks share the event loop, where a rejection does not say whose it is: one runs at a time. */
let lastCheck: Promise<unknown> = Promise.resolve();

/** Checks an answer. Its message is about the first part that fails, on the smallest case. */
export function check(exercise: Exercise, submission: Submission, host: Host): Promise<Outcome> {
  const outcome = lastCheck.then(() => checkAlone(exercise, submission, host));
  lastCheck = outcome.catch(() => {});
  return outcome;
}

async function checkAlone(
  exercise: Exercise,
  { source, globals, seed, isUntyped }: Submission,
  host: Host,
): Promise<Outcome> {
  try {
    const program = new Program(source).load(resolver(host));
    const entry = { exercise, globals, seed, program };
    const outcome = await Bench.using(entry, host, (bench) => verdict(bench, isUntyped));
    return { ...outcome, entry };
  } catch (error) {
    return unreadable(error, source);
  }
}

/** Whether the code stopped at a `todo` of this exercise, and not of an earlier one that it uses. */
function isThisBlank({ error, place }: Failure, { exercise, program }: Entry): boolean {
  if (!(error instanceof NotWritten) || place?.node.source !== program.main.source) return false;
  const other = exerciseOf(nameOf(place.node.owner() ?? place.node));
  return other === undefined || other === exercise;
}

/** A part of an answer, and how to tell what is wrong with it, if anything is. */
interface Finding extends Part {
  explain?(): Outcome | Promise<Outcome>;
}

function resultsFinding({ name, last }: PartTried, bench: Bench): Finding {
  if (!last.failure) return { name, status: "passed" };
  if (isThisBlank(last.failure, bench.entry)) return { name, status: "todo", explain: blank };
  const explain = async (): Promise<Outcome> => {
    const { run, failure } = await shrunk(last, bench);
    return explained(run, failure!, bench.host);
  };
  return { name, status: "failed", explain };
}

/** The finding of a mistake that was read in the code, or of its absence. */
function readFinding(name: Text, mistake: Mistake | undefined, main: Source): Finding {
  if (mistake === undefined) return { name, status: "passed" };
  const explain = (): Outcome => ({
    ...failed(mistake, [quoteMistake(mistake, main)]),
    line: faultyLine(mistake, main),
  });
  return { name, status: "failed", explain };
}

function typesFinding({ exercise, program }: Entry): Finding {
  const name: Text = ["the types", "les types"];
  const found = checkTypes(exercise!, program.main.tree);
  if (found !== "blank") return readFinding(name, found, program.main.source);
  const explain = (): Outcome =>
    toDo(say(
      "The function is right. Now replace Todo with the fields of each type.",
      "La fonction est juste. Remplacez maintenant Todo par les champs de chaque type.",
    ));
  return { name, status: "todo", explain };
}

/** The rules of the question. They are earned only with right results. */
function ruleFindings({ exercise, program }: Entry, tried: readonly PartTried[]): Finding[] {
  const { tree, source } = program.main;
  const isRight = tried.every(({ last }) => !last.failure);
  const recursion = Math.max(
    ...tried.flatMap(({ runs }) => runs).map((run) => run.meter.recursion),
  );
  return (exercise!.rules ?? []).map((rule) => {
    if (!isRight) return { name: rule.name, status: "todo" };
    return readFinding(rule.name, rule.brokenBy(tree, recursion), source);
  });
}

async function verdict(bench: Bench, isUntyped = false): Promise<Outcome> {
  const { entry } = bench;
  const exercise = entry.exercise!;
  const tried = await tryParts(bench);
  const { remark, wrong } = await tryGrowth(bench, tried);
  // The growth is tried on the last part.
  if (wrong) tried.push({ ...tried.pop()!, last: wrong });

  const results = tried.map((part) => resultsFinding(part, bench));
  const types = exercise.types && !isUntyped ? [typesFinding(entry)] : [];
  const rules = ruleFindings(entry, tried);
  const first = (status: Status, findings: Finding[]): Finding | undefined =>
    findings.find((finding) => finding.status === status);
  const worst = first("failed", [...types, ...results, ...rules]) ??
    first("todo", [...results, ...types]);
  const runs = tried.flatMap((part) => part.runs);
  const outcome = await worst?.explain?.() ?? passed(runs, filmedCase(exercise), remark);
  const parts = [...types, ...results, ...rules].map(({ name, status }) => ({ name, status }));
  return withParts(outcome, parts);
}

function filmedCase(exercise: Exercise): Case {
  const cases = exercise.smallCases();
  const middle = Math.ceil(cases.length / 2);
  return cases[(exercise.filmedCase ?? middle) - 1];
}

/** The outcome of an answer that has been checked, on the one case that has this number, from 1. */
export async function checkCase(entry: Entry, number: number, host: Host): Promise<Outcome> {
  const chosen = caseNumbered(entry.exercise!, number);
  const attempt = (bench: Bench): Promise<Attempt> => bench.attempt(() => [chosen]);
  const { run, failure } = await Bench.using(entry, host, attempt);
  return failure ? explained(run, failure, host) : passed([run], chosen);
}

/** The legend of the exercise, if some of these texts are pictures that need it. */
function legendFor({ exercise }: Entry, ...texts: string[]): string {
  const legend = exercise?.legend;
  if (!legend || !texts.some((text) => text.includes(legend.sign))) return "";
  return `${say("legend:", "légende :")} ${say(...legend.text)}`;
}

/** A further fault, with its line. Its sentence is left out if it is that of the `first` mistake. */
function quoteOther({ node, explanation }: Mistake, first: Mistake, main: Source): string {
  const line = quoteLine(node!.source, node!.start, main);
  if (explanation[0] === first.explanation[0]) {
    return `${say("The same mistake is here too:", "La même erreur est aussi ici :")}\n${line}`;
  }
  const title = say("There is another mistake here:", "Il y a une autre erreur ici :");
  return `${title}\n${line}\n${say(...explanation)}`;
}

/** The outcome of a run that failed. */
export function explained(run: Run, failure: Failure, host: Host): Outcome {
  const main = run.entry.program.main.source;
  const { kept, count } = run.sandbox.output;
  const { mistake, remark, others = [] } = diagnose(run, failure, host);
  const { node: blamed, evidence } = mistake;
  const { testCase, error } = failure;
  const given = testCase?.given ?? "";
  const remarks = others.map(({ explanation }) => say(...explanation));
  const sentences = [remark ? say(...remark) : "", ...remarks];
  const figures = [
    `${quoteMistake(mistake, main)}\n${sentences[0]}`.trim(),
    ...others.map((other) => quoteOther(other, mistake, main)),
    given,
    evidence,
    legendFor(run.entry, given, evidence),
    printout(kept, count),
  ];
  const outcome = {
    ...failed(mistake, figures),
    line: faultyLine(mistake, main),
    blamed,
    error,
    sentences: [evidence, ...sentences],
  };
  if (!testCase || run.isLate || error instanceof TimeUp) return outcome;
  // A deeper diagnosis replaces the mistake that the case saw, but the same cells are at fault.
  const seen = error instanceof Mistake ? error : mistake;
  const replay = {
    entry: run.entry,
    testCase,
    mistake: seen,
    blamed,
    isEndless: ranOn(error) || isEndless(run.meter.fault),
  };
  return { ...outcome, replay };
}

/** The outcome of code that cannot be read, or whose imports cannot be had. Rethrows other errors. */
export function unreadable(error: unknown, main: Source): Outcome {
  if (error instanceof ParseError) {
    const { source, offset } = error;
    if (offset === NOWHERE) return failed(syntaxMistake(error));
    const line = source.name === main.name ? source.line(offset) : undefined;
    return { ...failed(syntaxMistake(error), [quoteLine(source, offset, main)]), line };
  }
  if (!(error instanceof ImportError)) throw error;
  const { reason, request } = error;
  const mistake = new Mistake("bad-import", [
    `An import fails: ${reason[0]}.`,
    `Un import échoue : ${reason[1]}.`,
  ]).at(request);
  return { ...failed(mistake, [quoteMistake(mistake, main)]), line: faultyLine(mistake, main) };
}
