const encoder = new TextEncoder();
const [OPEN, COMMA, CLOSE, ZERO] = encoder.encode("[,]0");
/** A number has at most seven digits, a bracket and a comma. */
const BYTES_PER_NUMBER = 9;

/**
 * The JSON of whole numbers taken two by two: `[[0,1],[1,2]]`. `JSON.stringify` would need an array
 * for each pair, and take longer than making the maze. This writes the text from its end.
 */
export function pairsText(numbers: Int32Array): string {
  const bytes = new Uint8Array(BYTES_PER_NUMBER * numbers.length);
  let start = bytes.length;
  const prepend = (byte: number): void => {
    start--;
    bytes[start] = byte;
  };
  for (let i = numbers.length - 1; i >= 0; i--) {
    const isSecond = i % 2 === 1;
    if (isSecond) prepend(CLOSE);
    let rest = numbers[i];
    do {
      prepend(ZERO + rest % 10);
      rest = (rest / 10) | 0;
    } while (rest > 0);
    if (!isSecond) prepend(OPEN);
    if (i > 0) prepend(COMMA);
  }
  return `[${new TextDecoder().decode(bytes.subarray(start))}]`;
}
