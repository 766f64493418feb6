import type { Text } from "../../lib/language.ts";
import { MAZE_ALGORITHMS } from "../../lib/maze/solve.ts";
import { TAQUIN_ALGORITHMS } from "../../lib/taquin/choices.ts";
import { helpList } from "../support/help.ts";

const MAZE_ALGORITHM_LINES = helpList(MAZE_ALGORITHMS, 7);

/** What `solve --help` prints. */
export const HELP: Text = [
  `Solves taquins (sliding puzzles) and mazes. The kind and the format are detected.

Usage: deno task solve [taquin|maze] [FILE... | - | BOARD] [options]

  --json            one JSON object a line for each puzzle
  --algorithm A     taquin: ${TAQUIN_ALGORITHMS.join(", ")}
                    maze: ${MAZE_ALGORITHM_LINES}
  --goal G          blank-last (default), blank-first, snail, a board, or a board's file
  --time-limit S    seconds for each board (default 10); then it gives the best one found
  --tables large    to prove the hardest boards of up to 25 cells; built once, then cached
  --threads N       how many threads share a long proof or a batch; by default, every core
  --from R,C        a maze's start, on its character grid, from 0 (L,R,C in 3D); in a maze
                    written as JSON, a room's number does too
  --to R,C          its goal; by default its letters, else its two border openings
  --walls CHARS     the characters of its walls, if the guess is wrong; dark or light in a picture
  --cell-width N    how many characters make one cell: from 1 to 4, such as 2 for ##
  --format NAME     how to read a text that fits several formats; the refusal gives the names
  --grid RxC        its rows and columns of cells, if a picture can be read in several ways
  --diagonal        allow diagonal moves: cost √2, no corner cutting; written 7 9 1 3 (keypad)
  --weights         the input is numbers or digits, the price of entering each cell; # is a wall
  --nearest         if the goal is unreachable, also give the path to the cell nearest to it
  --letters udlr    moves in English; the default is hbgd (haut, bas, gauche, droite)
  --out FILE        write an image (.svg, .png) or an animation (.html)
  --style S         thin or blocks: how a maze's walls are drawn; thin by default in an SVG
  --mine            solve with your answers to the exercises, and compare with Dédale's solver
  --animate         play the solution in the terminal
  --lang en|fr      by default, your system's language

Examples:
  deno task solve                       a demonstration
  deno task solve 867/254/301 --animate
  deno task solve "1 2 3/8 4 0/7 6 5" --goal snail --letters udlr
  deno task -q generate maze --rows 8 --cols 20 | deno task solve - --out maze.html

Exit status: 0 all solved, 1 no solution, 2 bad input, 3 gave up, 4 your result is wrong,
130 stopped by Ctrl-C, which prints a board's best solution so far.`,
  `Résout des taquins et des labyrinthes. Le genre et le format sont reconnus d’eux-mêmes.

Usage : deno task solve [taquin|maze] [FICHIER... | - | TAQUIN] [options]

  --json            un objet JSON par ligne et par problème
  --algorithm A     taquin : ${TAQUIN_ALGORITHMS.join(", ")}
                    labyrinthe : ${MAZE_ALGORITHM_LINES}
  --goal G          le but : blank-last (par défaut), blank-first, snail, un taquin ou son fichier
  --time-limit S    secondes par taquin (10 par défaut) ; ensuite, la meilleure solution trouvée
  --tables large    pour les taquins les plus durs, jusqu’à 25 cases ; calculées une seule fois
  --threads N       nombre de threads pour une longue preuve ou un lot ; par défaut, un par cœur
  --from L,C        le départ d’un labyrinthe, sur sa grille de caractères, dès 0 (N,L,C en 3D) ;
                    dans un labyrinthe en JSON, le numéro d’une salle convient aussi
  --to L,C          son arrivée ; par défaut ses lettres, sinon les deux ouvertures du bord
  --walls CAR       les caractères de ses murs, s’ils sont mal devinés ; dark ou light en image
  --cell-width N    le nombre de caractères par case : de 1 à 4, comme 2 pour ##
  --format NOM      comment lire un texte qui a plusieurs formats possibles ; le refus les nomme
  --grid LxC        ses lignes et colonnes de cases, si une image se lit de plusieurs façons
  --diagonal        huit directions : une diagonale coûte √2, sans couper de coin ; notée 7 9 1 3
  --weights         l’entrée donne le prix de chaque case, en nombres ou en chiffres ; # est un mur
  --nearest         si l’arrivée est inaccessible, donner aussi le chemin qui s’en approche le plus
  --letters udlr    les coups en anglais ; par défaut hbgd (haut, bas, gauche, droite)
  --out FICHIER     écrire une image (.svg, .png) ou une animation (.html)
  --style S         thin ou blocks : murs fins ou épais ; fins par défaut dans un SVG
  --mine            résoudre avec vos réponses aux exercices, et comparer au moteur
  --animate         jouer la solution dans le terminal
  --lang en|fr      par défaut, la langue du système

Exemples :
  deno task solve                       une démonstration
  deno task solve 867/254/301 --animate
  deno task solve "1 2 3/8 4 0/7 6 5" --goal snail --letters udlr
  deno task -q generate maze --rows 8 --cols 20 | deno task solve - --out maze.html

Code de sortie : 0 tout est résolu, 1 pas de solution, 2 entrée incorrecte, 3 abandon,
4 votre résultat est faux, 130 arrêt par Ctrl-C, qui affiche la meilleure solution d’un taquin.`,
];
