/** A decoded picture. */
export interface Pixels {
  /** The format that it was in, such as `PNG`. */
  readonly format: string;
  readonly width: number;
  readonly height: number;
  /** Red, green, blue and opacity, a byte each, for each pixel in reading order. */
  readonly rgba: Uint8Array;
}
