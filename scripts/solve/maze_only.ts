import { refuse } from "../../lib/errors.ts";

/** Refuses a maze's option that is given with a board. `"ends"` stands for `--from` and `--to`. */
export function refuseForBoards(option: string): never {
  if (option === "ends") {
    refuse(
      "this is a taquin, and --from and --to are for mazes: use --goal",
      "ceci est un taquin, et --from et --to servent aux labyrinthes : utilisez --goal",
    );
  }
  refuse(
    `this is a taquin, and --${option} is for mazes: leave it out`,
    `ceci est un taquin, et --${option} sert aux labyrinthes : retirez-le`,
  );
}
