/**
 * The rules of the trade of a tree search. `Watch` sees which one a search breaks first.
 *
 * @module
 */
import type { TradeRule } from "../../trade.ts";

// A child comes from the position that has just been removed.

export const OTHER_POSITION: TradeRule = {
  diagnosis: "moves-of-another-position",
  explanation: [
    "The moves were listed for one position, and are played from another. Remove one position from the queue, and give that same one to `possibleMoves` and to `nextPosition`.",
    "Les coups ont été listés pour une position, et sont joués depuis une autre. Retirez une position de la file, et donnez cette même position à `possibleMoves` et à `nextPosition`.",
  ],
};

export const EXPANDS_THE_START: TradeRule = {
  diagnosis: "expands-the-start",
  explanation: [
    "The moves are always played from the start. At each turn, remove a position from the queue, and play them from that one.",
    "Les coups sont toujours joués depuis le départ. À chaque tour, retirez une position de la file, et jouez-les depuis celle-là.",
  ],
};

export const MOVES_SKIPPED: TradeRule = {
  diagnosis: "moves-skipped",
  explanation: [
    "The search goes on to another position before it has played all the moves of the first. Each letter of `possibleMoves` must give a position for the queue.",
    "La recherche passe à une autre position avant d’avoir joué tous les coups de la première. Chaque lettre de `possibleMoves` doit donner une position pour la file.",
  ],
  isSeenLate: true,
};

export const PARENT_ADDED: TradeRule = {
  diagnosis: "parent-added",
  explanation: [
    "The position that has just left the queue is put back in it. `nextPosition` does not change that one: it returns a new position, which is the one to add.",
    "La position qui vient de quitter la file y est remise. `nextPosition` ne la modifie pas : elle renvoie une nouvelle position, et c’est celle-là qu’il faut ajouter.",
  ],
};

// The head leaves the queue, once a turn.

export const HEAD_STAYS: TradeRule = {
  diagnosis: "head-never-removed",
  explanation: [
    "The same position is explored again and again, because the head never leaves the queue. `peek()` only looks at it: each turn of the loop must also `remove()` it.",
    "La même position est explorée sans fin, car la tête ne quitte jamais la file. `peek()` ne fait que la regarder : chaque tour de boucle doit aussi la retirer, avec `remove()`.",
  ],
  isSeenLate: true,
};

export const REMOVED_TOO_OFTEN: TradeRule = {
  diagnosis: "removed-too-often",
  explanation: [
    "A position leaves the queue before its moves have been played, and is lost. Each call of `remove()` takes one away: call it once for each position that you explore.",
    "Une position quitte la file avant que ses coups soient joués, et elle est perdue. Chaque appel de `remove()` en retire une : appelez-la une seule fois par position explorée.",
  ],
};

export const ENDS_EARLY: TradeRule = {
  diagnosis: "search-ends-early",
  explanation: [
    "The search ends while positions are still waiting in the queue, and none has won. It must go on to the next position: look for a `return` or a `break` that comes too soon.",
    "La recherche s’arrête alors que des positions attendent encore dans la file, et qu’aucune n’a gagné. Elle doit passer à la suivante : cherchez un `return` ou un `break` qui vient trop tôt.",
  ],
  isSeenLate: true,
};

// The oldest position is taken first.

export const DEPTH_FIRST: TradeRule = {
  diagnosis: "depth-first",
  explanation: [
    "The search goes deeper before it has tried all the short solutions, as with a stack. Take the oldest position first, as a queue does.",
    "La recherche s’enfonce avant d’avoir essayé toutes les solutions courtes, comme avec une pile. Prenez d’abord la plus ancienne position, comme le fait une file.",
  ],
  isSeenLate: true,
};

// With a visited set, each grid is explored, and only once.

export const MARKED_LATE: TradeRule = {
  diagnosis: "marked-too-late",
  explanation: [
    "A grid enters the queue twice, by two ways of the same length, and is explored twice. Record its key as soon as you have found it to be new.",
    "Une grille entre deux fois dans la file, par deux chemins de même longueur, et elle est explorée deux fois. Notez sa clé dès que vous avez vu qu’elle est nouvelle.",
  ],
  isSeenLate: true,
};

export const NEW_GRID_SKIPPED: TradeRule = {
  diagnosis: "new-grid-skipped",
  explanation: [
    "A grid that was never explored is skipped as if it had been seen. Look a key up before you record it, not after, and make it from the position that you are about to keep or skip.",
    "Une grille jamais explorée est ignorée comme si elle avait déjà été vue. Cherchez une clé avant de la noter, et non après, et faites-la avec la position que vous allez garder ou ignorer.",
  ],
  isSeenLate: true,
};

// A key tells the whole grid, and nothing else.

export const KEY_HAS_THE_MOVES: TradeRule = {
  diagnosis: "key-has-the-moves",
  explanation: [
    "The same grid is explored several times, because the moves are part of its key: reached another way, it looks new. Make the key from the grid alone.",
    "La même grille est explorée plusieurs fois, car les coups font partie de sa clé : atteinte autrement, elle paraît nouvelle. Faites la clé avec la grille seule.",
  ],
  isSeenLate: true,
};

export const KEY_TOO_COARSE: TradeRule = {
  diagnosis: "key-too-coarse",
  explanation: [
    "Your keys do not hold all the tiles, so different grids get the same key, and new ones pass for seen ones. Make the key from the whole grid.",
    "Vos clés ne contiennent pas tous les jetons : des grilles différentes ont donc la même clé, et des nouvelles passent pour déjà vues. Faites la clé avec toute la grille.",
  ],
  isSeenLate: true,
};

export const OBJECT_AS_TEXT: TradeRule = {
  diagnosis: "object-as-text",
  explanation: [
    'Turned into a string, every object reads "[object Object]": all positions get that one key, and look already seen. Make the key from the grid.',
    'Changé en chaîne, tout objet donne "[object Object]" : toutes les positions ont cette même clé, et semblent déjà vues. Faites la clé avec la grille.',
  ],
  isSeenLate: true,
};
