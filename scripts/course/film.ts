import { checkCase } from "../../lib/course/check/check.ts";
import { SIGNS } from "../../lib/course/check/outcome.ts";
import { caseCaption, filmCase } from "../../lib/course/film/film.ts";
import { firstLine } from "../../lib/course/workspace/wording.ts";
import { refuse } from "../../lib/errors.ts";
import { say } from "../../lib/language.ts";
import { PictureFile } from "../support/out.ts";
import { print } from "../support/terminal.ts";
import { HOST } from "./host.ts";
import { feedback, type Report } from "./report.ts";

/** Writes the page that steps through an answer: on the case chosen, or its failing case if any. */
export async function writeFilm(
  whole: Report,
  { out: name = `${whole.exercise.name}.html`, caseNumber }: { out?: string; caseNumber?: number },
): Promise<void> {
  const entry = whole.replay?.entry;
  const isChosen = entry !== undefined && caseNumber !== undefined;
  const report = isChosen ? await checkCase(entry, caseNumber, HOST) : whole;
  const { replay, status, message } = report;
  const out = new PictureFile(name);
  if (!out.isPage) {
    refuse(
      "a film is a page: end --out with .html",
      "un film est une page : faites finir --out par .html",
    );
  }
  print(feedback(whole));
  if (replay === undefined) {
    refuse(
      "there is nothing to film until the code can be run",
      "il n’y a rien à filmer tant que le code ne s’exécute pas",
    );
  }
  const which = caseCaption(replay);
  const caption = `${which} ${SIGNS[status]} ${firstLine(message)}`;
  const film = await filmCase(replay, HOST, [caption]);
  await out.save(film, say(...whole.exercise.title));
  print(`${which} ${say("Choose another with --case N.", "Pour un autre : --case N.")}`);
  print(say(`Open ${name} in a browser.`, `Ouvrez ${name} dans un navigateur.`));
}
