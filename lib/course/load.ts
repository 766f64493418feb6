/**
 * Runs a learner's file from its text. Imported as a module, one file's syntax error, type error or
 * top-level loop would stop every test; as text it can only fail its own exercise.
 *
 * @module
 */
import { say } from "../language.ts";
import { check, failure, type Guard, type Outcome, tryCase } from "./check.ts";
import { type Answer, type Exercise, Mistake } from "./exercise.ts";
import "./kit.ts"; // A module that is already loaded can be imported without permission.
import { tipFor } from "./tips.ts";

const IMPORT = /^import\s[^;"']*["']([^"'\n]+)["'];?/gm;

/** A learner's file. */
export interface LearnerFile {
  readonly text: string;
  /** Its address, against which its imports are resolved. */
  readonly url: string;
}

/** Makes the file's code the body of a function, on the same lines, with its imports after it. */
function asModule({ text, url }: LearnerFile, names: readonly string[]): string {
  const imports: string[] = [];
  const body = text
    .replace(/^\ufeff/, "")
    .replace(IMPORT, (statement, specifier: string) => {
      const address = specifier.startsWith(".") ? new URL(specifier, url).href : specifier;
      imports.push(statement.replace(/["'].*/, () => `${JSON.stringify(address)};`));
      return statement.replace(/[^\n]/g, "");
    })
    .replace(/^\s*export\s*\{[^}]*\};?/gm, (statement) => statement.replace(/[^\n]/g, ""))
    .replace(/(^[ \t]*|[;}] *)export (default )?/gm, "$1");
  const fields = names.map((name) =>
    `${name}: typeof ${name} === "undefined" ? undefined : ${name}`
  );
  return `export default function () {${body}\n;return { ${fields.join(", ")} };}\n${
    imports.join("\n")
  }`;
}

/** Checks the answer in a learner's file. */
export async function checkFile(
  exercise: Exercise,
  file: LearnerFile,
  guard: Guard,
): Promise<Outcome> {
  const code = asModule(file, Object.keys(exercise.reference)).toWellFormed();
  let load: () => Answer;
  try {
    load = (await import(
      `data:application/typescript,${encodeURIComponent(code).replace(/[()]/g, escape)}`
    )).default;
  } catch (error) {
    return failure(unreadable(error as Error, file.text));
  }
  let answer: Answer = {};
  return tryCase({ given: "", run: () => void (answer = load()) }, guard) ??
    untilDeclared(check(exercise, answer, { guard, reload: load }), file.text);
}

/** Types leave no trace when the code runs, so only the text tells that one is still blank. */
function untilDeclared(outcome: Outcome, text: string): Outcome {
  if (outcome.status !== "passed" || !/^[^/\n]*type [^=]+= *Todo\b/m.test(text)) return outcome;
  return {
    status: "todo",
    message: say(
      "The function is right. Now replace Todo with the fields of each type.",
      "La fonction est juste. Remplacez maintenant Todo par les champs de chaque type.",
    ),
  };
}

function unreadable({ message }: Error, text: string): Mistake {
  const what = message.split("\n")[0].replace(/^.*(parsed|SyntaxError): | at data:.*/g, "");
  if (/requested module|Module not found|Requires|not a dependency|not prefixed/i.test(what)) {
    return new Mistake("import", [
      `An import fails. Import from lib/course/kit.ts only, and keep your helpers in this file: ${what}`,
      `Un import échoue. N’importez que lib/course/kit.ts, et gardez vos fonctions dans ce fichier : ${what}`,
    ]);
  }
  const lines = text.split("\n"), line = Number(message.match(/data:\S+:(\d+):\d+/)?.[1]);
  return line <= lines.length
    ? new Mistake("syntax", [
      `Syntax error at line ${line}: ${what}`,
      `Erreur de syntaxe à la ligne ${line} : ${what}`,
    ], `${lines[line - 1].trim()}\n${tipFor(lines[line - 1])}`.trim())
    : new Mistake("syntax", [
      "Syntax error: the braces, brackets or quotes of this file do not pair up.",
      "Erreur de syntaxe : les accolades, parenthèses ou guillemets du fichier ne s’équilibrent pas.",
    ]);
}
