/**
 * The answers in a hand-in that Dédale wrote, chosen as they were on the student's machine.
 *
 * @module
 */
import { COURSE } from "../course.ts";
import type { CellText } from "../notebook/saved.ts";
import { answerPath } from "../workspace/answer_files.ts";
import { LEDGERS, WORK_FOLDERS, Workspace } from "../workspace/workspace.ts";

/** A file of code or a notebook, as it was handed in. */
export interface HandedFile {
  /** From the student's folder. */
  readonly path: string;
  /** A notebook's cells. Any other file is one cell. */
  readonly cells: readonly Omit<CellText, "id">[];
  readonly isNotebook: boolean;
}

function folderOf(path: string): string {
  return path.slice(0, path.lastIndexOf("/"));
}

/** Whether a workspace looks at a path. */
export function isInWorkspace(path: string): boolean {
  if (folderOf(path) === LEDGERS) return true;
  if (WORK_FOLDERS.includes(folderOf(path))) return /\/[^./][^/]*\.ipynb$/.test(path);
  return COURSE.some((exercise) => answerPath(exercise) === path);
}

function textOf({ cells, isNotebook }: HandedFile): string {
  if (!isNotebook) return cells[0].text;
  const code = cells.filter(({ isCode }) => isCode);
  return JSON.stringify({ cells: code.map(({ text }) => ({ cell_type: "code", source: text })) });
}

/** The workspace of the files whose paths start with `top`. Only its ledgers have dates. */
export function workspaceAt(top: string, files: readonly HandedFile[]): Workspace {
  const texts = new Map(files.map((file) => [file.path.slice(top.length), textOf(file)]));
  return new Workspace({
    savedAt: (path) => texts.has(path) ? 0 : undefined,
    read(path): string {
      if (!texts.has(path)) throw new Error("No such file");
      return texts.get(path)!;
    },
    list(folder): string[] {
      const inside = [...texts.keys()].filter((path) => path.startsWith(`${folder}/`));
      return inside.map((path) => path.slice(folder.length + 1));
    },
    write: (path, text) => texts.set(path, text),
  });
}
