/** The parts of a text, each of which starts with a line `=== title`. */
export function sectionsOf(file: string) {
  const [_preamble, ...sections] = file.replaceAll("\r\n", "\n").split(/^=== /m);
  return sections.map((section) => {
    const [title, ...lines] = section.split("\n");
    return { title, text: lines.join("\n") };
  });
}
