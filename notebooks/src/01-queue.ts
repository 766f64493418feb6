/* md
# The queue

A **queue** is a waiting line: values join at the **tail** and leave from the **head**. Each value
sits in a **cell**, which has a **link** to another cell. The queue is **guarded**: it keeps a pointer
to each end. The questions follow Alexandre Sedoglavic's sheet.

| the sheet | here |
|---|---|
| `cellule_t`, `file_t` | `QueueCell`, `GuardedQueue` |
| `initfile`, `creercellule`, `estvide` | `initQueue`, `createCell`, `isEmpty` |
| `ajouter`, `examiner`, `supprimer` | `add`, `peek`, `remove` |

From here on, `mine(f)` is your function `f`, or the reference answer while yours is blank.
--- fr
# La file

Une **file** fonctionne comme une file d’attente : les valeurs entrent en **queue** (`tail`) et sortent en **tête**
(`head`). Chacune occupe une **cellule**, qui a un **lien** vers une autre cellule. La file est
**gardée** : elle conserve un pointeur sur chaque extrémité. Les questions suivent le sujet d’Alexandre
Sedoglavic.

| le sujet | ici |
|---|---|
| `cellule_t`, `file_t` | `QueueCell`, `GuardedQueue` |
| `initfile`, `creercellule`, `estvide` | `initQueue`, `createCell`, `isEmpty` |
| `ajouter`, `examiner`, `supprimer` | `add`, `peek`, `remove` |

Dans la suite, `mine(f)` désigne votre fonction `f`, ou le corrigé tant que vous ne l’avez pas écrite.
*/

// %%
import {
  chart,
  drawQueue,
  filmQueue,
  mine,
  Queue,
  reference,
  safely,
  say,
  SheetQueue,
  useLanguage,
} from "../kit.ts";
useLanguage("en");

/* md
### Objects that point at each other

A cell is an object with two fields. `state` is its value, and `next` is its link: another cell, or
`null`. Here Léa arrives first, and Tom after her.

?? What is `tom.next.state`?
!! `"Léa"`. `tom.next` is not a copy of her cell: it is that very cell.
--- fr
### Des objets qui pointent l’un sur l’autre

Une cellule est un objet à deux champs. `state` est sa valeur, et `next` son lien : une autre cellule, ou
`null`. Ici, Léa arrive la première, et Tom après elle.

?? Que vaut `tom.next.state` ?
!! `"Léa"`. `tom.next` n’est pas une copie de sa cellule : c’est cette cellule même.
*/

// %%
const lea = { state: "Léa", next: null };
const tom = { state: "Tom", next: lea };
drawQueue({ head: lea, tail: tom });

/* md
### Types, one idea at a time

A **type** lists the fields of an object, as a `struct` does in C. This box holds a number.
--- fr
### Les types, une idée à la fois

Un **type** énumère les champs d’un objet, comme une `struct` en C. Cette boîte contient un nombre.
*/

// %%
type NumberBox = { item: number };
const seven: NumberBox = { item: 7 };
seven.item;

/* md
A box for a text would need a second type, almost the same. So we leave a blank, named `T`, and fill it
in each time that we use the type.
--- fr
Une boîte pour un texte demanderait un second type, presque identique. On laisse donc un blanc, nommé `T`,
que l’on remplit à chaque emploi du type.
*/

// %%
type Box<T> = { item: T };
const word: Box<string> = { item: "seven" };
word.item;

/* md
In C, any pointer may be `NULL`. Here a field may be `null` only if its type says so. Read `|` as "or".
--- fr
En C, tout pointeur peut valoir `NULL`. Ici, un champ ne peut valoir `null` que si son type le dit. `|` se lit « ou ».
*/

// %%
type Shelf = { box: Box<string> | null };
const bare: Shelf = { box: null };
bare.box;

/* md
Last, a type may use its own name. A Russian doll holds another doll, or nothing.

?? Why could no such doll be written without `| null`?
!! Each doll would need another inside it, without end.
--- fr
Enfin, un type peut utiliser son propre nom. Une poupée russe contient une autre poupée, ou rien.

?? Pourquoi ne pourrait-on écrire aucune de ces poupées sans `| null` ?
!! Chacune devrait en contenir une autre, sans fin.
*/

// %%
type Doll = { size: number; inside: Doll | null };
const doll: Doll = { size: 2, inside: { size: 1, inside: null } };
doll.inside;

// %% question queue-types

