import type { Exercise } from "../exercise.ts";
import { whatTheyBuild, whenIsItShortest, whichIsRecursive } from "./choices.ts";
import { quiz } from "./quiz.ts";

export const spotRecursion: Exercise = quiz({
  name: "spot-recursion",
  question: "maze.1",
  title: ["Spot the recursion", "Chercher la récursion"],
  statement: [
    "Read the sheet's program. Which of its functions is recursive?",
    "Lisez le programme du sujet. Laquelle de ses fonctions est récursive ?",
  ],
  inEditor: [
    "The program is in lib/maze/sheet/program.ts",
    "Le programme est dans lib/maze/sheet/program.ts",
  ],
  answer: whichIsRecursive,
  choices: {
    a: {
      text: [
        "`ghostWalk` (initLayrinthe1), which comes back to the same rooms.",
        "`ghostWalk` (initLayrinthe1), qui repasse par les mêmes salles.",
      ],
      whyNot: [
        "The ghost comes back to rooms, but by a while loop. Does its own name appear in its body?",
        "Le fantôme repasse par des salles, mais grâce à une boucle while. Son propre nom figure-t-il dans son corps ?",
      ],
    },
    b: {
      text: [
        "`diagonalSearch` (chercheChemin0), which repeats one step.",
        "`diagonalSearch` (chercheChemin0), qui répète le même pas.",
      ],
      whyNot: [
        "It repeats a step in a loop, and never calls itself. That is also why it cannot back up.",
        "Elle répète un pas dans une boucle, sans jamais se rappeler. C’est aussi pourquoi elle ne sait pas reculer.",
      ],
    },
    c: {
      text: [
        "`display` (dispLayrinthe), which is called twice.",
        "`display` (dispLayrinthe), qui est appelée deux fois.",
      ],
      whyNot: [
        "Its first call is over before the second begins. In a recursion, one call is inside the other.",
        "Son premier appel est fini quand le second commence. Dans une récursion, l’un est à l’intérieur de l’autre.",
      ],
    },
    d: {
      text: ["None of them.", "Aucune."],
    },
  },
  hints: [
    ["Repeating is not the same as recursing.", "Répéter n’est pas forcément être récursif."],
    [
      "A function is recursive when it calls itself, directly or through others.",
      "Une fonction est récursive quand elle s’appelle elle-même, directement ou non.",
    ],
    [
      "List the calls in each body. Can you follow them back to where you started?",
      "Relevez les appels de chaque corps. Peut-on, en les suivant, revenir au point de départ ?",
    ],
  ],
});

export const twoBuilders: Exercise = quiz({
  name: "two-builders",
  question: "maze.2",
  title: ["The two builders", "Les deux bâtisseurs"],
  statement: [
    "Before it searches, the sheet's program can call `initLayrinthe0` (our `pillarMaze`) or `initLayrinthe1` (our `ghostWalk`). What is each of them for? Read them, and look at what they leave in the grid. Below, a path joins the entrance to the exit of 14×14 rooms, and never passes a cell twice.",
    "Avant de chercher, le programme du sujet peut appeler `initLayrinthe0` (notre `pillarMaze`) ou `initLayrinthe1` (notre `ghostWalk`). Quel est le rôle de chacune ? Lisez-les, et regardez ce qu’elles laissent dans la grille. Ci-dessous, un chemin relie l’entrée à la sortie de 14×14 salles, sans repasser par une case.",
  ],
  inEditor: [
    "To print the grids: `deno task sheet pillars` and `deno task sheet ghost`",
    "Pour afficher les grilles : `deno task sheet pillars` et `deno task sheet ghost`",
  ],
  answer: whatTheyBuild,
  choices: {
    a: {
      text: [
        "The first prepares closed rooms, with no path; the second digs a maze with exactly one.",
        "La première prépare des salles closes, sans aucun chemin ; la seconde creuse un labyrinthe qui en a un seul.",
      ],
      whyNot: [
        "The first starts with walls everywhere, but then clears all of them except the pillars.",
        "La première commence par tout murer, mais dégage ensuite tout sauf les piliers.",
      ],
    },
    b: {
      text: [
        "The first lays out an open hall, with very many paths; the second digs a maze with exactly one.",
        "La première dresse une halle ouverte, aux très nombreux chemins ; la seconde creuse un labyrinthe qui en a un seul.",
      ],
    },
    c: {
      text: [
        "The first lays out an open hall, with very many paths; the second digs a maze with one or none, by chance.",
        "La première dresse une halle ouverte, aux très nombreux chemins ; la seconde creuse un labyrinthe qui en a un ou aucun, selon le hasard.",
      ],
      whyNot: [
        "The ghost stops only when it has been in every room, and it links each new room to an old one.",
        "Le fantôme ne s’arrête qu’après avoir vu toutes les salles, et il relie chaque nouvelle salle à une ancienne.",
      ],
    },
    d: {
      text: [
        "Both make a place with very many paths: the first a regular one, the second a random one.",
        "Toutes deux bâtissent un lieu aux très nombreux chemins : régulier pour la première, aléatoire pour la seconde.",
      ],
      whyNot: [
        "A second path needs a loop, so a wall broken between two rooms already visited. The ghost never does that.",
        "Un second chemin exige une boucle, donc un mur percé entre deux salles déjà visitées. Le fantôme ne le fait jamais.",
      ],
    },
  },
  hints: [
    ["Which walls does each one leave standing?", "Quels murs chacune laisse-t-elle debout ?"],
    [
      "The ghost breaks exactly one wall for each room but the first.",
      "Le fantôme perce exactement un mur par salle, sauf pour la première.",
    ],
    [
      "n rooms, all linked by n − 1 doors, form a tree.",
      "n salles toutes reliées par n − 1 portes forment un arbre.",
    ],
  ],
});

