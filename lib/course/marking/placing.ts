/**
 * Which of a student's files answer which exercise, and in what order they count.
 *
 * @module
 */
import { say } from "../../language.ts";
import { Source } from "../../typescript/source.ts";
import { COURSE, fileName } from "../course.ts";
import type { Exercise } from "../exercise.ts";
import { MANIFEST } from "../hand_in.ts";
import { answerCell, answerIn, type SavedCell, savedCell } from "../notebook/saved.ts";
import { answerPath, fileStem } from "../workspace/answer_files.ts";
import { moduleOf } from "../workspace/merge.ts";
import { isInWorkspace, workspaceAt } from "./handed_workspace.ts";
import type { HandedFile, LeftOut } from "./marks.ts";

/** What may be a student's answer to an exercise. */
export interface Candidate {
  readonly file: string;
  readonly source: Source;
  /** The files whose version the student had replaced by this one. */
  readonly older?: readonly string[];
}

/** Why a file is taken for an answer, the best reason first. */
const REASONS = [
  "hand-in",
  "usual place",
  "exact name",
  "notebook",
  "like name",
  "contents",
] as const;

/** A candidate, with the exercise that it may answer and the reason to think so. */
interface Claim extends Candidate {
  readonly exercise: Exercise;
  readonly reason: typeof REASONS[number];
}

/** A made-up folder for the student's files, against which their imports are resolved. */
const FOLDER = "file:///hand-in/";

/** A name such as `queue.test.ts` or `queue_test.ts`. */
const TEST_FILE = /[._]test\.ts$/i;
/** The one notebook of the course that asks no question. */
const NO_QUESTIONS = /(^|\/)05-beyond\.ipynb$/;

/** The address of a student's file. */
export function handInUrl(path: string): string {
  const parts = path.toWellFormed().split("/");
  return FOLDER + parts.map(encodeURIComponent).join("/");
}

/** A class's notebooks have most of their cells in common. */
const knownCells = new Map<string, SavedCell>();
const MAX_KNOWN_CELLS = 2000;

function readCell(text: string): SavedCell {
  if (knownCells.size > MAX_KNOWN_CELLS) knownCells.clear();
  if (!knownCells.has(text)) knownCells.set(text, savedCell(text));
  return knownCells.get(text)!;
}

function notebookClaims({ path, code }: HandedFile): Claim[] {
  const cells = code.map(readCell);
  return COURSE.flatMap((exercise): Claim[] => {
    const source = answerIn(cells, exercise, handInUrl(path));
    return source ? [{ exercise, file: path, source, reason: "notebook" }] : [];
  });
}

function lettersOf(name: string): string {
  return name.toLowerCase().replace(/[^a-z]/g, "");
}

/** The exercise that a file is named after, as `19_hasPath (2).ts` and `Ada-19-has-path.ts` are. */
function exerciseCalled(name: string): Exercise | undefined {
  const letters = lettersOf(name.replace(/\.ts$/i, ""));
  return COURSE.find((exercise) =>
    letters === lettersOf(exercise.name) || name.includes(fileStem(exercise))
  );
}

/** The claim that a file has by its name. */
function claimByName(candidate: Candidate): Claim | undefined {
  const name = candidate.file.split("/").at(-1)!;
  const exact = COURSE.find((exercise) => fileName(exercise) === name);
  if (exact) {
    const isUsual = `/${candidate.file}`.endsWith(`/tests/exercises/${name}`);
    return { ...candidate, exercise: exact, reason: isUsual ? "usual place" : "exact name" };
  }
  const alike = exerciseCalled(name);
  return alike && { ...candidate, exercise: alike, reason: "like name" };
}

function codeClaims({ path, code: [text] }: HandedFile): Claim[] {
  if (TEST_FILE.test(path)) return [];
  const candidate = { file: path, source: new Source(text, handInUrl(path)) };
  const named = claimByName(candidate);
  const functions = Object.keys(named?.exercise.reference ?? {});
  const isAsNamed = functions.some((name) => text.includes(`function ${name}`));
  if (named && isAsNamed) return [named];
  const cells = [savedCell(text)];
  const answered = COURSE.filter((exercise) => answerCell(cells, exercise) !== undefined);
  if (named && answered.includes(named.exercise)) return [named];
  const claims = answered.map((exercise): Claim => ({
    ...candidate,
    exercise,
    reason: "contents",
  }));
  // With a name that its contents belie, a file counts for both.
  return named ? [named, ...claims] : claims;
}

