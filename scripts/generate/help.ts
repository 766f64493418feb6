import type { Text } from "../../lib/language.ts";
import { MAZE_GENERATORS } from "../../lib/maze/generators.ts";
import { helpList } from "../support/help.ts";

const GENERATOR_LIST = helpList(MAZE_GENERATORS, 8);

/** What `generate --help` prints. */
export const HELP: Text = [
  `Makes a maze or a taquin, and prints it as solve reads it.

Usage: deno task generate maze|taquin [options]

  --rows R --cols C   the size, in rooms for a maze; by default 14×14, or 3×3 for a taquin
  --seed S            a number or a text: the same seed always gives the same puzzle
  --count N           N different puzzles, in one text
  --out FILE          also write an image (.svg, .png) or an interactive page (.html)
  --lang en|fr        by default, your system's language
For a maze:
  --grid G            square (default), hex, triangle, polar (round: --rows counts its rings) or
                      weave (corridors go under others); all but square are printed as JSON
  --from P --to P     its entrance and its exit: a room's number, or ROW,COL; both count from 0.
                      On squares, ROW,COL counts characters: 1,1 is the first room, 0,1 its wall
  --difficulty D      easy, medium or hard, by the wrong turns along the shortest path
  --algorithm A       ${GENERATOR_LIST}
  --mask FILE         its shape: the dark or opaque part of a picture, or all but the spaces and
                      dots of a text; --rows or --cols rescales it; corridors join its pieces
  --levels L          the number of levels, for a 3D maze
  --braid P           the share of dead ends to open into loops, from 0 to 1
  --style S           thin or blocks: how its walls are drawn; thin by default in an SVG
For a taquin:
  --moves M           exactly M moves from the goal
  --unsolvable        a board that cannot reach the goal
  --goal G            blank-last (default), blank-first, snail, a board, or a board's file
  --letters udlr      moves in English in the .html page; the default is hbgd

Examples:
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task generate maze --algorithm wilson --out wilson.html
  deno task generate maze --grid polar --rows 10 --out round.html
  deno task generate maze --mask heart.png --cols 40 --out heart.svg
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
  `Crée un labyrinthe ou un taquin, et l’affiche tel que solve le lit.

Usage : deno task generate maze|taquin [options]

  --rows L --cols C   la taille, en salles pour un labyrinthe ; par défaut 14×14, ou 3×3
  --seed G            la graine, nombre ou texte : la même donne toujours le même problème
  --count N           N problèmes différents, en un seul texte
  --out FICHIER       écrire aussi une image (.svg, .png) ou une animation (.html)
  --lang en|fr        par défaut, la langue du système
Pour un labyrinthe (maze) :
  --grid G            square (par défaut), hex, triangle, polar (rond : --rows compte ses anneaux)
                      ou weave (des couloirs passent sous d’autres) ; en JSON, sauf square
  --from P --to P     l’entrée et la sortie : un numéro de salle, ou LIGNE,COL, à partir de 0.
                      Pour square, on compte les caractères : 1,1 est la première salle, 0,1 son mur
  --difficulty D      easy, medium ou hard, selon les fausses pistes le long du plus court chemin
  --algorithm A       ${GENERATOR_LIST}
  --mask FICHIER      sa forme : le sombre ou l’opaque d’une image, ou un texte sans ses espaces ni
                      ses points ; --rows ou --cols en règle la taille ; ses morceaux sont reliés
  --levels N          des étages, pour trois dimensions
  --braid P           la part des impasses à ouvrir en boucles, de 0 à 1
  --style S           thin ou blocks : murs fins ou épais ; fins par défaut dans un SVG
Pour un taquin :
  --moves M           à M coups du but, exactement
  --unsolvable        un taquin qui ne peut pas atteindre le but
  --goal G            le but : blank-last (par défaut), blank-first, snail, un taquin ou son fichier
  --letters udlr      les coups en anglais dans la page ; par défaut hbgd

Exemples :
  deno task generate maze --rows 10 --cols 30 --seed Ariane
  deno task generate maze --algorithm wilson --out wilson.html
  deno task generate maze --grid polar --rows 10 --out rond.html
  deno task generate maze --mask coeur.png --cols 40 --out coeur.svg
  deno task -q generate taquin --rows 4 --cols 4 | deno task solve -`,
];
