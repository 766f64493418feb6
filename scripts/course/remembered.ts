/**
 * The list of exercises, which checks only the answers that have changed since it was last printed.
 *
 * @module
 */
import { readdirSync } from "node:fs";
import type { Exercise } from "../../lib/course/exercise.ts";
import { OWN_FOLDER } from "../../lib/course/own/register.ts";
import {
  type LastCheck,
  LearnerChecks,
  type Report,
} from "../../lib/course/workspace/learner_checks.ts";
import { LEDGERS } from "../../lib/course/workspace/workspace.ts";
import { statOf } from "../support/files.ts";
import { WORKSPACE } from "./host.ts";
import { ROOT } from "./project.ts";
import { ANSWER_HOST } from "./workspace.ts";

/** No exercise's name starts with a dot, so no ledger has this one. */
const FILE = `${LEDGERS}/.verdicts.json`;
/** The folders whose code gives the verdicts. */
const JUDGES = ["lib", OWN_FOLDER];

/** What changes whenever a file of the course does, or Deno. */
function courseVersion(): string {
  const folders = JUDGES.map((folder) => `${ROOT}/${folder}`).filter(statOf);
  const paths = folders.flatMap((folder) =>
    readdirSync(folder, { recursive: true }).map((name) => `${folder}/${name}`)
  );
  const times = paths.map((path) => Number(statOf(path)?.mtime));
  return [Deno.version.deno, ...times].join();
}

function recalled(version: string): Map<string, LastCheck> {
  try {
    const stored = JSON.parse(WORKSPACE.storage.read(FILE));
    return new Map(stored.version === version ? stored.checks : []);
  } catch {
    // With no memory, or a damaged one, every answer is checked.
    return new Map();
  }
}

/** A check with only what the list prints. The rest leads to compiled code, which is not JSON. */
function storable({ outcome, ...check }: LastCheck): LastCheck {
  const { status, message, diagnosis, score, parts, line } = outcome;
  return { ...check, outcome: { status, message, diagnosis, score, parts, line } };
}

function remember(version: string, last: ReadonlyMap<string, LastCheck>): void {
  const checks = [...last].map(([name, check]) => [name, storable(check)]);
  const json = JSON.stringify({ version, checks });
  try {
    WORKSPACE.storage.write(FILE, json);
  } catch {
    // In a folder that cannot be written, the next list is only slower.
  }
}

/** The version of the code that this process runs. A watch goes on with it, even if files change. */
let loadedVersion: string | undefined;

/** The reports on these exercises. They cannot be filmed. */
export async function checkList(exercises: readonly Exercise[]): Promise<Report[]> {
  loadedVersion ??= courseVersion();
  const checks = new LearnerChecks(WORKSPACE, ANSWER_HOST, recalled(loadedVersion));
  const reports: Report[] = [];
  for (const exercise of exercises) reports.push(await checks.reportOn(exercise));
  remember(loadedVersion, checks.last);
  return reports;
}
