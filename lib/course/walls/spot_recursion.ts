import type { Exercise } from "../exercise.ts";
import { whichIsRecursive } from "./shared/choices.ts";
import { quiz } from "./shared/quiz.ts";

export const spotRecursion: Exercise = quiz({
  name: "spot-recursion",
  question: "maze.1",
  title: ["Spot the recursion", "Chercher la récursion"],
  statement: [
    "Read the short program that digs a maze, prints it, and looks for a way out. A function is recursive if it calls itself, directly or through another function. Which of the program's functions is recursive? (The names in brackets are those of the original, in C++; you do not need it.)",
    "Lisez le court programme qui creuse un labyrinthe, l’affiche et y cherche une issue. Une fonction est récursive si elle s’appelle elle-même, directement ou par l’intermédiaire d’une autre. Laquelle des fonctions du programme est récursive ? (Les noms entre parenthèses sont ceux de l’original, en C++ ; vous n’en avez pas besoin.)",
  ],
  inEditor: [
    "The program is in `lib/maze/sheet/program.ts`.",
    "Le programme est dans `lib/maze/sheet/program.ts`.",
  ],
  answer: whichIsRecursive,
  choices: {
    a: {
      text: [
        "`ghostWalk` (initLayrinthe1), which comes back to the same rooms.",
        "`ghostWalk` (initLayrinthe1), qui repasse par les mêmes salles.",
      ],
      whyNot: [
        "`ghostWalk` comes back to the same rooms, but a `while` loop does that. Does its own name appear in its body?",
        "`ghostWalk` repasse par les mêmes salles, mais grâce à une boucle `while`. Son propre nom figure-t-il dans son corps ?",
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
    [
      "A function can repeat something with a loop. That does not make it recursive.",
      "Une fonction peut répéter quelque chose avec une boucle. Cela ne la rend pas récursive.",
    ],
    [
      "Look for each function's own name between its braces. Then look in the functions that it calls.",
      "Cherchez le nom de chaque fonction entre ses propres accolades. Cherchez-le ensuite dans les fonctions qu’elle appelle.",
    ],
    [
      "Write down the functions' names, and draw an arrow from each one to those that it calls. A function is recursive only if the arrows lead from it back to itself.",
      "Notez les noms des fonctions, et tracez une flèche de chacune vers celles qu’elle appelle. Une fonction n’est récursive que si les flèches ramènent d’elle à elle-même.",
    ],
  ],
});
