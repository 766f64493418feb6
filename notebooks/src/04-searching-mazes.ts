/* md
# Searching mazes

A **path** is a chain of free cells, each next to the one before. A **mark** is the thread that a
search leaves behind it: `MARKED` (blue) in a cell that it has entered, `DEAD_END` (mauve) in one that
led nowhere, `PATH` (orange) on the way out.

These are questions 6 to 8 of Frédéric Vernier's sheet, then its last three, which we number 9 to 11.
`mine(f)` is your function `f`, or the reference answer while yours is blank.
--- fr
# Explorer les labyrinthes

Un **chemin** est une suite de cases libres, chacune voisine de la précédente. Une **marque** est le
fil qu’une recherche laisse derrière elle : `MARKED` (bleu) dans une case où elle est entrée,
`DEAD_END` (mauve) dans une impasse, `PATH` (orange) sur le chemin de la sortie.

Voici les questions 6 à 8 du sujet de Frédéric Vernier, puis ses trois dernières, que nous numérotons
de 9 à 11. `mine(f)` désigne votre fonction `f`, ou le corrigé tant que vous ne l’avez pas écrite.
*/

// %%
import {
  chart,
  closeTools,
  closeWalls,
  draw,
  EMPTY,
  film,
  gallery,
  generateMaze,
  MARKED,
  type Maze,
  mine,
  PATH,
  pillarMaze,
  playByHand,
  race,
  reference,
  safely,
  say,
  solveMaze,
  useLanguage,
  WALL,
  watchGeneration,
} from "../kit.ts";
useLanguage("en");

// %% question has-path

// %%
const maze = generateMaze({ rows: 8, cols: 12, seed: 4 });
maze;

/* md
The idea fits in a sentence: there is a path from here if here is the exit, or if there is a path from
a neighbour. The next cell says exactly that.

?? Does it work?
!! No. The entrance asks its neighbour, which asks the entrance, which asks its neighbour…
--- fr
L’idée tient en une phrase : une case mène à la sortie si elle est la sortie, ou si une voisine
y mène. Le bloc suivant ne dit rien d’autre.

?? Ce code fonctionne-t-il ?
!! Non. L’entrée interroge sa voisine, qui interroge l’entrée, qui interroge sa voisine…
*/

// %% unsaved
function naive(cell: readonly number[]): boolean {
  if (maze.at(cell) !== EMPTY) return false;
  return maze.isExit(cell) || maze.neighbours(cell).some(naive);
}
safely(() => naive(maze.entrance));

// %% answer has-path
const { hasPath } = reference;

/* md
This is **depth-first search**. The curve is the number of calls that are waiting for an answer: it
falls each time the search backs out of a dead end.

>> Make your function try the neighbours in another order, with `.reverse()`.
--- fr
C’est le **parcours en profondeur**. La courbe donne le nombre d’appels en attente d’une réponse : elle
retombe chaque fois que la recherche ressort d’une impasse.

>> Faites parcourir les voisines à votre fonction dans un autre ordre, avec `.reverse()`.
*/

// %%
film(maze, (m) => mine(hasPath)(m, m.entrance), { depths: true });

/* md
### Should a search tidy up as it backs out?

It is tempting to rub out each mark on the way back. Let us try, in a hall whose exit is walled up,
and count the calls.

?? A hall of 4×4 rooms has 41 free cells. About how many calls will there be?
!! About 25,000, and two million for 5×5. A cell that has been rubbed out is tried again by every other route: the search lists all the paths.
--- fr
### Faut-il effacer en reculant ?

Il est tentant d’effacer chaque marque en rebroussant chemin. Essayons, dans une halle à piliers dont
la sortie est murée, et comptons les appels.

?? Une halle de 4×4 salles a 41 cases libres. Combien d’appels y aura-t-il, à peu près ?
!! Environ 25 000, et deux millions pour 5×5. Une case effacée est revisitée par tous les autres itinéraires : la recherche énumère tous les chemins.
*/

// %%
function calls(side: number, tidy: boolean): number[] {
  const hall = pillarMaze({ rows: side, cols: side });
  hall.set(hall.exit, WALL);
  let count = 0;
  function visit(cell: readonly number[]): void {
    count++;
    if (hall.at(cell) !== EMPTY) return;
    hall.set(cell, MARKED);
    for (const next of hall.neighbours(cell)) visit(next);
    if (tidy) hall.set(cell, EMPTY);
  }
  visit(hall.entrance);
  return [side, count];
}

