/**
 * Values that show themselves in a notebook.
 *
 * @module
 */
import { base64Of } from "../bytes.ts";

/** The method by which Deno's Jupyter kernel asks a value to show itself. */
export const DISPLAY = Symbol.for("Jupyter.display");

/** About the most characters that one output takes. More would stall a notebook. */
export const MAX_OUTPUT = 2_000_000;
/** Its form in plain text is cut at this many characters. */
const MAX_TEXT = 20_000;

/** A value that has a form for a page and a form in plain text. */
export interface Shown {
  toHtml(): Promise<string>;
  toString(): string;
}

/** The forms of a value, by their media types. */
export type Bundle = Record<string, string>;

/** Teaches `value` to show itself in a notebook, with a PNG too if it has one. */
export function showable<T extends Shown>(
  value: T,
  png?: () => Promise<Uint8Array | undefined>,
): T {
  const bundle = async (): Promise<Bundle> => {
    const html = await value.toHtml();
    const file = await png?.();
    const image = file && base64Of(file);
    const text = `${value}`;
    const forms: Bundle = {
      "text/html": html,
      "text/plain": text.length > MAX_TEXT ? `${text.slice(0, MAX_TEXT)}…` : text,
    };
    if (image !== undefined && html.length + image.length <= MAX_OUTPUT) forms["image/png"] = image;
    return forms;
  };
  return Object.defineProperty(value, DISPLAY, { value: bundle });
}

/** The forms that a value shows in a notebook, if it has been taught to. */
export function bundleOf(value: object): Promise<Bundle> | undefined {
  return Reflect.get(value, DISPLAY)?.call(value);
}
