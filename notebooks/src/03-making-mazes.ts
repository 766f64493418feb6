/* md
# Making mazes

A maze is a grid of **cells** `[row, col]`. The cells with two odd coordinates are **rooms**. Between
two rooms is a **wall**, which can be opened into a **door**; the cells with two even coordinates are
**pillars**. A maze is **perfect** when exactly one path joins any two rooms. The questions follow
Frédéric Vernier's sheet.

| the sheet | here | character | colour |
|---|---|---|---|
| `MUR` | `WALL` | `#` | black (pale in a dark theme) |
| `VIDE` | `EMPTY` | space | none |
| `ENCOURS` | `MARKED` | `?` | blue |
| `IMPASSE` | `DEAD_END` | `@` | mauve |
| `CHEMIN` | `PATH` | `O` | orange |

The sheet writes `laby[y][x]` and gives sizes as width, then height. Here the row always comes first.
`mine(f)` is your function `f`, or the reference answer while yours is blank.
--- fr
# Construire des labyrinthes

Un labyrinthe est une grille de **cases** `[ligne, colonne]`. Les cases dont les deux coordonnées sont
impaires sont des **salles**. Entre deux salles se dresse un **mur**, que l’on peut ouvrir en **porte** ; les
cases dont les deux coordonnées sont paires sont des **piliers**. Un labyrinthe est **parfait** quand un chemin,
et un seul, relie deux salles quelconques. Les questions suivent le sujet de Frédéric Vernier.

| le sujet | ici | caractère | couleur |
|---|---|---|---|
| `MUR` | `WALL` | `#` | noir (clair en thème sombre) |
| `VIDE` | `EMPTY` | espace | aucune |
| `ENCOURS` | `MARKED` | `?` | bleu |
| `IMPASSE` | `DEAD_END` | `@` | mauve |
| `CHEMIN` | `PATH` | `O` | orange |

Le sujet écrit `laby[y][x]` et donne la largeur avant la hauteur. Ici, la ligne vient toujours en premier.
`mine(f)` désigne votre fonction `f`, ou le corrigé tant que vous ne l’avez pas écrite.
*/

// %%
import {
  buildTools,
  chart,
  closedMaze,
  diagonalSearch,
  draw,
  film,
  gallery,
  ghostWalk,
  GlibcRandom,
  mendedDiagonalSearch,
  mine,
  pillarMaze,
  reference,
  say,
  SeededRandom,
  useLanguage,
  wholeRegion,
} from "../kit.ts";
useLanguage("en");

/* md
## The sheet's program

It starts from closed rooms, and lets a ghost wander. With the C library's random numbers, we get the
very maze that the C++ program prints. Here are its three main functions. The last calls
`stepDiagonally`, which goes one room right and one room down, or returns `false` if the way is blocked.
--- fr
## Le programme du sujet

Il part de salles fermées, et laisse errer un fantôme. Avec les nombres aléatoires de la bibliothèque
C, on retrouve exactement le labyrinthe qu’affiche le programme C++. Voici ses trois fonctions
principales. La dernière appelle `stepDiagonally`, qui avance d’une salle à droite puis d’une salle en
bas, ou renvoie `false` si la voie est barrée.
*/

// %% listing maze/sheet/program.ts ghostWalk display diagonalSearch

// %% question spot-recursion

// %%
const sheetRooms = closedMaze({ rows: 14, cols: 14 });
film(sheetRooms, (maze) => ghostWalk(maze, new GlibcRandom(1)), { depths: true });

/* md
?? The film's curve, “Depth of recursion”, counts how many calls of one function are under way. What would it look like for a recursion?
!! Like a mountain range: up at each call, down at each return.
--- fr
?? La courbe « Profondeur de récursion » du film compte les appels en cours d’une même fonction. À quoi ressemblerait-elle pour une récursion ?
!! À une chaîne de montagnes : elle monterait à chaque appel et descendrait à chaque retour.
*/

// %% answer spot-recursion

/* md
### A search that lies

`diagonalSearch` (`chercheChemin0`) goes one room right and one room down, again and again.

?? It answers `true` in this hall. Has it reached the exit?
!! No. Its loop goes on while it is not in the last column **and** not in the last row, so it stops at
the first of the two. It should go on while one **or** the other is still to reach.
--- fr
### Une recherche qui ment

`diagonalSearch` (`chercheChemin0`) avance d’une salle à droite puis d’une salle en bas, et ainsi de suite.

?? Elle répond `true` dans cette halle à piliers. A-t-elle atteint la sortie ?
!! Non. Sa boucle continue tant qu’elle n’est ni dans la dernière colonne **ni** dans la dernière ligne :
elle s’arrête donc à la première des deux. Il fallait `||` à la place de `&&`.
*/

