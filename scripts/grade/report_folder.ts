/**
 * The folder of the report. It keeps a record of what it has written, so that marking again
 * replaces those files and no others.
 *
 * @module
 */
import { createHash } from "node:crypto";
import { dirname } from "node:path";
import { refuse } from "../../lib/errors.ts";
import { reasonOf, statOf, userPath, writeAtomically } from "../support/files.ts";

/** The record's file: a digest and a path on each line. */
export const RECORD = ".dedale-report";

/** A digest, then a path that stays inside the folder, as in `9f86…0a08 students/ada/index.html`. */
const RECORD_LINE = /^[0-9a-f]{64} (\w[\w.-]*\/)*\w[\w.-]*$/;

function lineFor(file: string, content: string | Uint8Array): string {
  const digest = createHash("sha256").update(content).digest("hex");
  return `${digest} ${file}`;
}

function fileIn(line: string): string {
  return line.split(" ")[1];
}

/** Whether the folder that the teacher names holds a report. */
export function isReport(name: string): boolean {
  return statOf(`${userPath(name)}/${RECORD}`) !== undefined;
}

/** A folder in which the teacher's edits are safe. */
export class ReportFolder {
  /** For each file that the teacher has edited, the one that was written in its stead. */
  readonly diverted = new Map<string, string>();
  readonly #path: string;
  /** The lines of the record, as earlier runs left it and as this one makes it. */
  readonly #before: ReadonlySet<string>;
  readonly #now: string[] = [];

  /** Makes the folder, if need be. `name` is as the teacher gave it. */
  constructor(readonly name: string) {
    this.#path = userPath(name);
    try {
      Deno.mkdirSync(this.#path, { recursive: true });
      Deno.writeTextFileSync(this.pathOf(RECORD), "", { append: true });
    } catch (error) {
      refuse(
        `cannot write in the folder ${name}: ${reasonOf(error)}`,
        `impossible d’écrire dans le dossier ${name} : ${reasonOf(error)}`,
      );
    }
    const lines = Deno.readTextFileSync(this.pathOf(RECORD)).split(/\r?\n/);
    this.#before = new Set(lines.filter((line) => RECORD_LINE.test(line)));
  }

  /** Where a file of the folder is. */
  pathOf(file: string): string {
    return `${this.#path}/${file}`;
  }

  /** The text of a file of the folder, if it is there. */
  read(file: string): string | undefined {
    const path = this.pathOf(file);
    return statOf(path)?.isFile ? Deno.readTextFileSync(path) : undefined;
  }

  /** The files that the last run wrote. */
  earlierFiles(): string[] {
    return [...new Set([...this.#before].map(fileIn))];
  }

  /** Writes `file`; or, if the teacher has edited it, one beside it. Returns the one written. */
  write(file: string, text: string | Uint8Array): string {
    const target = this.#freePlace(file, text);
    if (target !== file) this.diverted.set(file, target);
    const line = lineFor(target, text);
    this.#now.push(line);
    // The record comes first, so that a file left by a run that is cut short is still known.
    Deno.writeTextFileSync(this.pathOf(RECORD), `${line}\n`, { append: true });
    Deno.mkdirSync(dirname(this.pathOf(target)), { recursive: true });
    writeAtomically(this.pathOf(target), text);
    return target;
  }

  /**
   * Removes what an earlier run wrote and this one did not, unless it has been edited. The students'
   * folders lose nothing, since a page that is kept may need the files beside it.
   */
  finish(): void {
    const current = new Set(this.#now.map(fileIn));
    for (const line of this.#before) {
      const file = fileIn(line);
      if (current.has(file)) continue;
      if (file.includes("/")) this.#now.push(line);
      else if (this.#isUnedited(file)) Deno.removeSync(this.pathOf(file));
    }
    writeAtomically(this.pathOf(RECORD), `${this.#now.join("\n")}\n`);
  }

  /** The first of `marks.csv`, `marks.new.csv`, `marks.new2.csv`… that holds nobody's work. */
  #freePlace(file: string, text: string | Uint8Array): string {
    let target = file;
    for (let attempt = 1; !this.#isFree(target, text); attempt++) {
      const number = attempt === 1 ? "" : attempt;
      target = file.replace(/\.\w+$/, (ending) => `.new${number}${ending}`);
    }
    return target;
  }

  #isFree(file: string, text: string | Uint8Array): boolean {
    if (!statOf(this.pathOf(file))) return true;
    return this.#isUnedited(file) || this.#lineOnDisk(file) === lineFor(file, text);
  }

  #isUnedited(file: string): boolean {
    return this.#before.has(this.#lineOnDisk(file) ?? "");
  }

  #lineOnDisk(file: string): string | undefined {
    const path = this.pathOf(file);
    return statOf(path)?.isFile ? lineFor(file, Deno.readFileSync(path)) : undefined;
  }
}
