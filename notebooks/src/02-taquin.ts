/* md
# The taquin

Numbered **tiles** fill a **grid**, but for one **blank**. A **move** takes the blank up, down, left
or right, and is written with its French initial: **h** (haut), **b** (bas), **g** (gauche), **d**
(droite). So `d` is *right*, not *down*. The game is **won** at 1 2 3 / 4 5 6 / 7 8 blank.

The questions follow Alexandre Sedoglavic's sheet. Its figures are missing from our copy, so the goal
and the starting board here are reconstructed from its text.

| the sheet | here |
|---|---|
| `position_t`: `grille`, `casevide`, `solution` | `Position`: `grid`, `blank`, `solution` |
| `gagne`, `concat` | `isWon`, `concat` |
| `deplacementpossible`, `nouvelleposition` | `possibleMoves`, `nextPosition` |

`mine(f)` is your function `f`, or the reference answer while yours is blank.
--- fr
# Le taquin

Des **jetons** numérotés remplissent une **grille**, sauf une **case vide**. Un **coup** déplace la
case vide, et se note **h** (haut), **b** (bas), **g** (gauche) ou **d** (droite). La
partie est **gagnée** quand la grille est 1 2 3 / 4 5 6 / 7 8 vide.

Les questions suivent le sujet d’Alexandre Sedoglavic. Ses figures manquent à notre exemplaire : la
position gagnante et celle de départ sont donc reconstituées d’après le texte.

| le sujet | ici |
|---|---|
| `position_t` : `grille`, `casevide`, `solution` | `Position` : `grid`, `blank`, `solution` |
| `gagne`, `concat` | `isWon`, `concat` |
| `deplacementpossible`, `nouvelleposition` | `possibleMoves`, `nextPosition` |

`mine(f)` désigne votre fonction `f`, ou le corrigé tant que vous ne l’avez pas écrite.
*/

// %%
import {
  chart,
  drawPosition,
  filmSolution,
  filmTree,
  gallery,
  mine,
  type Picture,
  playByHand,
  readBoard,
  reference,
  safely,
  say,
  sheetTools,
  solveTaquin,
  useLanguage,
} from "../kit.ts";
useLanguage("en");

// %% question position

// %%
const board = readBoard("123/046/758");
playByHand(board);

/* md
?? What are `grid[2][1]` and `blank` on this board?
!! 5, and `[1, 0]`: the row first, both counted from 0.
--- fr
?? Que valent `grid[2][1]` et `blank` pour ce taquin ?
!! 5, et `[1, 0]` : la ligne d’abord, et l’on compte à partir de 0.
*/

// %% answer position
const { startPosition } = reference;

/* md
>> Try a grid that is not square.
--- fr
>> Essayez une grille qui ne soit pas carrée.
*/

// %% unsaved
safely(() => {
  const position = mine(startPosition)([[1, 2, 3], [0, 4, 6], [7, 5, 8]]);
  return drawPosition(position);
});

/* md
The sheet now asks for "3 functions", and describes four. We take all four, one at a time.
--- fr
Le sujet demande ensuite « 3 fonctions », mais en décrit quatre. Écrivons-les toutes, une par une.
*/

// %% question is-won

// %%
readBoard("123/456/780");

/* md
?? Tiles in their place are blue. If all eight are, must you still look at the blank?
!! No: it has nowhere else to be.
--- fr
?? Les jetons bien placés sont bleus. Si les huit le sont, faut-il encore regarder la case vide ?
!! Non : il ne lui reste pas d’autre place.
*/

// %% answer is-won

// %% question concat

// %% answer concat

// %% question possible-moves

// %% unsaved
const start = reference.startPosition(board.grid);
drawPosition(start);

/* md
?? Which moves are possible on `123/046/758`? How many are there from a corner, and from the middle?
!! h, b and d. Two from a corner, four from the middle.
--- fr
?? Quels coups sont possibles sur `123/046/758` ? Combien y en a-t-il depuis un coin, et depuis le centre ?
!! h, b et d. Deux depuis un coin, quatre depuis le centre.
*/

// %% answer possible-moves
const { possibleMoves } = reference;

// %% question next-position

/* md
In C, a struct is copied when it is passed. Here nothing is, unless you ask; and asking carelessly is
the classic trap.

?? `[...grid]` makes a new array. After the next cell writes 9 in the copy, is the original safe?
!! No. The new array holds the same rows, so both grids show the 9.
--- fr
En C, une struct est copiée quand on la passe à une fonction. Ici, rien n’est copié sans qu’on le
demande, et le piège classique est de ne copier qu’à moitié.

?? `[...grid]` crée un nouveau tableau. Quand le bloc suivant écrit 9 dans la copie, l’original est-il à l’abri ?
!! Non. Le nouveau tableau contient les mêmes lignes : le 9 apparaît dans les deux grilles.
*/

// %% unsaved
const original = [[1, 2], [3, 0]];
const copy = [...original];
copy[0][0] = 9;
original;

// %% answer next-position
const { nextPosition } = reference;

/* md
>> Here are your two functions at work together. Start from another position.
--- fr
>> Voici vos deux fonctions à l’œuvre ensemble. Partez d’une autre position.
*/

// %% unsaved
safely(() => {
  const pictures: Record<string, Picture> = {};
  for (const move of mine(possibleMoves)(start)) {
    const next = mine(nextPosition)(start, move);
    pictures[move] = drawPosition(next);
  }
  return gallery(pictures);
});

// %% question solve

