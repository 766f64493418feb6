import { COURSE, fileName } from "../../lib/course/course.ts";
import type { Exercise } from "../../lib/course/exercise.ts";
import { learnerFile, solvedFile } from "../../lib/course/source.ts";
import { SeededRandom } from "../../lib/random.ts";
import { referenceSource } from "../course/workspace.ts";
import type { Benchmark, Sample, Setting } from "./benchmark.ts";
import { runScript } from "./measure.ts";

const STUDENTS = 200;
/** One answer in so many is blank, and as many have a comparison the wrong way round. */
const RARITY = 10;

function withFirstTestInverted(code: string): string {
  return code.replace(/ [=!]== /, (test) => test === " === " ? " !== " : " === ");
}

/** The class's answers to an exercise. Half of those that are written are like no other. */
function answersTo(exercise: Exercise, students: number): string[] {
  const random = new SeededRandom(exercise.name);
  const source = referenceSource(exercise);
  const blank = learnerFile(exercise, source);
  const right = solvedFile(exercise, source);
  return Array.from({ length: students }, (_, student) => {
    const luck = random.int(RARITY);
    if (luck === 0) return blank;
    const code = luck === 1 ? withFirstTestInverted(right) : right;
    return random.int(2) === 0 ? code : `${code}const student = ${student};\n`;
  });
}

/** Writes the answers, each with a comment of its own, and returns the files of each student. */
function writeClass(folder: string, answers: readonly string[][]): string[][] {
  return answers[0].map((_, student) => {
    Deno.mkdirSync(`${folder}/${student}`, { recursive: true });
    return COURSE.map((exercise, i) => {
      const path = `${folder}/${student}/${fileName(exercise)}`;
      Deno.writeTextFileSync(path, `${answers[i][student]}// Student ${student}\n`);
      return path;
    });
  });
}

/** Marking a class, with its report, beside checking each student with `exercises`. */
export function gradeBenchmark(setting: Setting, students = STUDENTS): Benchmark {
  const folder = `${setting.folder}/class`;
  const answers = COURSE.map((exercise) => answersTo(exercise, students));
  const all = answers.flat();
  return {
    name: `grade ${students} students, ${new Set(all).size} distinct answers of ${all.length}`,
    yardstick: {
      unit: "× single checks",
      async seconds(): Promise<number> {
        let seconds = 0;
        for (const files of writeClass(folder, answers)) {
          const run = await runScript(["exercises.ts", "--json", ...files], { mayFail: true });
          seconds += run.seconds;
        }
        return seconds;
      },
    },
    target: 0.3,
    once: true,
    measure: (): Promise<Sample> =>
      runScript(["grade.ts", folder, "--out", `${setting.folder}/marks`]),
  };
}
