import type { Figure } from "../../lib/draw/picture.ts";
import { InputError, quote } from "../../lib/errors.ts";
import { say, type Text } from "../../lib/language.ts";
import { isSameFile, statOf, userPath, writeAtomically } from "./files.ts";
import { warn } from "./terminal.ts";

/** The file that `--out` names. */
export class PictureFile {
  readonly #path: string;
  readonly #format: string;

  /** Checks the name at once, before any long work. `inputs` are files that must be spared. */
  constructor(name: string, inputs: readonly string[] = []) {
    this.#path = userPath(name);
    this.#format = name.toLowerCase().match(/\.(svg|png|html)$/)?.[1] ?? "";
    const fail = (...fault: Text): never => {
      throw new InputError(`--out ${quote(name)} ${say(...fault)}`);
    };
    if (inputs.some((input) => isSameFile(input, this.#path))) {
      fail("is the input: choose another name", "est le fichier lu : choisissez un autre nom");
    }
    if (this.#format === "") {
      fail("must end with .svg, .png or .html", "doit finir par .svg, .png ou .html");
    }
    if (!statOf(`${this.#path.replace(/[^/\\]*$/, "")}.`)) {
      fail(
        "is in a folder that does not exist: create it",
        "est dans un dossier qui n’existe pas : créez-le",
      );
    }
  }

  /** Whether the file can hold a player. */
  get isPage(): boolean {
    return this.#format === "html";
  }

  /** Writes a picture, in a file that is not a page. */
  async saveStill(picture: Pick<Figure, "toPng" | "toSvg">): Promise<void> {
    writeAtomically(this.#path, await (this.#format === "png" ? picture.toPng() : picture.toSvg()));
  }

  async save(picture: Figure, title: string): Promise<void> {
    if (!this.isPage) return await this.saveStill(picture);
    writeAtomically(this.#path, await picture.toPage(title));
    if (picture.notice) {
      warn(`${this.#path.replace(/^.*[/\\]/, "")}: ${picture.notice}`);
    }
  }
}
