import type { Exercise } from "../exercise.ts";
import { whenIsItShortest } from "./shared/choices.ts";
import { quiz } from "./shared/quiz.ts";

export const isItShortest: Exercise = quiz({
  name: "is-it-shortest",
  question: "maze.9",
  title: ["Is your path the shortest?", "Votre chemin est-il le plus court ?"],
  statement: [
    "Go back to your own `showPath`. It finds a way out, but could there be a shorter one?\n\nNow think of any recursive search. It goes as far as it can through one neighbour before it tries the next, and it stops as soon as it finds the exit. When is its path sure to be a shortest one?",
    "Reprenez votre propre `showPath`. Elle trouve une issue, mais y en aurait-il une plus courte ?\n\nPensez maintenant à une recherche récursive quelconque. Elle va aussi loin que possible par une case voisine avant d’essayer la suivante, et s’arrête dès qu’elle trouve la sortie. Quand son chemin est-il à coup sûr un plus court chemin ?",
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
        "A path can wind through most of an open hall without passing any cell twice.",
        "Un chemin peut serpenter dans presque toute une grande salle ouverte sans repasser par aucune case.",
      ],
    },
    b: {
      text: [
        "Whenever it tries right and down first.",
        "Dès qu’elle essaie d’abord la droite et le bas.",
      ],
      whyNot: [
        "That works in an open hall whose exit is at the bottom right. In another maze, the way to the right may be the long way round.",
        "C’est vrai dans une grande salle ouverte dont la sortie est en bas à droite. Dans un autre labyrinthe, la droite peut être le début d’un long détour.",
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
    [
      "Does the search ever compare the lengths of two paths?",
      "Arrive-t-il à la recherche de comparer les longueurs de deux chemins ?",
    ],
    [
      "The search keeps the first path that it finds. That path is sure to be the shortest if there is no other.",
      "La recherche garde le premier chemin qu’elle trouve. C’est à coup sûr le plus court s’il n’y en a pas d’autre.",
    ],
    [
      "Draw two different paths from the entrance to the exit. Go out by one and come back by the other. What shape have you walked along?",
      "Dessinez deux chemins différents de l’entrée à la sortie. Partez par l’un et revenez par l’autre. Quelle forme avez-vous parcourue ?",
    ],
  ],
});
