/**
 * The verdicts on a learner's answers, wherever those are.
 *
 * @module
 */
import { currentLanguage, say } from "../../language.ts";
import type { Source } from "../../typescript/source.ts";
import { check } from "../check/check.ts";
import type { Host } from "../check/host.ts";
import { type Outcome, toDo } from "../check/outcome.ts";
import type { Exercise } from "../exercise.ts";
import { answerPath, answerUrl } from "./answer_files.ts";
import { moduleOf } from "./merge.ts";
import type { Version } from "./versions.ts";
import { notesOn, withOrigin } from "./wording.ts";
import type { Answer, Workspace } from "./workspace.ts";

/** An exercise and how its check went. */
export interface Report extends Outcome {
  readonly exercise: Exercise;
  /** The file that was checked, as the user would name it. */
  readonly file: string;
  /** A sentence or two for each different version that another place holds. */
  readonly notes: readonly string[];
  /** The answer in words, if there is one. */
  readonly words?: string;
  /** The versions that were checked and are not blank, if they were looked for in every place. */
  readonly written?: readonly Version[];
  /** Whether it is to do only for all we know: its answer may be in a place that cannot be read. */
  readonly isUnknown?: boolean;
}

/** A check that need not be made again, unless what it was of has changed. */
export interface LastCheck {
  /** The language and the code. */
  readonly subject: string;
  /** The text of each file that the code imports, by its address. */
  readonly imports: readonly (readonly [url: string, text: string])[];
  readonly outcome: Outcome;
}

/** Checks one learner's answers, each only when it has changed. */
export class LearnerChecks {
  /** @param last The last check of each exercise, by its name. */
  constructor(
    readonly workspace: Workspace,
    readonly host: Host,
    readonly last: Map<string, LastCheck> = new Map(),
  ) {}

  /** Checks, of each function, the version that was changed last. */
  async reportOn(exercise: Exercise): Promise<Report> {
    const answer = this.workspace.answerTo(exercise);
    const { versions, unreadable } = answer;
    const written = versions.filter(({ isBlank }) => !isBlank);
    const file = written[0]?.place.file ?? answerPath(exercise);
    const where = { exercise, file, written, words: answer.words, notes: notesOn(answer) };
    const outcome = await this.#outcomeOf(exercise, answer);
    if (outcome.status !== "todo" || unreadable.length === 0) return { ...where, ...outcome };
    return { ...where, ...toDo(unreadable.join("\n")), isUnknown: true };
  }

  async #outcomeOf(exercise: Exercise, answer: Answer): Promise<Outcome> {
    const { versions, called, file } = answer;
    const all = [...versions, ...called];
    if (file || versions.length > 0) {
      const outcome = await this.#checkUnlessKnown(exercise, moduleOf(answer, answerUrl(exercise)));
      return all.every(({ place }) => place.kind === "file") ? outcome : withOrigin(outcome, all);
    }
    const command = `deno task exercises reset ${exercise.name}`;
    return toDo(say(`The file is missing: ${command}`, `Le fichier manque : ${command}`));
  }

  async #checkUnlessKnown(exercise: Exercise, source: Source): Promise<Outcome> {
    const subject = JSON.stringify([currentLanguage(), source.text, source.restarts]);
    const last = this.last.get(exercise.name);
    const isSame = last?.subject === subject &&
      last.imports.every(([url, text]) => this.host.read(url) === text);
    if (isSame) return last.outcome;
    const outcome = await check(exercise, { source }, this.host);
    // With no entry, an import may have failed, and nothing says which file to watch.
    if (outcome.entry === undefined) return outcome;
    const [, ...imported] = outcome.entry.program.modules.values();
    const imports = imported.map(({ source }) => [source.name, source.text] as const);
    this.last.set(exercise.name, { subject, imports, outcome });
    return outcome;
  }
}
