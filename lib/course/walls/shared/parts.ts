/**
 * Whether the parts into which an answer cuts a region are sound.
 *
 * @module
 */
import type { Region } from "../../../maze/sheet/build.ts";
import { gotOnly, shown } from "../../evidence.ts";
import { BadArgument, Mistake } from "../../exercise.ts";
import { contains, overlap, roomsIn } from "./regions.ts";

/** Throws unless `part` is a rectangle of rooms within `region`. */
export function expectPart(part: Region, region: Region): void {
  const { top, left, bottom, right } = part ?? {};
  const bounds = [top, left, bottom, right];
  if (!bounds.every(Number.isInteger)) {
    const given = shown(part);
    throw new BadArgument(bounds, [
      `A part is \`{ top, left, bottom, right }\`, four whole numbers. This one is ${given}.`,
      `Une partie s’écrit \`{ top, left, bottom, right }\`, avec quatre entiers. Celle-ci vaut ${given}.`,
    ]);
  }
  if (bounds.some((bound) => bound % 2 === 0)) {
    throw new Mistake("even-bound", [
      "A bound of this part is even, so it lies on a wall. The cut must be on an even row and an even column, and the parts stop one short of it. The middle of two odd numbers may be odd.",
      "Une borne de cette partie est paire : elle tombe sur un mur. La coupe doit suivre une ligne et une colonne paires, et les parties s’arrêter juste avant. Le milieu de deux nombres impairs peut être impair.",
    ], gotOnly(shown(part)));
  }
  const isInside = contains(region, [top, left]) && contains(region, [bottom, right]);
  if (isInside && top <= bottom && left <= right) return;
  throw new Mistake("wrong-part", [
    "This part is empty, or reaches outside the region. Each of the four must keep at least one room of it.",
    "Cette partie est vide, ou sort de la région. Chacune des quatre doit en garder au moins une salle.",
  ], gotOnly(shown(part)));
}

/** Throws if `part` shares a room with one of `others`. */
export function expectNoOverlap(part: Region, others: readonly Region[]): void {
  if (!others.some((other) => overlap(other, part))) return;
  const evidence = gotOnly([...others, part].map(shown).join("\n"));
  throw new Mistake("parts-overlap", [
    "Two parts share a room.",
    "Deux parties ont une salle en commun.",
  ], evidence).in(roomsIn(part));
}

/** Throws unless `tools.join` can do what it is asked. `beingCut` are the cuts under way. */
export function expectJoinable(part: Region, fill: unknown, beingCut: readonly Region[]): void {
  if (typeof fill !== "function") {
    const given = shown(fill);
    throw new Mistake("fill-not-a-function", [
      `The second argument of tools.join must be a function, \`(part) => …\`, which it will call on each part. It was given ${given}.`,
      `Le second argument de tools.join doit être une fonction, \`(part) => …\`, qu’elle appellera sur chaque partie. Elle a reçu ${given}.`,
    ]);
  }
  if (beingCut.some((region) => shown(region) === shown({ ...part }))) {
    throw new Mistake("same-region", [
      "The same region is cut again, for ever. The recursive call must work on the part that it is given.",
      "La même région est coupée de nouveau, sans fin. L’appel récursif doit travailler sur la partie qu’il reçoit.",
    ], gotOnly(shown(part)));
  }
  // What is no region at all is left for `expectPart` to name.
  if (part?.top === undefined) return;
  if (part.top === part.bottom || part.left === part.right) {
    throw new Mistake("missing-base-case", [
      "A base case is missing. A region that is one room high or one room wide cannot be cut in four: what is its only maze?",
      "Il manque un cas de base. Une région d’une seule salle de haut ou de large ne se coupe pas en quatre : quel est son unique labyrinthe ?",
    ], gotOnly(shown(part))).in(roomsIn(part));
  }
}