// %% unsaved
film(pillarMaze({ rows: 3, cols: 5 }), diagonalSearch);

/* md
>> Here is the mended one. For which sizes does it succeed?
--- fr
>> Voici la version corrigée. Pour quelles tailles réussit-elle ?
*/

// %% unsaved
film(pillarMaze({ rows: 3, cols: 5 }), mendedDiagonalSearch);

/* md
Even mended, it is no use in a real maze. Out of 500 of the ghost's, it gets through this many:
--- fr
Même corrigée, elle ne sert à rien dans un vrai labyrinthe. Sur 500 labyrinthes creusés par le fantôme,
voici combien elle en traverse :
*/

// %%
function haunted(side: number, seed: number) {
  const maze = closedMaze({ rows: side, cols: side });
  ghostWalk(maze, new SeededRandom(seed));
  return maze;
}

// %%
const ghostMazes = Array.from({ length: 500 }, (_, seed) => haunted(14, seed));
ghostMazes.filter(mendedDiagonalSearch).length;

/* md
One more trap: the sheet keeps its maze in a global variable and never clears it, so a second search
trips on the marks of the first. The same search in the same maze succeeds, then fails. That is why
`film` works on a copy.
--- fr
Dernier piège : le sujet garde son labyrinthe dans une variable globale qu’il ne nettoie jamais, si bien
qu’une seconde recherche bute sur les marques de la première. La même recherche, dans le même
labyrinthe, réussit puis échoue. C’est pourquoi `film` travaille sur une copie.
*/

// %%
const reused = pillarMaze({ rows: 3, cols: 3 });
console.log(diagonalSearch(reused), diagonalSearch(reused));

// %% question two-builders

// %% listing maze/rooms.ts pillarMaze

// %%
gallery({
  initLayrinthe0: draw(pillarMaze({ rows: 6, cols: 6 })),
  initLayrinthe1: draw(haunted(6, 1)),
});

/* md
?? Neither function looks for a path. Why does the program need one of them, and why offer two?
!! They fill the grid, and open its entrance and exit: without that there is nothing to search. The hall is an easy, regular ground on which to try a search out. The ghost's maze is the real test.

?? There are 36 rooms. How many doors has the ghost opened?
!! 35: one for each room but its first.
--- fr
?? Aucune des deux ne cherche de chemin. Pourquoi le programme a-t-il besoin de l’une d’elles, et pourquoi en offrir deux ?
!! Elles remplissent la grille, et ouvrent son entrée et sa sortie : sans cela, rien à explorer. La halle est un terrain facile et régulier, où essayer une recherche. Le labyrinthe du fantôme est la vraie épreuve.

?? Il y a 36 salles. Combien de portes le fantôme a-t-il ouvertes ?
!! 35 : une par salle, sauf pour la première.
*/

// %% answer two-builders

/* md
The ghost is known as the Aldous-Broder algorithm, and it is perfectly fair: every perfect maze is as
likely as any other. There are four of 2×2 rooms: the next cell makes 4,000, and counts the different ones.

>> Count them for 3×3 rooms instead. You should find 192.
--- fr
Ce fantôme est l’algorithme d’Aldous et Broder, et il est parfaitement équitable : tous les labyrinthes
parfaits ont la même probabilité. Il en existe quatre de 2×2 salles : le bloc suivant en tire 4 000,
puis compte combien sont différents.

>> Comptez ceux de 3×3 salles. Vous devriez en trouver 192.
*/

// %%
const drawn = Array.from({ length: 4000 }, (_, seed) => haunted(2, seed).toString());
new Set(drawn).size;

// %% question fill-region

/* md
**Take a detour first.** This builder and the next two are hard. The first exercise of
[searching mazes](04-searching-mazes.ipynb), `hasPath`, is a few lines long, and teaches you the cells,
the marks and the recursion that you need here. Write it, then come back.
--- fr
**Faites d’abord un détour.** Cet exercice et les deux suivants sont difficiles. Le premier exercice
d’[explorer les labyrinthes](04-searching-mazes.ipynb), `hasPath`, tient en quelques lignes, et vous
apprend les cases, les marques et la récursion qui serviront ici. Écrivez-le, puis revenez.
*/

// %%
const closed = closedMaze({ rows: 6, cols: 9 });
closed;

