import { heapAdd, heapRemove } from "../../../queue/heap.ts";
import { type Exercise, exercise } from "../../exercise.ts";
import { HEAP_LEGEND } from "../../legends.ts";
import { heapCases } from "./cases.ts";

/** Adding to a binary heap, and removing from it. */
export const heap: Exercise = exercise({
  name: "heap",
  question: "extra",
  filmedCase: 104,
  legend: HEAP_LEGEND,
  title: ["A heap", "Un tas"],
  statement: [
    "A heap is a tree kept in an array. Its root is at index 0, and the children of `i` are at `2 * i + 1` and `2 * i + 2`. Each entry is an `{ item, priority }`, and none has a smaller priority than its parent.\n\nWrite `heapAdd`, which adds `entry`, and `heapRemove`, which removes the root and returns it; the heap is then never empty. Both change the array that they are given, and leave it a heap. Each must follow one branch of the tree: no sorting, and no going through the whole array.",
    "Un tas est un arbre rangé dans un tableau. Sa racine est à l’indice 0, et les enfants de `i` sont en `2 * i + 1` et `2 * i + 2`. Chaque entrée est de la forme `{ item, priority }`, et aucune n’a une priorité plus petite que celle de son parent.\n\nÉcrivez `heapAdd`, qui ajoute `entry`, et `heapRemove`, qui retire la racine et la renvoie ; on ne l’appelle jamais sur un tas vide. Toutes deux modifient le tableau reçu, qui doit rester un tas. Chacune ne suit qu’une branche de l’arbre : ni tri, ni parcours de tout le tableau.",
  ],
  hints: [
    [
      "An array grows and shrinks cheaply at its end only. Start there, then mend the order.",
      "Un tableau ne s’allonge et ne raccourcit à peu de frais que par la fin. Partez de là, puis rétablissez l’ordre.",
    ],
    [
      "Only one entry is ever out of place. A new one climbs. The last one, put at the root, sinks: which child may take its place?",
      "Une seule entrée est mal placée à la fois. La nouvelle monte. La dernière, mise à la racine, descend : quel enfant peut prendre sa place ?",
    ],
    [
      "Add: push; while it is smaller than its parent, at `Math.floor((i - 1) / 2)`, exchange them. Remove: keep the root; pop the last; unless the heap is now empty, put it at 0; while its smaller child is smaller than it, exchange them.",
      "Ajout : `push` ; tant qu’elle est plus petite que son parent, en `Math.floor((i - 1) / 2)`, échangez-les. Retrait : gardez la racine ; ôtez la dernière ; si le tas n’est pas vide, mettez-la en 0 ; tant que son plus petit enfant est plus petit qu’elle, échangez-les.",
    ],
  ],
  source: "queue/heap.ts",
  reference: { heapAdd, heapRemove },
  cases: heapCases,
});