export const isItShortest: Exercise = quiz({
  name: "is-it-shortest",
  question: "maze.9",
  title: ["Is your path the shortest?", "Votre chemin est-il le plus court ?"],
  statement: [
    "Go back to your own `showPath`. It finds a way out, but could there be a shorter one?\n\nThen generalise. A recursive search follows each neighbour as far as it goes, and stops at the first success. When is its path sure to be a shortest one?",
    "Reprenez votre propre `showPath`. Elle trouve une issue, mais y en aurait-il une plus courte ?\n\nGénéralisez ensuite. Une recherche récursive suit chaque voisine aussi loin que possible, et s’arrête au premier succès. Quand son chemin est-il à coup sûr un plus court chemin ?",
  ],
  inEditor: [
    "`deno task exercises is-it-shortest` draws your path beside a shortest one.",
    "`deno task exercises is-it-shortest` dessine votre chemin à côté d’un plus court.",
  ],
  answer: whenIsItShortest,
  choices: {
    a: {
      text: [
        "Always, since it never enters a cell twice.",
        "Toujours, puisqu’elle n’entre jamais deux fois dans une case.",
      ],
      whyNot: [
        "A path can wind through most of a hall of pillars without passing any cell twice.",
        "Un chemin peut serpenter dans presque toute une halle à piliers sans repasser par aucune case.",
      ],
    },
    b: {
      text: [
        "Whenever it tries right and down first.",
        "Dès qu’elle essaie d’abord la droite et le bas.",
      ],
      whyNot: [
        "That suits the pillars. Elsewhere, the way to the right may be the long way round.",
        "C’est vrai dans le labyrinthe à piliers. Ailleurs, la droite peut être le début d’un long détour.",
      ],
    },
    c: {
      text: ["When the maze has no loop.", "Quand le labyrinthe n’a pas de boucle."],
    },
    d: {
      text: [
        "Never: the dead ends always make it longer.",
        "Jamais : les impasses l’allongent toujours.",
      ],
      whyNot: [
        "Dead ends cost time, but they are not part of the path. What if there is only one path?",
        "Les impasses coûtent du temps, mais ne font pas partie du chemin. Et s’il n’y a qu’un seul chemin ?",
      ],
    },
  },
  hints: [
    ["Does it ever compare two paths?", "Compare-t-elle jamais deux chemins ?"],
    [
      "It cannot choose badly when there is no choice.",
      "Elle ne peut pas mal choisir quand il n’y a pas de choix.",
    ],
    [
      "Two different paths between the same two cells enclose something.",
      "Deux chemins différents entre les mêmes cases entourent quelque chose.",
    ],
  ],
});
