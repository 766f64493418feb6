import type { Text } from "../../lib/language.ts";

/** What `worksheet --help` prints. */
export const HELP: Text = [
  `Lays puzzles out for printing on A4 or Letter, with an answer key on separate pages.

Usage: deno task worksheet maze|taquin [options of generate] [options]
       deno task worksheet FILE... | - [options]

  --out FILE.html     the page to open and print; by default a new worksheet.html
  --per-page N        from 1 to 24; by default up to 6, as their size allows
  --title TEXT        at the top of each page
  --goal G            the boards' goal: blank-last, blank-first, snail, a board, or a board's file
  --style S           thin (default) or blocks: how walls are drawn
  --letters udlr      the key's moves in English; the default is hbgd
  --lang en|fr        by default, your system's language
To make puzzles (see deno task generate --help):
  --count N           6 by default
  --grid --rows --cols --seed --difficulty --algorithm --levels --braid --mask --from --to
  --moves --unsolvable

Examples:
  deno task worksheet maze --count 8 --difficulty hard --out mazes.html
  deno task worksheet taquin --moves 8 --title "Eight moves"
  deno task worksheet puzzles.txt --per-page 4`,
  `Met des problèmes en page pour les imprimer en A4 ou Letter, avec leur corrigé à part.

Usage : deno task worksheet maze|taquin [options de generate] [options]
        deno task worksheet FICHIER... | - [options]

  --out FICHIER.html  la page à ouvrir et imprimer ; par défaut un nouveau worksheet.html
  --per-page N        de 1 à 24 par page ; par défaut jusqu’à 6, selon leur taille
  --title TEXTE       en haut de chaque page
  --goal G            le but des taquins : blank-last, blank-first, snail, un taquin ou son fichier
  --style S           thin (par défaut) ou blocks : murs fins ou épais
  --letters udlr      les coups du corrigé en anglais ; par défaut hbgd
  --lang en|fr        par défaut, la langue du système
Pour créer les problèmes (voyez deno task generate --help) :
  --count N           6 par défaut
  --grid --rows --cols --seed --difficulty --algorithm --levels --braid --mask --from --to
  --moves --unsolvable

Exemples :
  deno task worksheet maze --count 8 --difficulty hard --out labyrinthes.html
  deno task worksheet taquin --moves 8 --title "En huit coups"
  deno task worksheet problemes.txt --per-page 4`,
];
