// Sample answers. Each family has whole files in a `.txt`, and edits of its solutions in a `.ts`.
import { sectionsOf } from "../sections.ts";
import * as paths from "./paths.ts";
import pathsText from "./paths.txt" with { type: "text" };
import * as queues from "./queues.ts";
import queuesText from "./queues.txt" with { type: "text" };
import * as routes from "./routes.ts";
import routesText from "./routes.txt" with { type: "text" };
import * as taquin from "./taquin.ts";
import taquinText from "./taquin.txt" with { type: "text" };
import * as walls from "./walls.ts";
import wallsText from "./walls.txt" with { type: "text" };

export const WRONG_ANSWERS = [paths, queues, routes, taquin, walls].flatMap(({ WRONG }) => WRONG);
export const STUDENTS = [pathsText, queuesText, routesText, taquinText, wallsText].flatMap(
  sectionsOf,
);