/* md
First, the sheet's steps to the letter. They look at the head, add its successors, and never say to
remove it, nor to go back to the second step. Let us at least go back.

?? What happens?
!! The head is always the start. Its three successors are added again and again, for ever.
--- fr
Suivons d’abord le sujet à la lettre. Il examine la tête et ajoute ses successeurs, sans jamais dire
de la retirer, ni de revenir à la deuxième étape. Accordons-lui au moins ce retour.

?? Que se passe-t-il ?
!! La tête reste la position de départ. Ses trois successeurs sont ajoutés encore et encore, sans fin.
*/

// %% unsaved
filmTree(board, (first, { queue, isWon, possibleMoves, nextPosition }) => {
  queue.add(first);
  while (!isWon(queue.peek())) {
    const head = queue.peek();
    for (const move of possibleMoves(head)) queue.add(nextPosition(head, move));
  }
  return queue.peek().solution;
});

// %% answer solve
const { solve } = reference;

/* md
Watch your search fill the tree one level after another. That is **breadth-first search**, and it is
why the first solution is a shortest one. The positions in the queue are its **frontier**:
the legend gives their colour.
--- fr
Regardez votre recherche remplir l’arbre niveau par niveau. C’est le **parcours en largeur**, et voilà
pourquoi la première solution trouvée est de longueur minimale. Les positions qui sont dans la file
forment sa **frontière** : la légende indique leur couleur.
*/

// %%
filmTree(board, mine(solve));

/* md
>> Try `025/134/786`, which takes ten moves.
--- fr
>> Essayez `025/134/786`, qui demande dix coups.
*/

// %%
filmSolution(readBoard("203/156/478"), mine(solve));

// %% question visited-set

/* md
Look at the tree again: the starting grid comes back three times on the third row. Here is how many
cells enter the queue, without and with a memory, along one solution of 15 moves. Each line of the
chart's grid is ten times the one below.

?? The five moves of `203/156/478` cost 578 cells, and the ten of `025/134/786` cost 83,331. What would fifteen cost?
!! For the board `712/840/653`, 16,986,206: gigabytes. With a visited set, 10,538.
--- fr
Revoyez l’arbre : la grille de départ revient trois fois sur la troisième rangée. Voici combien de
cellules entrent dans la file, sans mémoire puis avec, le long d’une solution de 15 coups. Chaque
graduation vaut dix fois la précédente.

?? Les cinq coups de `203/156/478` coûtent 578 cellules, et les dix de `025/134/786` en coûtent 83 331. Combien en coûteraient quinze ?
!! Pour le taquin `712/840/653`, 16 986 206 : des gigaoctets. Avec un ensemble de grilles vues, 10 538.
*/

// %%
const far = readBoard("712/840/653");
const way = solveTaquin(far).moves!;

function cost(algorithm: "sheet" | "bfs", lengths: number[]): number[][] {
  const points = [];
  for (const movesLeft of lengths) {
    const nearer = far.play(way.slice(0, way.length - movesLeft));
    const { status, generated } = solveTaquin(nearer, { algorithm });
    if (status === "solved") points.push([movesLeft, generated]);
  }
  return points;
}

// %% unsaved
chart({
  [say("no memory", "sans mémoire")]: cost("sheet", [1, 3, 5, 7, 9, 10]),
  [say("visited set", "grilles vues")]: cost("bfs", [1, 3, 5, 7, 9, 11, 13, 15]),
}, { x: say("moves", "coups"), y: say("cells enqueued", "cellules ajoutées"), log: true });

// %% answer visited-set
const { solveWithVisited } = reference;

/* md
>> The tree is now much thinner. Use `filmSolution` to solve `far` with your function.
--- fr
>> L’arbre est bien moins touffu. Servez-vous de `filmSolution` pour résoudre `far` avec votre fonction.
*/

// %%
filmTree(board, mine(solveWithVisited));

// %% question parity

// %%
playByHand(readBoard("21/30"));

/* md
?? Only two tiles are swapped. How many moves does it take?
!! It cannot be done. The three tiles only ever go round and round, in the same order. A search finds
that out by trying everything, which the next cell does; on 4×4 that would be ten thousand billion grids.
--- fr
?? Deux jetons seulement sont échangés. Combien de coups faut-il ?
!! C’est impossible. Les trois jetons ne font que tourner, toujours dans le même ordre. Une recherche
le découvre en essayant tout, comme dans le bloc suivant ; en 4×4, cela ferait dix mille milliards de grilles.
*/

// %% unsaved
const swapped = reference.startPosition([[2, 1], [3, 0]]);
reference.solveWithVisited(swapped, sheetTools());

// %% answer parity
const { isSolvable } = reference;

/* md
>> This is the famous puzzle with 14 and 15 swapped. Swap any two other tiles as well.
--- fr
>> Voici le célèbre taquin où les jetons 14 et 15 sont échangés. Échangez aussi deux autres jetons, au choix.
*/

// %% unsaved
const famous = readBoard("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 0");
safely(() => mine(isSolvable)(famous.grid));

// %% question count-calls

/* md
?? `123/046/758` is three moves from the goal. Does `solve` call `nextPosition` about 3, 100 or 3,000 times?
!! About 100: 81 times. It makes every position that is one, two or three moves away, and some that are four, before the winning one reaches the head.
--- fr
?? `123/046/758` se résout en trois coups. `solve` appelle-t-elle `nextPosition` environ 3, 100 ou 3 000 fois ?
!! Une centaine de fois : 81, exactement. Elle crée toutes les positions à un, deux ou trois coups du départ, et certaines à quatre, avant que la gagnante n’arrive en tête.
*/

// %% answer count-calls

/* md
Next: [making mazes](03-making-mazes.ipynb). For faster searches, see [beyond the sheets](05-beyond.ipynb).
--- fr
La suite : [construire des labyrinthes](03-making-mazes.ipynb). Pour chercher plus vite, voyez [au-delà des sujets](05-beyond.ipynb).
*/
