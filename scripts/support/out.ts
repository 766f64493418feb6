import { type Picture, webPage } from "../../lib/draw/picture.ts";
import { InputError, quote } from "../../lib/errors.ts";
import { isSameFile, statOf, userPath, writeAtomically } from "./files.ts";

/** The file that `--out` names. */
export class PictureFile {
  readonly #path: string;
  readonly #format: string;

  /** Checks the name at once, before any long work. `inputs` are files that must be spared. */
  constructor(name: string, inputs: readonly string[] = []) {
    this.#path = userPath(name);
    this.#format = name.toLowerCase().match(/\.(svg|png|html)$/)?.[1] ?? "";
    const fail = (fault: string): never => {
      throw new InputError(`--out ${quote(name)} ${fault}`);
    };
    if (inputs.some((input) => isSameFile(input, this.#path))) {
      fail("is the input: choose another name");
    }
    if (this.#format === "") fail("must end with .svg, .png or .html");
    if (!statOf(`${this.#path.replace(/[^/\\]*$/, "")}.`)) {
      fail("is in a folder that does not exist: create it");
    }
  }

  /** Whether the file can hold a player. */
  get isPage(): boolean {
    return this.#format === "html";
  }

  async save(picture: Picture, title: string): Promise<void> {
    const still = (): Promise<string | Uint8Array> =>
      this.#format === "png" ? picture.toPng() : picture.toSvg();
    writeAtomically(this.#path, await (this.isPage ? webPage(picture, title) : still()));
  }
}
