import type { Exercise } from "../exercise.ts";
import { whatTheyBuild } from "./shared/choices.ts";
import { quiz } from "./shared/quiz.ts";

export const twoBuilders: Exercise = quiz({
  name: "two-builders",
  question: "maze.2",
  title: ["The two builders", "Les deux bâtisseurs"],
  statement: [
    "Two functions can prepare a grid of 14×14 rooms: first `pillarMaze`, and second `ghostWalk`. (The original program, in C++, calls them initLayrinthe0 and initLayrinthe1.) What does each one build? In the choices, a path goes from the entrance to the exit, and never passes through a cell twice.",
    "Deux fonctions peuvent préparer une grille de 14×14 salles : la première est `pillarMaze`, et la seconde `ghostWalk`. (Le programme d’origine, en C++, les nomme initLayrinthe0 et initLayrinthe1.) Que construit chacune ? Dans les choix, un chemin va de l’entrée à la sortie, sans jamais repasser par une case.",
  ],
  inEditor: [
    "They are in `lib/maze/rooms.ts` and `lib/maze/sheet/program.ts`. To print their grids: `deno task sheet pillars` and `deno task sheet ghost`.",
    "Elles sont dans `lib/maze/rooms.ts` et `lib/maze/sheet/program.ts`. Pour afficher leurs grilles : `deno task sheet pillars` et `deno task sheet ghost`.",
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
        "`ghostWalk` stops only when it has been in every room, and it links each new room to an old one.",
        "`ghostWalk` ne s’arrête qu’après avoir vu toutes les salles, et elle relie chaque nouvelle salle à une ancienne.",
      ],
    },
    d: {
      text: [
        "Both make a place with very many paths: the first a regular one, the second a random one.",
        "Toutes deux bâtissent un lieu aux très nombreux chemins : régulier pour la première, aléatoire pour la seconde.",
      ],
      whyNot: [
        "For a second path to exist, a wall would have to be opened between two rooms that were already visited. `ghostWalk` never does that.",
        "Pour qu’un second chemin existe, il faudrait ouvrir un mur entre deux salles déjà visitées. `ghostWalk` ne le fait jamais.",
      ],
    },
  },
  hints: [
    ["Which walls does each one leave standing?", "Quels murs chacune laisse-t-elle debout ?"],
    [
      "`ghostWalk` wanders at random from room to room. It opens a wall only when it enters a room for the first time.",
      "`ghostWalk` erre au hasard de salle en salle. Elle n’ouvre un mur que lorsqu’elle entre dans une salle pour la première fois.",
    ],
    [
      "Each new room is linked to the earlier ones by exactly one door. Ask yourself whether a room can then be left out, and whether the doors can ever form a loop.",
      "Chaque nouvelle salle est reliée aux précédentes par une seule porte. Demandez-vous si une salle peut alors rester à l’écart, et si les portes peuvent former une boucle.",
    ],
  ],
});
