/* md
# From the queue to the priority queue

So far, every step has cost the same. Here steps have **prices**, and the **cost** of a route is the sum
of its prices. We change one thing in breadth-first search, its queue, and get two famous algorithms.
--- fr
# De la file à la file de priorité

Jusqu’ici, tous les pas se valaient. Ils ont maintenant un **prix**, et le **coût** d’un trajet est la somme
de ses prix. En changeant une seule chose au parcours en largeur, sa file, nous obtiendrons deux algorithmes célèbres.
*/

// %%
import {
  compareRoutes,
  drawHeap,
  drawRoute,
  filmHeap,
  filmRoute,
  heapOf,
  mazeProblem,
  mine,
  PriorityQueue,
  type Problem,
  raceRoutes,
  readBoard,
  readMaze,
  reference,
  roadProblem,
  safely,
  say,
  solveMaze,
  taquinProblem,
  useLanguage,
} from "../kit.ts";
useLanguage("en");

/* md
Each digit is the price of entering its cell: 1 on grass, 9 in the marsh. The start is not paid for.
--- fr
Chaque chiffre est le prix à payer pour entrer dans sa case : 1 dans l’herbe, 9 dans le marais. Le départ ne se paie pas.
*/

// %%
const prices = `
111111111
111999111
111999111
1119#9111
111191111
`;
const marsh = readMaze(prices, { weights: true, from: [2, 2], to: [2, 7] });
const crossing = mazeProblem(marsh);
drawRoute(crossing);

/* md
?? Which way does breadth-first search go, and what does it pay? Can you pay less?
!! Straight through the marsh: 5 steps, for 29. A queue serves the fewest steps first, and never sees a price. Round the top, 9 steps cost 9.
--- fr
?? Par où passe le parcours en largeur, et que paie-t-il ? Pouvez-vous payer moins ?
!! Tout droit dans le marais : 5 pas, pour 29. Une file sert d’abord le plus petit nombre de pas, sans voir les prix. Par le haut, 9 pas coûtent 9.
*/

// %% unsaved
solveMaze(marsh, { algorithm: "bfs" });

/* md
We need a queue that serves the cheapest first: a **priority queue**. A sorted array is slow to add to,
and an unsorted one is slow to search. A **heap** is only sorted along each branch, and is quick at both.
--- fr
Il nous faut une file qui serve d’abord le moins cher : une **file de priorité**. Dans un tableau trié, l’ajout
est lent ; dans un tableau en désordre, c’est la recherche. Un **tas** n’est trié que le long de chaque branche, et fait vite les deux.
*/

// %% question heap

// %%
const pile = heapOf(2, 4, 3, 8, 5, 9, 7, 12, 10);
drawHeap(pile);

/* md
?? Add a 1 at the end. How many exchanges make it a heap again? And at most, with a million entries?
!! Three: with 5, 4, then 2. A million entries make only 20 levels, so 19.
--- fr
?? Ajoutez un 1 à la fin. Combien d’échanges pour retrouver un tas ? Et au plus, avec un million d’entrées ?
!! Trois : avec 5, 4, puis 2. Un million d’entrées ne font que 20 niveaux : 19, donc.
*/

// %% answer heap
const { heapAdd, heapRemove } = reference;

// %% unsaved
filmHeap(pile, (heap) => mine(heapAdd)(heap, { item: "new", priority: 1 }));

/* md
?? Now the root leaves, and the 10 takes its place. Which branch does it sink down?
!! The right one: 3 is smaller than 4, then 7 is smaller than 9.
--- fr
?? Cette fois la racine s’en va, et le 10 prend sa place. Par quelle branche descend-il ?
!! Par celle de droite : 3 est plus petit que 4, puis 7 plus petit que 9.
*/

// %% unsaved
filmHeap(pile, (heap) => mine(heapRemove)(heap));

// %% question dijkstra

/* md
`PriorityQueue` is such a heap, ready made.
--- fr
`PriorityQueue` est un tas de ce genre, tout prêt.
*/

// %%
const waiting = new PriorityQueue<string>();
waiting.add("A", 9);
waiting.add("B", 1);
waiting.remove();

/* md
A **problem** is all that a search needs to know. The marsh is one, and so are these towns.
--- fr
Un **problème** est tout ce qu’une recherche a besoin de savoir. Le marais en est un, et ces villes aussi.
*/

// %%
const towns = roadProblem("S-A:1 S-B:5 S-G:9 A-B:2 B-C:1 C-G:3");
drawRoute(towns);