// %% unsaved
const sides = [1, 2, 3, 4];
chart({
  [say("marks rubbed out", "marques effacées")]: sides.map((side) => calls(side, true)),
  [say("marks left", "marques laissées")]: sides.map((side) => calls(side, false)),
}, { x: say("rooms a side", "salles par côté"), y: say("calls", "appels"), log: true });

/* md
If you left [making mazes](03-making-mazes.ipynb) before its last three exercises, you are now ready for them.
--- fr
Si vous avez quitté [construire des labyrinthes](03-making-mazes.ipynb) avant ses trois derniers exercices, vous pouvez maintenant les faire.
*/

// %% question mark-linked

// %%
const cut = closeWalls(maze, { seed: 5 }).maze;
cut;

/* md
?? Some doors of the maze have been closed. How will the marks show whether a path is left?
!! There is one exactly when the entrance gets marked.
--- fr
?? Quelques portes du labyrinthe ont été fermées. Comment les marques diront-elles s’il reste un chemin ?
!! Il en reste un si et seulement si l’entrée est marquée.
*/

// %% answer mark-linked
const { markLinked } = reference;

/* md
>> Start from `m.entrance` instead. Do the two floods cover everything?
--- fr
>> Partez plutôt de `m.entrance`. Les deux remplissages couvrent-ils tout ?
*/

// %% unsaved
film(cut, (m) => mine(markLinked)(m, m.exit), { depths: true });

// %% question clean

/* md
?? What does `hasPath` answer if it is asked twice about one maze?
!! `true`, then `false`: it finds the entrance already marked. Hence the cleaning, once the search is over.
--- fr
?? Que répond `hasPath` si on l’interroge deux fois sur le même labyrinthe ?
!! `true`, puis `false` : elle trouve l’entrée déjà marquée. D’où le nettoyage, une fois la recherche finie.
*/

// %% unsaved
const asked = maze.clone();
const firstTime = reference.hasPath(asked, asked.entrance);
const secondTime = reference.hasPath(asked, asked.entrance);
console.log(firstTime, secondTime);

// %% answer clean
const { clean } = reference;

// %%
function searched(): Maze {
  const copy = maze.clone();
  reference.hasPath(copy, copy.entrance);
  return copy;
}
const used = searched();
film(used, (m) => mine(clean)(m, m.entrance));

// %% question show-path

/* md
?? Which end of the path turns orange first?
!! The exit. The good news travels back up the calls.
--- fr
?? Quel bout du chemin devient orange en premier ?
!! La sortie. La bonne nouvelle remonte la chaîne des appels.
*/

// %% answer show-path
const { showPath } = reference;

/* md
>> Run it on `cut`. What is left at the end?
--- fr
>> Lancez votre fonction sur `cut`. Que reste-t-il à la fin ?
*/

// %% unsaved
film(maze, (m) => mine(showPath)(m, m.entrance), { depths: true });

// %% question explicit-stack

/* md
Each waiting call takes room on the call stack, which holds only several thousand of them. A recursive
generator meets the same limit as a recursive search.

?? Will `markLinked` get through an open hall of 150×150 rooms?
!! No. It snakes through most of the hall without ever returning.
--- fr
Chaque appel en attente prend de la place sur la pile d’appels, qui ne peut en contenir que quelques
milliers. Un générateur
récursif se heurte à la même limite qu’une recherche récursive.

?? `markLinked` viendra-t-elle à bout d’une halle à piliers de 150×150 salles ?
!! Non. Elle serpente dans presque toute la halle sans jamais revenir d’un appel.
*/

// %% unsaved
function flooded(flood: typeof markLinked) {
  const hall = pillarMaze({ rows: 150, cols: 150 });
  flood(hall, hall.exit);
  return draw(hall, { width: 301 });
}
safely(() => flooded(reference.markLinked));

// %% answer explicit-stack
const { markWithStack } = reference;

// %%
safely(() => flooded(mine(markWithStack)));

// %% question close-until-cut

// %%
const hall = pillarMaze({ rows: 8, cols: 12 });
hall;

