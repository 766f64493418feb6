import type { Text } from "../../../language.ts";

/** The words that the builders' statements use. */
export const REGION_HELP: Text = [
  "A cell is `[row, col]`. A room is a cell whose row and column are both odd, so the next room is 2 cells away, with a wall in between. At first every room is `MARKED` and every wall is closed. To open a room or a wall, use `maze.set(cell, EMPTY)`; an opened wall is a door. A region is a rectangle of rooms: its rows go from `top` to `bottom` and its columns from `left` to `right`, all four included. It is a perfect maze when all its rooms are open, and exactly one path joins any two of them.",
  "Une case s’écrit `[ligne, colonne]`. Une salle est une case dont la ligne et la colonne sont impaires : la salle voisine est donc à 2 cases, avec un mur entre les deux. Au départ, toutes les salles sont `MARKED` et tous les murs sont fermés. On ouvre une salle ou un mur par `maze.set(cell, EMPTY)` ; un mur ouvert est une porte. Une région est un rectangle de salles : ses lignes vont de `top` à `bottom` et ses colonnes de `left` à `right`, tous quatre compris. C’est un labyrinthe parfait quand toutes ses salles sont ouvertes, et qu’un seul chemin relie deux quelconques d’entre elles.",
];

/** The tools of the functions that close doors. */
export const DOORS_HELP: Text = [
  "A door is an open cell between two rooms. `tools.doors` lists the doors, already shuffled: take them in that order. Close one with `maze.set(door, WALL)`. `tools.isOpen()` is true if, at the moment you call it, a path joins the entrance to the exit.",
  "Une porte est une case ouverte entre deux salles. `tools.doors` est la liste des portes, déjà mélangées : prenez-les dans cet ordre. On en ferme une par `maze.set(door, WALL)`. `tools.isOpen()` est vrai si, au moment de l’appel, un chemin relie l’entrée à la sortie.",
];
