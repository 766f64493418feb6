// Wrong answers: the exercise, the diagnosis that it must get, and the edits that spoil the solution.
type Edit = [from: string | RegExp, to: string];

/** The edit that gives the function `name` another body. */
export function body(name: string, code: string): Edit {
  const firstLineThenBody = new RegExp(`(function ${name}\\b.*\\n)[^]*?^}`, "m");
  return [firstLineThenBody, `$1${code}\n}`];
}

export type WrongAnswer = [exercise: string, diagnosis: string | null, ...edits: Edit[]];