/* md
?? This hall has 172 doors. How many can close, at random, before the way is cut? And in a perfect maze?
!! Here, some dozens. In a perfect maze only a handful, since any door of the one path will do it.
--- fr
?? Cette halle a 172 portes. Combien peut-on en fermer, au hasard, avant de couper le passage ? Et dans un labyrinthe parfait ?
!! Ici, quelques dizaines. Dans un labyrinthe parfait, une poignée : n’importe quelle porte de l’unique chemin suffit.
*/

// %% answer close-until-cut
const { closeUntilCut } = reference;

/* md
Here `tools.isOpen()` asks your own `hasPath`, on a copy of the maze: your search decides when to stop.

>> Change the seed, then use `maze` in place of `hall`.
--- fr
Ici, `tools.isOpen()` interroge votre propre `hasPath`, sur une copie du labyrinthe : c’est votre recherche qui décide de l’arrêt.

>> Changez la graine, puis remplacez `hall` par `maze`.
*/

// %% unsaved
film(hall, (m) => mine(closeUntilCut)(m, closeTools(m, 1, mine(hasPath))));

/* md
Here is the average for a thousand perfect mazes of the sheet's size, counting the door that cuts.
--- fr
Voici la moyenne sur mille labyrinthes parfaits de la taille de celui du sujet, en comptant la porte qui coupe.
*/

// %% unsaved
const closedCounts = Array.from({ length: 1000 }, (_, seed) => {
  const perfect = generateMaze({ rows: 14, cols: 14, seed });
  return closeWalls(perfect, { seed: `doors ${seed}` }).closed;
});
const closedInAll = closedCounts.reduce((sum, count) => sum + count);
closedInAll / closedCounts.length;

// %% question close-to-corridor

/* md
?? What is left open at the end?
!! One corridor, with no branch and no loop: any other door could have been closed.
--- fr
?? Que reste-t-il d’ouvert à la fin ?
!! Un seul couloir, sans embranchement ni boucle : toute autre porte aurait pu être fermée.
*/

// %% answer close-to-corridor
const { closeToCorridor } = reference;

// %% unsaved
film(hall, (m) => {
  const closed = mine(closeToCorridor)(m, closeTools(m, 1, mine(hasPath)));
  reference.showPath(m, m.entrance);
  return closed;
});

// %% question is-it-shortest

/* md
The next cell runs your `showPath` in a maze with loops, and counts the cells of its path.

?? Will it match a shortest path?
!! Only by luck, if it keeps its first success. The order in which it tries the neighbours picks the way, wherever the exit may be.
--- fr
Le bloc suivant lance votre `showPath` dans un labyrinthe à boucles, et compte les cases de son chemin.

?? Fera-t-elle aussi bien qu’un plus court chemin ?
!! Seulement par chance, si elle garde son premier succès. C’est l’ordre dans lequel elle essaie les voisines qui choisit la route, où que soit la sortie.
*/

// %%
function bothPaths(m: Maze) {
  const best = solveMaze(m);
  const tried = m.clone();
  mine(showPath)(tried, tried.entrance);
  const ownPath = [...tried.allCells()].filter((cell) => tried.at(cell) === PATH);
  const bestPath = [...best.path()];
  const cells = say("cells", "cases");
  const shortest = say("shortest", "au plus court");
  return gallery({
    [`showPath, ${ownPath.length} ${cells}`]: draw(tried),
    [`${shortest}, ${bestPath.length} ${cells}`]: draw(best),
  });
}

// %% unsaved
const braided = generateMaze({ rows: 6, cols: 8, seed: 0, braid: 1 });
safely(() => bothPaths(braided));

// %% answer is-it-shortest

/* md
>> Go back to `bothPaths`, and try other seeds. Then try `braid: 0`, which opens no loop.

Here is a depth-first search again, racing the search of the next question in a hall.
--- fr
>> Revenez à `bothPaths`, et essayez d’autres graines. Essayez ensuite `braid: 0`, qui ne crée aucune boucle.

Voici de nouveau un parcours en profondeur, opposé dans une halle à celui de la question suivante.
*/

// %% unsaved
race(pillarMaze({ rows: 14, cols: 14 }), "dfs", "bfs");

// %% question shortest-path

