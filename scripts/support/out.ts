import { basename, dirname } from "node:path";
import type { Figure } from "../../lib/draw/picture.ts";
import { quote, refuse } from "../../lib/errors.ts";
import { isSameFile, statOf, userPath, writeAtomically } from "./files.ts";
import { warn } from "./terminal.ts";

const FORMATS = ["svg", "png", "html"] as const;

/** Refuses an `--out` that would write over one of the files that are read. */
export function spareInputs(name: string, inputs: readonly (string | undefined)[]): void {
  const path = userPath(name);
  if (!inputs.some((input) => input !== undefined && isSameFile(input, path))) return;
  refuse(
    `--out ${quote(name)} is the input: choose another name`,
    `--out ${quote(name)} est le fichier lu : choisissez un autre nom`,
  );
}

/** The file that `--out` names. */
export class PictureFile {
  readonly #path: string;
  readonly #format: typeof FORMATS[number];

  /** Checks the name at once, before any long work. `inputs` are files that must be spared. */
  constructor(name: string, inputs: readonly (string | undefined)[] = []) {
    spareInputs(name, inputs);
    const option = `--out ${quote(name)}`;
    const format = FORMATS.find((ending) => name.toLowerCase().endsWith(`.${ending}`));
    if (format === undefined) {
      refuse(
        `${option} must end with .svg, .png or .html`,
        `${option} doit finir par .svg, .png ou .html`,
      );
    }
    this.#format = format;
    this.#path = userPath(name);
    if (!statOf(dirname(this.#path))?.isDirectory) {
      refuse(
        `${option} is in a folder that does not exist: create it`,
        `${option} est dans un dossier qui n’existe pas : créez-le`,
      );
    }
  }

  /** Whether the file can hold a player. */
  get isPage(): boolean {
    return this.#format === "html";
  }

  /** Writes a picture, in a file that is not a page. */
  async saveStill(picture: Pick<Figure, "toPng" | "toSvg">): Promise<void> {
    const content = this.#format === "png" ? await picture.toPng() : await picture.toSvg();
    writeAtomically(this.#path, content);
  }

  /** Writes a picture or a player. Only a page shows the title. */
  async save(picture: Figure, title: string): Promise<void> {
    if (!this.isPage) return await this.saveStill(picture);
    writeAtomically(this.#path, await picture.toPage(title));
    if (picture.notice) warn(`${basename(this.#path)}: ${picture.notice}`);
  }
}
