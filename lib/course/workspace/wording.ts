/**
 * How an outcome is told, alike in a terminal, a notebook and a page.
 *
 * @module
 */
import { escape } from "../../draw/svg.ts";
import { say } from "../../language.ts";
import type { Outcome } from "../check/outcome.ts";
import type { Version } from "./versions.ts";
import type { Answer } from "./workspace.ts";

/** The sentence that a message opens with. Its evidence is on the lines below. */
export function firstLine(message: string): string {
  return message.split("\n")[0];
}

/** The first line of a message as markup, with what it puts between backquotes as code. */
export function headlineMarkup(message: string): string {
  return escape(firstLine(message)).replace(/`([^`]+)`/g, "<code>$1</code>");
}

function placeName({ place }: Version): string {
  return place.kind === "cell" ? say("this notebook", "ce carnet") : place.file;
}

/** An outcome that says where its answer was read: for each function, if they are apart. */
export function withOrigin(outcome: Outcome, versions: readonly Version[]): Outcome {
  const [headline, ...evidence] = outcome.message.split("\n");
  const places = new Set(versions.map(placeName));
  const each = versions.map((one) => `${one.name} ${say("in", "dans")} ${placeName(one)}`);
  const [place] = places;
  const origin = places.size === 1
    ? say(`(Your answer in ${place})`, `(Votre réponse dans ${place})`)
    : `(${each.join(", ")})`;
  return { ...outcome, message: [`${headline} ${origin}`, ...evidence].join("\n") };
}

/** How to bring one of two versions to the other's place. */
function waysOver(latest: Version, older: Version): string {
  const kinds = [latest.place.kind, older.place.kind];
  const command = `deno task exercises --bring ${latest.name}`;
  const toFile = say(
    `To copy the notebook's into the file, and keep a backup: ${command}`,
    `Pour copier celle du carnet dans le fichier, avec une sauvegarde : ${command}`,
  );
  const toNotebook = say(
    "To copy one into a notebook, run its cell there.",
    "Pour en copier une dans un carnet, exécutez-y son bloc.",
  );
  const ways = kinds.includes("cell") ? [] : [toNotebook];
  if (kinds.includes("file")) ways.push(toFile);
  return ways.join(" ");
}

/** A note for each older version that differs from the answer. */
export function notesOn({ versions, others }: Pick<Answer, "versions" | "others">): string[] {
  return others.map((older) => {
    const { name } = older;
    const latest = versions.find((version) => version.name === name)!;
    const here = placeName(latest);
    const there = placeName(older);
    const facts = say(
      `The ${name} in ${here} counts, since you changed it last. There is a different one in ${there}: change its code, and it will count instead.`,
      `La version de ${name} dans ${here} compte : c’est la dernière modifiée. Il y en a une autre dans ${there} : modifiez son code, et c’est elle qui comptera.`,
    );
    return `${facts} ${waysOver(latest, older)}`.trimEnd();
  });
}