// %%
const looped = generateMaze({ rows: 6, cols: 8, seed: 4, braid: 1 });
draw(looped, { distances: true });

/* md
The colour is the distance from the entrance: the legend shows which is near, and which is far.

?? In what order must the cells be visited, for the first arrival at the exit to be the best?
!! From near to far: all those at distance 1, then 2, then 3. The taquin's queue did just that.
--- fr
La couleur donne la distance à l’entrée : la légende indique celle des cases proches et celle des
cases lointaines.

?? Dans quel ordre visiter les cases pour que la première arrivée à la sortie soit la meilleure ?
!! Des plus proches aux plus lointaines : toutes celles à distance 1, puis 2, puis 3. C’est ce que faisait la file du taquin.
*/

// %% answer shortest-path
const { shortestPath } = reference;

/* md
>> Replace your queue with an array and `pop()`. Only the container changes: which search have you written?
--- fr
>> Remplacez votre file par un tableau et `pop()`. Seul le conteneur change : quel parcours avez-vous écrit ?
*/

// %% unsaved
function showShortest(m: Maze): void {
  const path = mine(shortestPath)(m) ?? [];
  for (const cell of path) m.set(cell, PATH);
}
film(looped, showShortest);

// %% question three-dimensions

// %%
const tower = { rows: 3, cols: 4, levels: 3, seed: 1 };
watchGeneration(tower);

/* md
The picture shows three levels of rooms, titled 1, 2 and 3. In a cell, their first coordinate is 0, 2
and 4: the odd values are the floors between them, which are not drawn. ▲ is a stair to the next level,
and ▼ one to the level before.

?? What had to change for this maze to be stored, built and shown?
!! The grid has a third index, and a cell a third coordinate. A cell has more neighbours, so the builder may open a floor as well as a wall. The display draws level after level, with signs for the stairs.

?? How many lines of your `showPath` and `shortestPath` must change?
!! None, if they never take a cell apart. Marking, backing out and the queue know nothing of dimensions.
--- fr
Le dessin montre trois niveaux de salles, numérotés 1, 2 et 3. La première coordonnée de leurs cases
vaut 0, 2 et 4 : les valeurs impaires sont celles des planchers qui les séparent, et qui ne sont pas
dessinés. ▲ est un escalier vers le niveau suivant, ▼ vers le précédent.

?? Qu’a-t-il fallu changer pour stocker, construire et montrer ce labyrinthe ?
!! La grille a un troisième indice, et la case une troisième coordonnée. Une case a plus de voisines : le bâtisseur peut donc percer un plancher aussi bien qu’un mur. L’affichage dessine les étages un à un, avec des signes pour les escaliers.

?? Combien de lignes de vos `showPath` et `shortestPath` faut-il changer ?
!! Aucune, si elles ne décomposent jamais une case en ses coordonnées. Le marquage, le retour en arrière et la file ignorent tout des dimensions.
*/

// %% answer three-dimensions
const { neighbours3d } = reference;

/* md
Here is your `showPath`, untouched, in the tower: `m.neighbours` is now your `neighbours3d`. If it
works out `[row + 1, col]` and the like by itself, it finds nothing here: make it ask the maze.
--- fr
Voici votre `showPath`, telle quelle, dans la tour : `m.neighbours` est maintenant votre `neighbours3d`.
Si elle calcule elle-même `[row + 1, col]` et les autres, elle ne trouve rien ici : faites-lui
interroger le labyrinthe.
*/

// %% unsaved
film(generateMaze(tower), (m) => {
  m.neighbours = mine(neighbours3d);
  return mine(showPath)(m, m.entrance);
});

/* md
>> And this is your `shortestPath`, with your neighbours. Take away the way down to the level before: can it still get out?
--- fr
>> Et voici votre `shortestPath`, avec vos voisines. Interdisez de redescendre au niveau précédent : sort-elle encore ?
*/

// %%
film(generateMaze(tower), (m) => {
  m.neighbours = mine(neighbours3d);
  showShortest(m);
});

