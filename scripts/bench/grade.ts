import { COURSE, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { learnerFile, solvedFile } from "../../lib/course/source.ts";
import { type Random, SeededRandom } from "../../lib/random.ts";
import { referenceSource } from "../course/workspace.ts";
import type { Benchmark, Sample, Setting } from "./benchmark.ts";
import { runScript } from "./measure.ts";

const STUDENTS = 200;
/** One answer in so many is blank, and as many have a comparison the wrong way round. */
const RARITY = 10;

function answerTo(exercise: Exercise, random: Random): string {
  const source = referenceSource(exercise);
  const luck = random.int(RARITY);
  if (luck === 0) return learnerFile(exercise, source);
  const right = solvedFile(exercise, source);
  return luck === 1 ? withFirstTestInverted(right) : right;
}

function withFirstTestInverted(code: string): string {
  return code.replace(/ [=!]== /, (test) => test === " === " ? " !== " : " === ");
}

/** Writes a seeded class, and returns the files of each student. */
function writeClass(folder: string): string[][] {
  const random = new SeededRandom("class");
  return Array.from({ length: STUDENTS }, (_, student) => {
    Deno.mkdirSync(`${folder}/${student}`, { recursive: true });
    return COURSE.map((exercise) => {
      const path = `${folder}/${student}/${fileName(exercise)}`;
      Deno.writeTextFileSync(path, `${answerTo(exercise, random)}// Student ${student}\n`);
      return path;
    });
  });
}

/** Marking a class, with its report, beside checking each student with `exercises`. */
export function gradeBenchmark(setting: Setting): Benchmark {
  const folder = `${setting.folder}/class`;
  return {
    name: `grade ${STUDENTS} students, whole process`,
    yardstick: {
      unit: "× single checks",
      async seconds(): Promise<number> {
        let seconds = 0;
        for (const files of writeClass(folder)) {
          const run = await runScript(["exercises.ts", "--json", ...files], { mayFail: true });
          seconds += run.seconds;
        }
        return seconds;
      },
    },
    target: 0.6,
    once: true,
    measure: (): Promise<Sample> =>
      runScript(["grade.ts", folder, "--out", `${setting.folder}/marks`]),
  };
}