// %%
new SheetQueue(["a", "b", "c"]);

/* md
Here `a` arrived first. ∅ stands for `null`.

?? What is `queue.tail.next.state`? And `queue.head.next`?
!! `"b"`, and `null`: no link leaves the head.
--- fr
Ici, `a` est arrivé le premier. ∅ représente `null`.

?? Que vaut `queue.tail.next.state` ? Et `queue.head.next` ?
!! `"b"`, et `null` : aucun lien ne part de la tête.
*/

// %% answer queue-types
const { queueOfTwo } = reference;

/* md
>> The type `T` can be anything. Try two numbers.
--- fr
>> Le type `T` est quelconque. Essayez avec deux nombres.
*/

// %%
safely(() => drawQueue(mine(queueOfTwo)("Léa", "Tom")));

// %% question queue-create

// %%
new SheetQueue();

/* md
?? The sheet's `creercellule` reserves memory and copies a struct. What is left of that here?
!! One object literal. The value is shared and not copied, which is safe as long as nobody changes it.
--- fr
?? La fonction `creercellule` du sujet réserve de la mémoire et copie une struct. Qu’en reste-t-il ici ?
!! Un objet littéral. La valeur est partagée et non copiée, ce qui est sans risque tant que personne ne la modifie.
*/

// %% answer queue-create
const { createCell } = reference;

/* md
>> Make the cell link to itself, with `cell.next = cell`, and look at the arrow.
--- fr
>> Faites pointer la cellule sur elle-même, avec `cell.next = cell`, et regardez la flèche.
*/

// %%
safely(() => {
  const cell = mine(createCell)("a");
  return drawQueue({ head: cell, tail: cell });
});

// %% question queue-add

// %%
new SheetQueue(["a"]);

/* md
?? When `b` joins this queue, does the link of `a` change?
!! No. The newcomer points at the one in front of it, as in a real line.
--- fr
?? Quand `b` entre dans cette file, le lien de `a` change-t-il ?
!! Non. Le nouveau venu regarde celui qui le précède, comme dans une vraie file.
*/

// %% answer queue-add
const { add } = reference;

/* md
The next cell makes a **film** of your `add`. A film is a debugger: with the picture come your own
code, its current line lit, the **call stack** (the calls under way) and the **variables**. Until you
have written `add`, it plays the reference answer and hides its code. Use the buttons and the slider,
or click the film and use the keys:

| key | what it does |
|---|---|
| → and ← | one line forwards, or back |
| Shift+→ and Shift+← | to the next change in the picture, or the one before |
| Space | plays and pauses |
| Home and End | to the start, or the end |
| F | full screen |

>> Step through your `add`. Then spoil it on purpose, by moving `tail` before linking, and watch again.
--- fr
Le bloc suivant fait un **film** de votre fonction `add`. Un film est un débogueur : avec le dessin, il
montre votre propre code, la ligne en cours surlignée, la **pile d’appels** (les appels en cours) et les
**variables**. Tant que vous n’avez pas écrit `add`, il joue le corrigé sans en montrer le code. Utilisez
les boutons et le curseur, ou cliquez sur le film et servez-vous du clavier :

| touche | effet |
|---|---|
| → et ← | avancer ou reculer d’une ligne |
| Maj+→ et Maj+← | aller au changement suivant du dessin, ou au précédent |
| Espace | lecture ou pause |
| Début et Fin | aller au début ou à la fin |
| F | plein écran |

>> Suivez votre fonction `add` pas à pas. Puis faussez-la exprès, en déplaçant `tail` avant de créer le lien, et regardez de nouveau.
*/

// %% unsaved
filmQueue("abcd", { add: mine(add) });

// %% question queue-remove

// %%
new SheetQueue(["a", "b", "c", "d", "e"]);

/* md
?? To drop `a`, you must reach `b`. How many links do you follow? And in a queue of a million?
!! Three, from `e`. With a million cells, 999,998.
--- fr
?? Pour retirer `a`, il faut atteindre `b`. Combien de liens suivez-vous ? Et dans une file d’un million de cellules ?
!! Trois, depuis `e`. Avec un million de cellules, 999 998.
*/

/* md
To watch your answer once it is right, give `check` a third argument: `{ film: true }`. With
`{ film: 17 }`, it films case 17.
--- fr
Pour voir tourner votre réponse une fois juste, donnez à `check` un troisième argument : `{ film: true }`.
Avec `{ film: 17 }`, il filme le cas 17.
*/

