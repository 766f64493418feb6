/** A space where a line may end: not those that French puts inside « » and before : ; ? ! */
const BREAKING_SPACE = / (?![:;?!»])(?<!« )/;

function wrapParagraph(paragraph: string, width: number): string[] {
  const indent = paragraph.startsWith("- ") ? "  " : "";
  const lines: string[] = [];
  let line = "";
  for (const word of paragraph.split(BREAKING_SPACE)) {
    if (line.length + word.length >= width) {
      lines.push(line);
      line = indent + word;
    } else {
      line = line === "" ? word : `${line} ${word}`;
    }
  }
  return [...lines, line];
}

/** Breaks paragraphs into lines of at most `width` characters. A list item keeps its indent. */
export function wrap(text: string, width: number): string[] {
  return text.split("\n").flatMap((paragraph) => wrapParagraph(paragraph, width));
}
