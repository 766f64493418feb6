/**
 * Whether the verdicts on this machine can be trusted.
 *
 * @module
 */
import { check } from "../../lib/course/check/check.ts";
import type { Host } from "../../lib/course/check/host.ts";
import { exerciseNamed } from "../../lib/course/course.ts";
import { answerPath, readAnswer } from "../../lib/course/workspace/answer_files.ts";
import { say } from "../../lib/language.ts";
import { Source } from "../../lib/typescript/source.ts";
import { offeredExercises } from "../../lib/course/edition.ts";

const OLDEST_DENO = "2.8";

function stop(english: string, french: string): never {
  throw Object.assign(new Error(say(english, french)), { stack: "" });
}

/** Throws, and says what to do, if Deno is too old, a file is missing, or the checks do not run. */
export async function checkSetUp(host: Host): Promise<void> {
  const version = Deno.version.deno;
  if (version.localeCompare(OLDEST_DENO, "en", { numeric: true }) < 0) {
    stop(
      `This is Deno ${version}, and the course needs ${OLDEST_DENO} or later: deno upgrade`,
      `Votre Deno est le ${version}, et le cours demande au moins le ${OLDEST_DENO} : deno upgrade`,
    );
  }
  const missing = offeredExercises().find((one) => !one.isOwn && !readAnswer(one, host));
  if (missing) {
    const command = `deno task exercises reset ${missing.name}`;
    stop(
      `${answerPath(missing)} is missing. To get a new one: ${command}`,
      `${answerPath(missing)} manque. Pour en avoir un neuf : ${command}`,
    );
  }
  const source = new Source("export function concat() { return 0; }", import.meta.url);
  const { status } = await check(exerciseNamed("concat"), { source }, host);
  if (status === "failed") return;
  stop(
    "The checks accept a wrong answer: get a new copy of the course.",
    "Les vérifications acceptent une réponse fausse : reprenez une copie neuve du cours.",
  );
}