/* md
?? How many rooms are in the region `{ top: 3, left: 5, bottom: 9, right: 13 }`?
!! Rows 3, 5, 7, 9 and columns 5, 7, 9, 11, 13: twenty.
--- fr
?? Combien de salles compte la région `{ top: 3, left: 5, bottom: 9, right: 13 }` ?
!! Lignes 3, 5, 7, 9 et colonnes 5, 7, 9, 11, 13 : vingt.
*/

// %% answer fill-region
const { fillRegion } = reference;

/* md
>> Make the region one room high. How many different mazes can it give?
--- fr
>> Réduisez la région à une salle de haut. Combien de labyrinthes différents peut-elle donner ?
*/

// %% unsaved
const region = { top: 3, left: 5, bottom: 9, right: 13 };
film(closed, (maze) => mine(fillRegion)(maze, region, new SeededRandom(1)));

// %% question four-parts

/* md
Here are four parts of one room each, with a door in each of the four walls between them.

?? Is this maze perfect?
!! No: one can walk round the pillar. Four parts need three doors, just as 36 rooms needed 35.
--- fr
Voici quatre parties d’une salle chacune, avec une porte dans chacun des quatre murs qui les séparent.

?? Ce labyrinthe est-il parfait ?
!! Non : on peut tourner autour du pilier. Il faut trois portes pour quatre parties, comme il en fallait 35 pour 36 salles.
*/

// %%
pillarMaze({ rows: 2, cols: 2 });

// %% answer four-parts
const { joinFourParts } = reference;

/* md
>> Change the seed. Can you always spot the cross, and its arm without a door?
--- fr
>> Changez la graine. Repérez-vous toujours la croix, et sa branche sans porte ?
*/

// %%
film(closedMaze({ rows: 8, cols: 12 }), (maze) => {
  const random = new SeededRandom(2);
  const fill = (part: typeof region) => mine(fillRegion)(maze, part, random);
  mine(joinFourParts)(maze, wholeRegion(maze), { random, fill });
});

// %% question build-recursively

/* md
Nothing says that the four parts must be filled by a ghost. They could be cut in four as well, and so
on, until a part is too small to cut.

?? Cutting this region in four gives parts of 1×1, 1×2, 2×1 and 2×2 rooms. Is "a single room" enough as a base case?
!! No. A part of 1×2 rooms is not a single room, and it cannot be cut in four.
--- fr
Rien n’oblige à confier les quatre parties à un fantôme. On peut les couper en quatre à leur tour, et
ainsi de suite, jusqu’à ce qu’elles soient trop petites.

?? Couper cette région en quatre donne des parties de 1×1, 1×2, 2×1 et 2×2 salles. « Une seule salle » suffit-il comme cas de base ?
!! Non. Une partie de 1×2 salles compte plus d’une salle, et ne peut pourtant pas être coupée en quatre.
*/

// %%
closedMaze({ rows: 3, cols: 3 });

// %% answer build-recursively
const { buildRecursively } = reference;

/* md
>> Double both sides. By how much does the recursion get deeper?
--- fr
>> Doublez les deux côtés. De combien la profondeur de récursion augmente-t-elle ?
*/

// %%
film(closedMaze({ rows: 11, cols: 13 }), (maze) => {
  const tools = buildTools(maze, new SeededRandom(3));
  mine(buildRecursively)(maze, wholeRegion(maze), tools);
}, { depths: true });

/* md
Halving is also what makes it quick. The ghost must stumble on its very last room by luck; the
recursion never goes anywhere twice. Count the random numbers that each one draws.
--- fr
C’est aussi la division qui rend cette méthode rapide. Le fantôme doit tomber par hasard sur sa toute
dernière salle ; la récursion, elle, ne repasse nulle part. Comptons leurs tirages aléatoires.
*/

// %%
function draws(side: number, method: "ghost" | "recursion"): number[] {
  const maze = closedMaze({ rows: side, cols: side });
  const source = new SeededRandom(1);
  let count = 0;
  const random = {
    int(bound: number): number {
      count++;
      return source.int(bound);
    },
  };
  if (method === "ghost") ghostWalk(maze, random);
  else reference.buildRecursively(maze, wholeRegion(maze), buildTools(maze, random));
  return [side, count];
}

// %%
const sides = [4, 8, 16, 32, 64];
chart({
  [say("ghost", "fantôme")]: sides.map((side) => draws(side, "ghost")),
  [say("recursion", "récursion")]: sides.map((side) => draws(side, "recursion")),
}, { x: say("rooms a side", "salles par côté"), y: say("draws", "tirages"), log: true });

/* md
Next: [searching mazes](04-searching-mazes.ipynb).
--- fr
La suite : [explorer les labyrinthes](04-searching-mazes.ipynb).
*/
