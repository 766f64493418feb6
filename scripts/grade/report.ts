/**
 * The files that are made from a class's results.
 *
 * @module
 */
import { classPage } from "../../lib/course/marking/class_page.ts";
import { type Gradebook, gradebookCsv } from "../../lib/course/marking/gradebook.ts";
import type { MarkedClass, MarkedStudent } from "../../lib/course/marking/marks.ts";
import { marksCsv } from "../../lib/course/marking/spreadsheets.ts";
import { studentPage } from "../../lib/course/marking/student_page.ts";
import { zipOf } from "../../lib/course/zip_writer.ts";
import { referenceSource } from "../course/workspace.ts";
import type { ReportFolder } from "./report_folder.ts";

/** The names of the report's files. */
export const FILES = {
  classPage: "index.html",
  marks: "marks.csv",
  gradebook: "gradebook.csv",
  feedback: "feedback.zip",
} as const;

/** Moodle cuts a folder's name at each `_`, and takes the second part for the student's number. */
function feedbackPath({ name, id }: MarkedStudent): string {
  const plain = name.replace(/[^\p{L}\p{N}-]+/gu, " ").trim();
  return `${plain}_${id}_assignsubmission_file/feedback.html`;
}

/** Writes the report. Returns those of `FILES` that it has. */
export async function writeReport(
  marked: MarkedClass,
  report: ReportFolder,
  gradebook?: Gradebook,
): Promise<string[]> {
  const feedback = new Map<string, string>();
  const students = marked.students.map((student) => {
    if (student.isPageKept) return student;
    const html = studentPage(student, marked);
    const isOnMoodle = student.id !== undefined && !student.isFromCanvas;
    if (isOnMoodle) feedback.set(feedbackPath(student), html);
    return { ...student, page: report.write(student.page, html) };
  });
  const spreadsheet = report.write(FILES.marks, marksCsv(marked));
  const files = new Map<string, string | Uint8Array>();
  const options = { spreadsheet, sourceOf: referenceSource };
  files.set(FILES.classPage, classPage({ ...marked, students }, options));
  if (gradebook) files.set(FILES.gradebook, gradebookCsv(gradebook, marked));
  if (feedback.size > 0) files.set(FILES.feedback, await zipOf(feedback));
  for (const [file, content] of files) report.write(file, content);
  report.finish();
  return [FILES.marks, ...files.keys()];
}
