import { say, type Text } from "../language.ts";

/** Habits of C, by the error or the line that betrays them. */
const TIPS: readonly (readonly [RegExp, Text])[] = [
  [/\w->\w/, ["Write a.b where C has a->b.", "Écrivez a.b là où le C a a->b."]],
  [/\b(int|char|bool|float) +\w+ *[=;[]/, [
    "Declare a variable with let, and no type in front.",
    "Déclarez une variable avec let, sans type devant.",
  ]],
  [/\bNULL is not defined/, ["Write null in small letters.", "Écrivez null en minuscules."]],
  [
    /ReferenceError: (queue|isWon|possibleMoves|nextPosition|random|fill|join|doors|isOpen) is not/,
    [
      "It is a field of tools: write tools. in front of it.",
      "C’est un champ de tools : écrivez tools. devant.",
    ],
  ],
  [/is not defined/, [
    "Check its spelling, or declare it with let.",
    "Vérifiez son orthographe, ou déclarez-le avec let.",
  ]],
  [/undefined \(reading '(top|left|bottom|right)'/, [
    "fill is given the part alone: pass (part) => … to supply the rest.",
    "fill ne reçoit que la partie : passez (part) => … pour fournir le reste.",
  ]],
];

/** A line of advice for an error or a faulty line of code, or nothing. */
export function tipFor(text: string): string {
  const tip = TIPS.find(([pattern]) => pattern.test(text));
  return tip ? say(...tip[1]) : "";
}
