/* md
# Dédale in five minutes

These notebooks walk through two exercise sheets: Alexandre Sedoglavic's, on queues and the taquin,
and Frédéric Vernier's, on mazes and recursion. You write the answers; the notebook checks them, and
turns **your own code** into an animation.

Click the cell below and press **Shift+Enter**, or **▶** in the toolbar. That runs it and moves to the
next. Always run the cells in order, from the top. The pictures that you see already are stills: they
come to life when you run their cell. A cell that would give away the answer to a question shows
nothing until you run it.
--- fr
# Dédale en cinq minutes

Ces carnets parcourent deux sujets de TD : celui d’Alexandre Sedoglavic, sur les files et le taquin,
et celui de Frédéric Vernier, sur les labyrinthes et la récursivité. Vous écrivez les réponses ; le
carnet les vérifie et transforme **votre propre code** en animation.

Cliquez sur le **bloc de code** ci-dessous et appuyez sur **Maj+Entrée**, ou sur **▶** dans la barre
d’outils : il s’exécute, et vous passez au suivant. Exécutez toujours les blocs dans l’ordre, depuis
le début. Les images déjà affichées s’animent dès que vous lancez leur bloc. Un bloc qui dévoilerait
la réponse à une question n’affiche rien tant que vous ne l’avez pas lancé.
*/

// %%
import {
  generateMaze,
  playByHand,
  Queue,
  race,
  readBoard,
  solveTaquin,
  useLanguage,
} from "../kit.ts";
useLanguage("en");

/* md
## A taquin

Put the tiles in order, with the gap last. Three moves are enough. Click a tile to slide it.
--- fr
## Un taquin

Remettez les jetons dans l’ordre, la case vide en dernier. Trois coups suffisent. Cliquez sur un
jeton pour le faire glisser.
*/

// %%
playByHand(readBoard("123/046/758"));

/* md
No 3×3 board is harder than the next one. Press ▶, drag the slider, or click the picture and use the
arrow keys. The space bar plays and pauses.

Each move is a letter, which says where **the gap** goes, not the tile. The letters are French: **h**
(haut) is up, **b** (bas) down, **g** (gauche) left and **d** (droite) right.
--- fr
Aucun taquin 3×3 n’est plus difficile que le suivant. Appuyez sur ▶, déplacez le curseur, ou cliquez
sur l’image et servez-vous des flèches. La barre d’espace lance la lecture ou la met en pause.

Chaque coup est noté par une lettre, qui indique où va **la case vide**, et non le jeton : **h** pour
haut, **b** pour bas, **g** pour gauche et **d** pour droite.
*/

// %%
solveTaquin(readBoard("867/254/301"));

/* md
## A maze

Go from the green disc to the red diamond. Change the seed for another maze.
--- fr
## Un labyrinthe

Allez du disque vert au losange rouge. Changez la graine (`seed`) pour en obtenir un autre.
*/

// %%
const maze = generateMaze({ rows: 12, cols: 12, seed: "Ariane", braid: 0.5 });
playByHand(maze);

/* md
Here are two programs in that maze. One dives down a corridor; the other spreads like water. Blue is
what they have explored, and orange the path that they return.

?? Which of them is sure to find the shortest path?
!! The one that spreads: breadth-first search. You will write both.
--- fr
Voici deux programmes dans ce labyrinthe. L’un s’enfonce dans un couloir, l’autre se répand comme
de l’eau. En bleu, ce qu’ils ont exploré ; en orange, le chemin qu’ils renvoient.

?? Lequel est sûr de trouver le plus court chemin ?
!! Celui qui se répand : le parcours en largeur. Vous écrirez les deux.
*/

// %% unsaved
race(maze, "dfs", "bfs");

/* md
## A queue

What makes a search spread evenly is a queue: first in, first out.
--- fr
## Une file

Si une recherche se répand uniformément, c’est grâce à une file : premier entré, premier sorti.
*/

// %%
new Queue(["a", "b", "c"]);

