/* md
# Beyond the sheets

There is nothing to hand in here: only things to try, with the library's fast engines.
--- fr
# Au-delà des sujets

Rien à rendre ici : seulement des expériences, avec les moteurs rapides de la bibliothèque.
*/

// %%
import {
  type Board,
  chart,
  closeWalls,
  draw,
  gallery,
  generateBoard,
  generateMaze,
  longestPath,
  type Picture,
  pillarMaze,
  race,
  readBoard,
  readMaze,
  say,
  solveMaze,
  solveTaquin,
  useLanguage,
  watchGeneration,
} from "../kit.ts";
useLanguage("en");

/* md
## Your own maze

Type it between backquotes, a row on each line: `#` is a wall, `.` a free cell, `S` the start and `E`
the exit. `readMaze` reads it, and `solveMaze` finds a shortest path.

>> Move a few walls. What do you get when no way is left?
--- fr
## Votre propre labyrinthe

Tapez-le entre accents graves, une rangée par ligne : `#` est un mur, `.` une case libre, `S` le départ
et `E` la sortie. `readMaze` le lit, et `solveMaze` y trouve un plus court chemin.

>> Déplacez quelques murs. Qu’obtenez-vous quand il ne reste aucun passage ?
*/

// %%
const typed = readMaze(`
#########
#S..#...#
###.#.#.#
#.....#E#
#########
`);
solveMaze(typed);

/* md
## Searching with an estimate

Breadth-first search is blind. An **estimate** of the distance still to go lets a search try the
promising places first; and if it never overestimates, the path is still a shortest one. That is
**A\***. In a maze, the distance with no walls will do.

>> Take `braid` down to 0. Why does the estimate help less in a perfect maze?
--- fr
## Chercher avec une estimation

Le parcours en largeur est aveugle. Une **estimation** de la distance restante permet d’essayer d’abord
les endroits prometteurs ; et si elle ne surestime jamais, le chemin reste de longueur minimale. C’est
l’algorithme **A\***. Dans un labyrinthe, la distance calculée sans tenir compte des murs fait l’affaire.

>> Ramenez `braid` à 0. Pourquoi l’estimation aide-t-elle moins dans un labyrinthe parfait ?
*/

// %%
const braided = generateMaze({ rows: 16, cols: 16, seed: 3, algorithm: "kruskal", braid: 1 });
race(braided, "bfs", "astar");

/* md
For the taquin, add up how far each tile is from home: the **Manhattan distance**. Add two moves
whenever a tile must step out of its own row or column to let another by: a **linear conflict**.

A\* remembers every position, and memory runs out first. **IDA\*** remembers only its current path: it
searches depth-first up to a bound, and starts again with a higher one. **Pattern tables** give it a
much better estimate: for a few tiles at a time, the true cost of bringing them home, worked out in
advance for every place where they could be.

?? IDA\* does its work over and over. Will it make many more positions than A\*?
!! Not many. Each bound costs several times the one before, so the last is most of the total.
--- fr
Pour le taquin, additionnons les distances qui séparent les jetons de leur place : c’est la **distance de
Manhattan**. Ajoutons deux coups chaque fois qu’un jeton doit sortir de sa ligne ou de sa colonne pour
en laisser passer un autre : un **conflit linéaire**.

A\* retient toutes les positions, et la mémoire s’épuise vite. **IDA\*** ne retient que son chemin
courant : il cherche en profondeur jusqu’à une borne, puis recommence avec une borne plus haute. Les
**tables de motifs** lui donnent une bien meilleure estimation : pour quelques jetons à la fois, le
vrai coût de leur rangement, calculé d’avance pour toutes leurs places possibles.

?? IDA\* refait sans cesse son travail. Créera-t-il beaucoup plus de positions que A\* ?
!! Pas tant que cela. Chaque borne coûte plusieurs fois la précédente : la dernière fait l’essentiel du total.
*/