/** What counted for each exercise when the hand-in at `top` was written. */
function handInClaims(top: string, files: readonly HandedFile[]): Claim[] {
  const workspace = workspaceAt(top, files);
  return COURSE.flatMap((exercise): Claim[] => {
    const answer = workspace.answerTo(exercise);
    const main = answer.versions.find(({ isBlank }) => !isBlank) ?? answer.versions.at(0);
    const place = main?.place ?? answer.file;
    if (place === undefined) return [];
    const source = moduleOf(answer, handInUrl(top + answerPath(exercise)));
    const older = answer.others.map((version) => top + version.place.file);
    return [{ exercise, file: top + place.file, source, older, reason: "hand-in" }];
  });
}

const ALPHABET = new Intl.Collator("en", { numeric: true });

/** Among equals, the file nearest the top; then the last by name, as `v2` is after `v1`. */
function byPrecedence(a: Claim, b: Claim): number {
  const depthOf = ({ file }: Claim): number => file.split("/").length;
  return REASONS.indexOf(a.reason) - REASONS.indexOf(b.reason) ||
    depthOf(a) - depthOf(b) ||
    ALPHABET.compare(b.file, a.file);
}

/** A student's files, sorted by exercise. */
export class Placing {
  readonly #claims: Claim[] = [];
  readonly #unplaced: HandedFile[] = [];

  /** Reads the files, and runs none. `records` are the manifests and ledgers of hand-ins. */
  constructor(files: readonly HandedFile[], records: readonly HandedFile[]) {
    const inHandIns = new Set<HandedFile>();
    for (const manifest of records.filter(({ path }) => `/${path}`.endsWith(`/${MANIFEST}`))) {
      const top = manifest.path.slice(0, -MANIFEST.length);
      const inside = [...files, ...records].filter(({ path }) =>
        path.startsWith(top) && isInWorkspace(path.slice(top.length))
      );
      try {
        this.#claims.push(...handInClaims(top, inside));
        for (const file of inside) inHandIns.add(file);
      } catch (error) {
        // Code that is nested too deeply to be compared is placed like any other file.
        if (!(error instanceof RangeError)) throw error;
      }
    }
    for (const file of files) {
      const claims = file.isNotebook ? notebookClaims(file) : codeClaims(file);
      if (!inHandIns.has(file)) this.#claims.push(...claims);
      if (claims.length === 0) this.#unplaced.push(file);
    }
    this.#claims.sort(byPrecedence);
  }

  /** The different answers to an exercise, blanks included. The first that is not blank counts. */
  candidates(exercise: Exercise): Candidate[] {
    const claims = this.#claims.filter((claim) => claim.exercise === exercise);
    const byText = Map.groupBy(claims, ({ source }) => source.text);
    return [...byText.values()].map(([first]) => first);
  }

  /** The files that answer nothing, but for those at the addresses that answers have `imported`. */
  leftOut(imported: ReadonlySet<string>): LeftOut[] {
    const unused = this.#unplaced.filter(({ path }) => !imported.has(handInUrl(path)));
    return unused.flatMap((file) => {
      const reason = whyUnplaced(file);
      return reason === undefined ? [] : [{ file: file.path, reason }];
    });
  }
}

/** Why a file answers no exercise; nothing, if that is to be expected. */
function whyUnplaced({ path, code, isNotebook }: HandedFile): string | undefined {
  if (!isNotebook) {
    return say(
      "it is the answer to no exercise, and no answer imports it",
      "il ne répond à aucun exercice, et aucune réponse ne l’importe",
    );
  }
  if (code.length === 0) {
    return say(
      "this notebook is damaged, or has no cell of code",
      "ce carnet est abîmé, ou n’a aucune cellule de code",
    );
  }
  if (NO_QUESTIONS.test(path)) return undefined;
  return say("this notebook answers no exercise", "ce carnet ne répond à aucun exercice");
}