/* md
## Other grids

That was the sheet's last question, and its answer holds for more than levels: **only the neighbours
change**. Here are rooms of four other shapes. In these mazes a cell is a whole room, still written
`[row, col]`. Walls are not cells any more: `maze.neighbours(cell)` lists the rooms that a door leads to.
--- fr
## D’autres grilles

C’était la dernière question du sujet, et sa réponse ne vaut pas que pour les étages : **seules les
voisines changent**. Voici des salles de quatre autres formes. Dans ces labyrinthes, une case est une
salle entière, toujours notée `[ligne, colonne]`. Les murs ne sont plus des cases :
`maze.neighbours(cell)` donne les salles où mène une porte.
*/

// %%
const otherGrids = {
  polar: generateMaze({ grid: "polar", rows: 5, seed: 2, braid: 0.3 }),
  hex: generateMaze({ grid: "hex", rows: 7, cols: 8, seed: 1, braid: 0.3 }),
  triangle: generateMaze({ grid: "triangle", rows: 6, cols: 13, seed: 1, braid: 0.3 }),
  weave: generateMaze({ grid: "weave", rows: 7, cols: 9, seed: 3, braid: 0.3 }),
};
gallery({
  polar: draw(otherGrids.polar, { width: 220 }),
  hex: draw(otherGrids.hex, { width: 220 }),
  triangle: draw(otherGrids.triangle, { width: 220 }),
  weave: draw(otherGrids.weave, { width: 220 }),
});

/* md
In the round one, a row is a ring, and the goal is the centre. Try it yourself first.
--- fr
Dans le labyrinthe rond, une ligne est un anneau, et l’arrivée est au centre. Essayez d’abord vous-même.
*/

// %% unsaved
playByHand(otherGrids.polar);

/* md
?? You wrote `hasPath` for squares. What must change for it to get to the centre?
!! Nothing, if it asks the maze for the neighbours of a cell. If it works out `[row + 1, col]` by itself, it goes through walls: that line is all that ties it to squares.
--- fr
?? Vous avez écrit `hasPath` pour des carrés. Que faut-il y changer pour qu’elle atteigne le centre ?
!! Rien, si elle demande les voisines d’une case au labyrinthe. Si elle calcule elle-même `[row + 1, col]`, elle traverse les murs : cette ligne est tout ce qui la lie aux carrés.
*/

// %%
film(otherGrids.polar, (m) => mine(hasPath)(m, m.entrance), { depths: true });

/* md
Here is your `showPath` among hexagons, then among triangles.
--- fr
Voici votre `showPath` parmi des hexagones, puis parmi des triangles.
*/

// %% unsaved
film(otherGrids.hex, (m) => mine(showPath)(m, m.entrance));

// %% unsaved
film(otherGrids.triangle, (m) => mine(showPath)(m, m.entrance));

/* md
In a weave, a corridor goes under another, so two neighbours need not even touch. Your `shortestPath`
does not mind.

>> Run each of your three searches on each grid: change the name after `otherGrids`.
--- fr
Dans un entrelacs, un couloir passe sous un autre : deux voisines peuvent donc ne pas se toucher. Votre
`shortestPath` ne s’en soucie pas.

>> Lancez chacune de vos trois recherches sur chaque grille : changez le nom qui suit `otherGrids`.
*/

// %% unsaved
film(otherGrids.weave, showShortest);

/* md
Somebody still has to know which rooms touch. For hexagons, that is now you.
--- fr
Il faut tout de même que quelqu’un sache quelles salles se touchent. Pour les hexagones, c’est à vous.
*/

// %% question hexagons

// %% answer hexagons
const { hexNeighbours } = reference;

/* md
The blue rooms are your neighbours of `[1, 1]`, on an odd row, and of `[4, 5]`, on an even one. Each
group should make a ring round its orange room.
--- fr
Les salles bleues sont vos voisines de `[1, 1]`, sur une ligne impaire, et de `[4, 5]`, sur une ligne
paire. Chaque groupe doit former un anneau autour de sa salle orange.
*/

// %%
function withRings(): Maze {
  const copy = otherGrids.hex.clone();
  for (const cell of [[1, 1], [4, 5]]) {
    copy.set(cell, PATH);
    for (const next of mine(hexNeighbours)(cell)) {
      if (copy.at(next) === EMPTY) copy.set(next, MARKED);
    }
  }
  return copy;
}
safely(() => draw(withRings()));

/* md
There is more [beyond the sheets](05-beyond.ipynb).
--- fr
Vous pouvez maintenant aller [au-delà des sujets](05-beyond.ipynb).
*/