// %%
type Algorithm = "bfs" | "astar" | "idastar" | "auto";

function costAlong(board: Board, way: string, algorithm: Algorithm): number[][] {
  const pointCount = 8;
  const stride = Math.ceil(way.length / pointCount);
  const points = [];
  for (let left = way.length % stride || stride; left <= way.length; left += stride) {
    const nearer = board.play(way.slice(0, way.length - left));
    const { status, optimal, generated } = solveTaquin(nearer, { algorithm, budget: 500_000 });
    if (status !== "solved" || !optimal) break;
    points.push([left, generated]);
  }
  return points;
}

// %%
function compareSearches(board: Board) {
  const result = solveTaquin(board);
  const way = result.moves;
  if (way === null || way === "") return result;
  return chart({
    [say("breadth-first", "en largeur")]: costAlong(board, way, "bfs"),
    "A*": costAlong(board, way, "astar"),
    "IDA*": costAlong(board, way, "idastar"),
    [say("pattern tables", "tables de motifs")]: costAlong(board, way, "auto"),
  }, { x: say("moves", "coups"), y: say("positions made", "positions créées"), log: true });
}

// %% unsaved
compareSearches(readBoard("867/254/301"));

/* md
>> Put in a 3×3 board of your own, then `123/456/870`. A board with no solution, or one that is already
solved, leaves nothing to plot: the cell says so instead. On a larger board, a line stops where its
search gives up, which may take it 10 seconds.
--- fr
>> Mettez-y un taquin 3×3 de votre choix, puis `123/456/870`. Pour un taquin sans solution, ou déjà
résolu, il n’y a rien à tracer : le bloc vous le signale. Sur un taquin plus grand, une courbe s’arrête
là où sa recherche abandonne, ce qui peut lui prendre 10 secondes.
*/

/* md
## The 15-puzzle

One more row and column take us from 181,440 positions to ten thousand billion. Breadth-first search
gives up. Note that giving up is not the same as finding that there is no solution.
--- fr
## Le taquin à 15 jetons

Une ligne et une colonne de plus, et l’on passe de 181 440 positions à dix mille milliards. Le parcours
en largeur abandonne. Notez qu’abandonner n’est pas prouver qu’il n’y a pas de solution.
*/

// %%
const fifteen = generateBoard({ rows: 4, cols: 4, seed: 15 });
solveTaquin(fifteen, { algorithm: "bfs", budget: 50_000 });

/* md
The tables find a solution, and prove it shortest.

>> Try 5×5 with `{ timeLimit: 2 }`. You will get a good solution, and a `lowerBound` in place of a proof.
--- fr
Les tables trouvent une solution, et prouvent qu’il n’y a pas plus court.

>> Essayez en 5×5 avec `{ timeLimit: 2 }`. Vous aurez une bonne solution, et un minorant (`lowerBound`) à défaut de preuve.
*/

// %%
solveTaquin(fifteen);

/* md
## Every generator has its texture

All of these are perfect mazes, coloured by distance from the entrance. The backtracker digs long
winding corridors. Prim's algorithm grows outwards like a stain. The two recursive methods leave long
straight walls.

?? Two of them cannot be told apart, however long you look. Which?
!! The ghost and Wilson's algorithm. Both give every perfect maze the same chance; Wilson's is just quicker.
--- fr
## À chaque générateur sa texture

Tous ces labyrinthes sont parfaits, et colorés selon la distance à l’entrée. Le *backtracker* creuse de
longs couloirs sinueux. L’algorithme de Prim s’étend comme une tache. Les deux méthodes récursives
laissent de longs murs droits.

?? Deux d’entre eux sont impossibles à distinguer, même en cherchant bien. Lesquels ?
!! Le fantôme (`ghost`) et l’algorithme de Wilson. Tous deux donnent la même chance à chaque labyrinthe parfait ; Wilson va simplement plus vite.
*/