/* md
## TypeScript, if you know C

`if`, `while`, `return`, `&&` and `||` are the same. Here is what differs.

| C | TypeScript |
|---|---|
| `int n = 3;` | `let n = 3;`, or `const` if it never changes |
| `int twice(int n) { … }` | `function twice(n: number): number { … }`, or `(n) => 2 * n` |
| `7 / 2` is 3 | `7 / 2` is 3.5: write `Math.floor(7 / 2)` |
| `==`, `!=`, `NULL` | `===`, `!==`, `null` |
| `struct point { int x; };` | `type Point = { x: number };` |
| `void *`, for any type | `<T>`, as in `type Box<T> = { item: T };` |
| `malloc`, then filling in the fields | `const p = { x: 1 };` |
| `p->x` | `p.x`: always a dot |
| `free(p)` | nothing: what nobody points at is freed for you |
| `int t[3]`, and its size apart | `const t = [1, 2, 3];`, `t.length`, `t.push(4)`, `t.pop()` |
| `for (int i = 0; i < n; i++) … t[i]` | `for (let i = 0; i < n; i++) … t[i]`, where `let` is required; or `for (const item of t) …` |
| `int row = t[0], col = t[1];` | `const [row, col] = t;` |
| `printf` | `console.log`; a cell also shows its last value |

There is no `*` and no `&`, because **a variable that holds an object or an array is already a
pointer**. Assigning it, or passing it to a function, shares the object and copies nothing.

?? What is `first.x` after these three lines?
!! 2. There is one object, with two names.
--- fr
## TypeScript quand on connaît le C

`if`, `while`, `return`, `&&` et `||` ne changent pas. Voici les différences.

| C | TypeScript |
|---|---|
| `int n = 3;` | `let n = 3;`, ou `const` si la valeur ne change jamais |
| `int twice(int n) { … }` | `function twice(n: number): number { … }`, ou `(n) => 2 * n` |
| `7 / 2` vaut 3 | `7 / 2` vaut 3.5 : écrivez `Math.floor(7 / 2)` |
| `==`, `!=`, `NULL` | `===`, `!==`, `null` |
| `struct point { int x; };` | `type Point = { x: number };` |
| `void *`, pour tout type | `<T>`, comme dans `type Box<T> = { item: T };` |
| `malloc`, puis remplir les champs | `const p = { x: 1 };` |
| `p->x` | `p.x` : toujours un point |
| `free(p)` | rien : ce vers quoi plus rien ne pointe est libéré automatiquement |
| `int t[3]`, et sa taille à part | `const t = [1, 2, 3];`, `t.length`, `t.push(4)`, `t.pop()` |
| `for (int i = 0; i < n; i++) … t[i]` | `for (let i = 0; i < n; i++) … t[i]`, où `let` est obligatoire ; ou bien `for (const item of t) …` |
| `int row = t[0], col = t[1];` | `const [row, col] = t;` |
| `printf` | `console.log` ; un bloc affiche aussi sa dernière valeur |

Il n’y a ni `*` ni `&`, car **une variable qui contient un objet ou un tableau est déjà un
pointeur**. L’affecter, ou la passer à une fonction, partage l’objet sans rien copier.

?? Que vaut `first.x` après ces trois lignes ?
!! 2. Il n’y a qu’un objet, qui porte deux noms.
*/

// %% unsaved
const first = { x: 1 };
const second = first;
second.x = 2;
first.x;

/* md
For the same reason, `===` between two objects compares addresses, not contents.
--- fr
Pour la même raison, `===` entre deux objets compare les adresses, et non les contenus.
*/

// %%
const twin = { x: 2 };
console.log(first === second, first === twin);

/* md
## How an exercise works

Replace `todo(…)` with your code and press **Shift+Enter**. The cell's last line, `check(…)`, tests
your answer at once: leave it there. Try a wrong answer first, to see what happens. Even an endless
loop is safe inside a check. Notebooks do not verify types: a misspelt field is simply `undefined`.

Write `concat`, which returns the text `solution` with `move` after it.
--- fr
## Comment se déroule un exercice

Remplacez `todo(…)` par votre code et appuyez sur **Maj+Entrée**. La dernière ligne du bloc, `check(…)`,
vérifie aussitôt votre réponse : ne l’effacez pas. Essayez d’abord une réponse fausse, pour voir. Même
une boucle infinie est sans danger pendant une vérification.
Les carnets ne contrôlent pas les types : un champ mal orthographié vaut simplement `undefined`.

Écrivez `concat`, qui renvoie le texte `solution` suivi de `move`.
*/

// %% answer concat

/* md
In the next notebooks, your answers become **films**. A film is a debugger: it shows your code with
the current line lit, the call stack and the variables, and you can step through it forwards and back.

## Stopping, and coming back

Your work is **saved as you type**. The **Progress** panel, on the left, shows what you have done.

The program that runs your cells, and holds their variables, is the **kernel**. A cell that never
ends is stopped after about ten seconds, with an explanation. To stop it sooner, press **■** in the
toolbar. **↻** restarts the kernel: the variables are lost, but not your code.

After a restart, or when you come back another day, carry on where you were: running any cell first
replays what it needs from the cells above. To run the whole notebook from the top, choose
**Run All Cells** in the **Run** menu.

Next: [the queue](01-queue.ipynb), [the taquin](02-taquin.ipynb),
[making mazes](03-making-mazes.ipynb), [searching mazes](04-searching-mazes.ipynb),
[beyond the sheets](05-beyond.ipynb), and [cheapest paths](06-cheapest-paths.ipynb).
--- fr
Dans les carnets suivants, vos réponses deviennent des **films**. Un film est un débogueur : il montre
votre code avec la ligne en cours surlignée, la pile d’appels et les variables, et se parcourt pas à
pas, en avant comme en arrière.

## S’arrêter, puis reprendre

Votre travail est **enregistré au fur et à mesure**. Le panneau **Progrès**, à gauche, montre où vous en êtes.

Le programme qui exécute vos blocs et conserve leurs variables s’appelle le **noyau**. Un bloc qui ne se
termine pas est arrêté au bout d’une dizaine de secondes, avec une explication. Pour l’arrêter plus tôt,
appuyez sur **■** dans la barre d’outils. **↻** redémarre le noyau : vous perdez les variables, mais pas votre code.

Après un redémarrage, ou quand vous revenez un autre jour, reprenez là où vous en étiez : le bloc que
vous lancez rejoue d’abord ce dont il a besoin dans les blocs précédents. Pour relancer tout le carnet
depuis le début, choisissez **Exécuter tous les blocs** dans le menu **Exécution**. Ailleurs, les blocs
s’appellent souvent des « cellules » ; dans ces carnets, ce mot est réservé à celles de la file.

La suite : [la file](01-queue.ipynb), [le taquin](02-taquin.ipynb),
[construire des labyrinthes](03-making-mazes.ipynb), [les explorer](04-searching-mazes.ipynb),
[au-delà des sujets](05-beyond.ipynb), et [les chemins les moins chers](06-cheapest-paths.ipynb).
*/
