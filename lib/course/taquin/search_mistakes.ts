/**
 * The mistakes of a search of the taquin, told from how it used its tools and its sets.
 *
 * @module
 */
import { shown } from "../evidence.ts";
import { Mistake } from "../exercise.ts";
import type { Watch } from "./shared/watch.ts";

/** A search that deepens by steps comes back to a position, but not this often. */
const MANY_REPEATS = 20;
/** Forgetting to mark the start costs one repeat, and is no fault. */
const ALLOWED_REPEATS = 2;
/** A search whose first positions, this many, are each a move deeper than the last is diving. */
const DIVE_LENGTH = 3;
/** How many keys of a set are read. One that has run away may hold millions. */
const MAX_KEYS = 2000;

/** What is wrong with the order in which the positions were taken, if it shows. */
export function wrongOrder(watch: Watch, shortest: number | null): Mistake | undefined {
  const { tested, removed, expanded, repeats, added } = watch;
  if (shortest === 0 && !tested.has("") && tested.size > 0) {
    return new Mistake("start-not-tested", [
      "The start is already won, but it is never tested: only the positions that follow it are. Its solution is the empty string.",
      "La position de départ est déjà gagnante, mais elle n’est jamais testée : seules les suivantes le sont. Sa solution est la chaîne vide.",
    ]);
  }
  const isStuck = repeats.position > MANY_REPEATS && expanded.size === 1 && added > 0;
  if (isStuck) return stuckAtStart(watch);
  const usesQueue = removed.size > 0 || added > 0;
  if (usesQueue || !dives(watch)) return undefined;
  return new Mistake("depth-first", [
    "The search dives deep before it has tried the short solutions, as with a stack. Take the oldest position first.",
    "La recherche plonge avant d’avoir essayé les solutions courtes, comme avec une pile. Prenez d’abord la plus ancienne position.",
  ]);
}

/** Why a search expands one position and no other. */
function stuckAtStart({ removed }: Watch): Mistake | undefined {
  if (removed.size === 0) {
    return new Mistake("head-never-removed", [
      "The same position is expanded again and again. The sheet forgets a step: when does the head leave the queue?",
      "La même position est développée sans fin. Le sujet oublie une étape : quand la tête quitte-t-elle la file ?",
    ]);
  }
  if (removed.size === 1) return undefined;
  return new Mistake("expands-the-start", [
    "Positions leave the queue, but the moves are always made from the start. Make them from the position that you have just removed.",
    "Des positions quittent la file, mais les coups sont toujours joués depuis le départ. Jouez-les depuis la position que vous venez de retirer.",
  ]);
}

function dives({ expanded }: Watch): boolean {
  const first = [...expanded].slice(0, DIVE_LENGTH);
  return first.length === DIVE_LENGTH && first.every((solution, i) => solution.length === i);
}

/** What the sets and maps of a search hold. */
function keysOf({ meter }: Watch): unknown[] {
  return [...meter.collections].flatMap((collection) => [...collection.keys().take(MAX_KEYS)]);
}

/** Two moves in a row. A single letter could be in a key by chance. */
const TWO_MOVES = /[hbgd]{2}/;

/** Why grids are explored several times, if they are. */
export function repeatedGrids(watch: Watch): Mistake | undefined {
  if (watch.repeats.grid <= ALLOWED_REPEATS) return undefined;
  const texts = keysOf(watch).filter((key) => typeof key === "string");
  const lastSolution = [...watch.expanded].at(-1) ?? "";
  if (TWO_MOVES.test(lastSolution) && texts.some((key) => key.includes(lastSolution))) {
    return new Mistake("key-has-the-moves", [
      "The same grid is explored several times, because the moves are part of its key: reached another way, it looks new. Make the key of the grid alone.",
      "La même grille est explorée plusieurs fois, car les coups font partie de sa clé : atteinte autrement, elle paraît nouvelle. Faites la clé avec la grille seule.",
    ], shown(texts.at(-1)));
  }
  return new Mistake("grids-repeated", [
    "The same grid is explored several times. Each grid must be recorded in one set that lasts for the whole search, and looked up before it is explored.",
    "La même grille est explorée plusieurs fois. Chaque grille doit être notée dans un ensemble qui dure toute la recherche, et y être cherchée avant d’être explorée.",
  ]);
}

/** Why a search gave up on a board that has a solution, if it shows. */
export function gaveUp(watch: Watch): Mistake | undefined {
  const keys = keysOf(watch);
  if (keys.some((key) => typeof key === "string" && key.includes("[object Object]"))) {
    return new Mistake("object-as-text", [
      'Turned into a string, every object reads "[object Object]": all positions get that one key, and look already seen. Make the key of the grid.',
      'Changé en chaîne, tout objet donne "[object Object]" : toutes les positions ont cette même clé, et semblent déjà vues. Faites la clé avec la grille.',
    ]);
  }
  if (keys.length === 0 || keys.length >= watch.grids.size) return undefined;
  return new Mistake("key-too-coarse", [
    `The search met ${watch.grids.size} different grids, but its set has only ${keys.length} key(s): new grids pass for seen ones. The key must tell the whole grid, and be that of the position being tested.`,
    `La recherche a rencontré ${watch.grids.size} grilles différentes, mais son ensemble n’a que ${keys.length} clé(s) : des grilles nouvelles passent pour déjà vues. La clé doit décrire toute la grille, celle de la position testée.`,
  ], shown(keys));
}
