/** The cells of a file as CSV, if it is a workbook. */
export function workbookText(_bytes: Uint8Array): string | undefined {
  return undefined;
}
