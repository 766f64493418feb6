/** Where a list goes on, in the column of an option's meaning. */
const NEXT_LINE = `\n${" ".repeat(22)}`;

/** A list that is too long for one line of a help text, broken after `firstLineCount` names. */
export function helpList(names: readonly string[], firstLineCount: number): string {
  const first = names.slice(0, firstLineCount).join(", ");
  const rest = names.slice(firstLineCount).join(", ");
  return `${first},${NEXT_LINE}${rest}`;
}
