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
  /** The versions that were checked and are not blank, if they were looked for in every place. */
  readonly written?: readonly Version[];
  /** Whether it is to do only for all we know: its answer may be in a place that cannot be read. */
  readonly isUnknown?: boolean;
}

/** Checks one learner's answers, each only when it has changed. */
export class LearnerChecks {
  /** The last check of each exercise, with the language and the code that it was of. */
  readonly #last = new Map<Exercise, { subject: string; outcome: Outcome }>();

  constructor(readonly workspace: Workspace, readonly host: Host) {}

  /** Checks, of each function, the version that was changed last. */
  async reportOn(exercise: Exercise): Promise<Report> {
    const answer = this.workspace.answerTo(exercise);
    const { versions, unreadable } = answer;
    const written = versions.filter(({ isBlank }) => !isBlank);
    const file = written[0]?.place.file ?? answerPath(exercise);
    const where = { exercise, file, written, notes: notesOn(answer) };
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
    const last = this.#last.get(exercise);
    if (last?.subject === subject && this.#hasSameImports(last.outcome)) return last.outcome;
    const outcome = await check(exercise, { source }, this.host);
    this.#last.set(exercise, { subject, outcome });
    return outcome;
  }

  /** Whether the files that a checked answer imports are as they were. */
  #hasSameImports({ entry }: Outcome): boolean {
    if (entry === undefined) return false;
    const [, ...imported] = entry.program.modules.values();
    return imported.every(({ source }) => this.host.read(source.name) === source.text);
  }
}