// %%
const names = [
  "ghost",
  "wilson",
  "backtracker",
  "prim",
  "kruskal",
  "eller",
  "quadrants",
  "division",
] as const;
const textures: Record<string, Picture> = {};
for (const algorithm of names) {
  const maze = generateMaze({ rows: 20, cols: 20, algorithm, seed: 1 });
  textures[algorithm] = draw(maze, { distances: true, width: 170 });
}
gallery(textures);

/* md
>> Watch another of them at work.
--- fr
>> Regardez-en un autre à l’œuvre.
*/

// %%
watchGeneration({ rows: 12, cols: 20, algorithm: "wilson", seed: 1 });

/* md
To find the two cells that are farthest apart in a perfect maze, go as far as you can, then as far as
you can from there.
--- fr
Pour trouver les deux cases les plus éloignées d’un labyrinthe parfait, allez le plus loin possible,
puis, de là, encore le plus loin possible.
*/

// %%
longestPath(generateMaze({ rows: 12, cols: 20, algorithm: "wilson", seed: 1 }));

/* md
Two more ways out need no queue: keep one hand on the wall, or fill in the dead ends until only the
path is left.
--- fr
Deux autres façons de sortir se passent de file : garder une main sur le mur, ou combler les impasses
jusqu’à ce qu’il ne reste que le chemin.
*/

// %%
race(generateMaze({ rows: 12, cols: 12, seed: 8 }), "wall-follower", "dead-end-filling");

/* md
>> The engines do not mind size. Try 1000 rows and columns.
--- fr
>> La taille ne fait pas peur aux moteurs. Essayez 1000 lignes et 1000 colonnes.
*/

// %%
const large = generateMaze({ rows: 200, cols: 380, algorithm: "backtracker", seed: 1 });
draw(large, { distances: true });

/* md
## Percolation

Question 8 closed doors at random until the way was cut. Physicists ask the same of water in a porous
stone. Let us go from the whole left side of a hall to the whole right side, and note the share of
doors that are closed when the last way goes.

?? In a larger hall, is that share more or less predictable?
!! More. It closes in on exactly one half: below it there is almost surely a way, and above it almost surely none.
--- fr
## La percolation

La question 8 fermait des portes au hasard jusqu’à couper le passage. Les physiciens se posent la
même question pour l’eau dans une pierre poreuse. Allons de tout le côté gauche d’une halle à tout son côté
droit, et notons la proportion de portes fermées quand le dernier passage disparaît.

?? Dans une halle plus grande, cette proportion est-elle plus prévisible, ou moins ?
!! Plus prévisible. Elle se resserre autour de 50 % exactement : en dessous, il y a presque sûrement un passage, et au-dessus, presque sûrement aucun.
*/

// %%
function sharesAtCut(side: number): number[] {
  return Array.from({ length: 100 }, (_, seed) => {
    const hall = pillarMaze({ rows: side, cols: side });
    const { closed, doors } = closeWalls(hall, { seed, between: "sides" });
    return 100 * closed / doors;
  });
}

// %%
function stillOpen(shares: number[]): number[][] {
  const points = [];
  for (let percent = 30; percent <= 70; percent += 2) {
    const open = shares.filter((share) => share > percent);
    points.push([percent, open.length]);
  }
  return points;
}

// %% unsaved
chart({
  "10×10": stillOpen(sharesAtCut(10)),
  "30×30": stillOpen(sharesAtCut(30)),
  "100×100": stillOpen(sharesAtCut(100)),
}, {
  x: say("% of doors closed", "% de portes fermées"),
  y: say("halls still open, of 100", "halles encore ouvertes, sur 100"),
});

/* md
Next, write A\* yourself, in [cheapest paths](06-cheapest-paths.ipynb).
--- fr
La suite : écrivez A\* vous-même, dans [les chemins les moins chers](06-cheapest-paths.ipynb).
*/