/* md
?? The very first move from S reaches G. May the search stop there?
!! No: 9 is only an offer, and the way through A, B and C costs 7. A cost is final once nothing cheaper is waiting.
--- fr
?? Dès le premier coup, on atteint G depuis S. La recherche peut-elle s’arrêter là ?
!! Non : 9 n’est qu’une offre, et le trajet par A, B et C coûte 7. Un coût est définitif quand plus rien de moins cher n’attend.
*/

// %% answer dijkstra
const { dijkstra } = reference;

// %% unsaved
filmRoute(towns, mine(dijkstra));

/* md
>> The same function crosses the marsh. Go back and turn its 9s into 2s: is the way round still worth it?
--- fr
>> La même fonction traverse le marais. Remontez changer ses 9 en 2 : le détour vaut-il encore la peine ?
*/

// %% unsaved
filmRoute(crossing, mine(dijkstra));

// %% question astar

/* md
Dijkstra's search spreads every way, even away from the goal. **A\*** also counts what is left to pay. In the
marsh, its **estimate** is the number of steps to the goal, as if all were grass.

?? Will A\* find a cheaper route than Dijkstra's search?
!! No: that one was already the cheapest. It explores fewer cells to find it.
--- fr
L’algorithme de Dijkstra s’étend de tous côtés, même à l’opposé du but. **A\*** compte aussi ce qui reste à payer.
Dans le marais, son **estimation** est le nombre de pas jusqu’au but, comme s’il n’y avait que de l’herbe.

?? A\* trouvera-t-il un trajet moins cher que Dijkstra ?
!! Non : celui-là était déjà le moins cher. Mais il explore moins de cases pour le trouver.
*/

// %% answer astar
const { aStar } = reference;

// %% unsaved
filmRoute(crossing, mine(aStar));

/* md
Here are both searches on one slider. At each step, each explores one cell.
--- fr
Voici les deux recherches sur un même curseur. À chaque étape, chacune explore une case.
*/

// %% unsaved
raceRoutes(crossing, { "Dijkstra": mine(dijkstra), "A*": mine(aStar) });

/* md
## An estimate that overestimates

Let us multiply the estimate by a factor. With 0, A\* is Dijkstra's search.

?? What happens to the work, and to the cost, with a factor of 20?
!! The search runs straight at the goal, and pays for the marsh. The way round looks dearer than it is, so it is never tried.
--- fr
## Une estimation qui surestime

Multiplions l’estimation par un facteur. Avec 0, A\* redevient l’algorithme de Dijkstra.

?? Que deviennent le travail et le coût, avec un facteur 20 ?
!! La recherche fonce vers le but, et paie le marais. Le détour paraît plus cher qu’il n’est : il n’est donc jamais essayé.
*/

// %%
function scaled<T>(problem: Problem<T>, factor: number): Problem<T> {
  return { ...problem, estimate: (state) => factor * problem.estimate(state) };
}

// %% unsaved
safely(() => drawRoute(scaled(crossing, 20), mine(aStar)));

/* md
>> Try 0, 1 and 2. What is the smallest factor that loses the cheapest route?

## The same A\* on the taquin

Your function knows nothing of mazes. Here a state is a board, and the estimate adds up how far each tile
is from home. A move shifts one tile by one place, so this never overestimates.
--- fr
>> Essayez 0, 1 et 2. Quel est le plus petit facteur qui fait manquer le trajet le moins cher ?

## Le même A\* sur le taquin

Votre fonction ne sait rien des labyrinthes. Ici, un état est une grille, et l’estimation additionne les distances
des jetons à leur place. Un coup déplace un seul jeton d’une case : elle ne surestime donc jamais.
*/

// %% listing course/priority/shared/problems.ts taquinProblem

/* md
?? Does the estimate save more here than in the marsh, or less?
!! Far more. Without it, the number of boards is multiplied at each move.
--- fr
?? L’estimation fait-elle gagner plus ici que dans le marais, ou moins ?
!! Bien plus. Sans elle, le nombre de grilles est multiplié à chaque coup.
*/

// %% unsaved
const puzzle = taquinProblem(readBoard("813/402/765"));
const variants = {
  [say("no estimate", "sans estimation")]: scaled(puzzle, 0),
  "A*": puzzle,
  "× 5": scaled(puzzle, 5),
};
safely(() => compareRoutes(variants, mine(aStar)));

/* md
>> Give it an estimate of your own: the number of tiles that are out of place. Where does it rank?
--- fr
>> Donnez-lui votre propre estimation : le nombre de jetons mal placés. Où se classe-t-elle ?
*/
