import { filmCase } from "../../lib/course/film/film.ts";
import { firstLine, SIGNS } from "../../lib/course/workspace/wording.ts";
import { say } from "../../lib/language.ts";
import { refuse } from "../support/args.ts";
import { PictureFile } from "../support/out.ts";
import { print } from "../support/terminal.ts";
import { HOST } from "./host.ts";
import { feedback, type Report } from "./report.ts";

/** Writes the page that steps through an answer, on its failing case if it has one. */
export async function writeFilm(
  report: Report,
  name = `${report.exercise.name}.html`,
): Promise<void> {
  const { exercise, replay, status, message } = report;
  const out = new PictureFile(name);
  if (!out.isPage) {
    refuse(
      "a film is a page: end --out with .html",
      "un film est une page : faites finir --out par .html",
    );
  }
  print(feedback(report));
  if (replay === undefined) {
    refuse(
      "there is nothing to film until the code can be run",
      "il n’y a rien à filmer tant que le code ne s’exécute pas",
    );
  }
  const caption = `${SIGNS[status]} ${firstLine(message)}`;
  const film = await filmCase(replay, HOST, [caption]);
  await out.save(film, say(...exercise.title));
  print(say(`Open ${name} in a browser.`, `Ouvrez ${name} dans un navigateur.`));
}