// %% answer queue-remove
const { remove } = reference;

/* md
>> In the story below, a letter is added and `-` removes. Write another. What if it removes once too often?
--- fr
>> Dans l’histoire ci-dessous, une lettre est un ajout et `-` un retrait. Écrivez-en une autre. Et si elle retire une fois de trop ?
*/

// %%
filmQueue("abc-d---e", { add: mine(add), remove: mine(remove) });

/* md
### What the sheet leaves open

It does not say what an empty queue should do. In C, the program would follow a null pointer and
crash, perhaps much later. A clear error at once is kinder.
--- fr
### Ce que le sujet ne dit pas

Il ne précise pas ce qui doit se passer quand la file est vide. En C, le programme suivrait un pointeur nul et
planterait, peut-être bien plus tard. Mieux vaut une erreur claire, tout de suite.
*/

// %%
safely(() => new SheetQueue<string>().remove());

/* md
### What the walk costs

Let us fill a queue, empty it, and count every look at a link. `watchLink` makes a cell call a
function each time that its link is read.

?? If the queue is twice as long, how much more work is it to empty it?
!! Four times as much: twice as many removals, each twice as long.
--- fr
### Ce que coûte le parcours

Remplissons une file, vidons-la, et comptons chaque lecture d’un lien. Avec `watchLink`, une cellule
appelle une fonction chaque fois que son lien est lu.

?? Si la file est deux fois plus longue, combien de fois plus de travail faut-il pour la vider ?
!! Quatre fois plus : deux fois plus de retraits, chacun deux fois plus long.
*/

// %%
function watchLink(cell: { next: unknown }, onRead: () => void): void {
  let link = cell.next;
  Object.defineProperty(cell, "next", {
    get() {
      onRead();
      return link;
    },
    set(target) {
      link = target;
    },
  });
}

// %%
function linksRead(queue: Queue<number>, size: number): number {
  let count = 0;
  function countRead(): void {
    count++;
  }
  for (let i = 0; i < size; i++) {
    queue.add(i);
    watchLink(queue.tail!, countRead);
  }
  const whileFilling = count;
  while (!queue.isEmpty()) queue.remove();
  return count - whileFilling;
}

// %% unsaved
const sizes = [50, 100, 200, 300, 400];
const backwardLinks = sizes.map((size) => [size, linksRead(new SheetQueue(), size)]);
const forwardLinks = sizes.map((size) => [size, linksRead(new Queue(), size)]);
chart({
  [say("tail to head", "de tail vers head")]: backwardLinks,
  [say("head to tail", "de head vers tail")]: forwardLinks,
}, { x: say("cells", "cellules"), y: say("links read", "liens lus") });

// %% question queue-fast

// %%
new Queue(["a", "b", "c", "d", "e"]);

/* md
?? Removing becomes easy. Does adding become hard?
!! No: `tail` leads straight to the only cell that changes. That is what the guard is for.
--- fr
?? Retirer devient facile. Ajouter devient-il difficile ?
!! Non : `tail` mène droit à la seule cellule qui change. C’est à cela que sert la garde.
*/

// %% answer queue-fast
const { addFast, removeFast } = reference;

/* md
>> Forget to reset `tail` when the last cell leaves, and see what becomes of `e` if `addFast` trusts `tail`.
--- fr
>> Oubliez de remettre `tail` à `null` quand la dernière cellule sort, et voyez ce que devient `e` si `addFast` se fie à `tail`.
*/

// %%
filmQueue("abc-d---e", { add: mine(addFast), remove: mine(removeFast) });

/* md
This second queue is the library's `Queue`.
--- fr
Cette seconde file est la `Queue` de la bibliothèque.
*/

// %% question queue-tests

/* md
?? A test adds 1 to an empty queue, and asserts that `remove()` returns 1. Does it catch a stack, where the last in is the first out?
!! No. A lone value is both the first in and the last. It takes two different values to tell a queue from a stack.
--- fr
?? Un test ajoute 1 à une file vide, puis vérifie que `remove()` renvoie 1. Démasque-t-il une pile, où le dernier entré sort le premier ?
!! Non. Une valeur seule est à la fois la première et la dernière entrée. Il faut deux valeurs différentes pour distinguer une file d’une pile.
*/

// %% answer queue-tests

/* md
Next, the queue solves [the taquin](02-taquin.ipynb).
--- fr
La file va maintenant servir à résoudre [le taquin](02-taquin.ipynb).
*/
