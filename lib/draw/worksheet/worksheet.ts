/**
 * Puzzles laid out for printing, then their key on pages of its own.
 *
 * @module
 */
import { say } from "../../language.ts";
import type { Board } from "../../taquin/board.ts";
import { swatch } from "../legend.ts";
import { mazeLegend } from "../maze.ts";
import { escape, tag } from "../svg.ts";
import { unbroken } from "../text.ts";
import { type Letters, lettersKey, spelt } from "../words.ts";
import {
  boardPanels,
  groupOf,
  inlineSvg,
  type Item,
  mazePanels,
  millimetres,
  plainBoard,
  type Solved,
  summaryOf,
  UNIT,
} from "./items.ts";
import { type Box, fitGroup, fitPage } from "./layout.ts";
import { STYLE } from "./style.ts";

/** How to lay a worksheet out. */
export interface WorksheetStyle {
  readonly title: string;
  /** The seed that made the puzzles, if it is known. */
  readonly seed?: string;
  /** By default, as many as leave room for a pencil. */
  readonly perPage?: number;
  readonly walls: "thin" | "blocks";
  readonly letters: Letters;
}

/** A page of HTML, and the width of its smallest room or half tile, in millimetres. */
export interface Worksheet {
  readonly html: string;
  readonly smallestRoom: number;
}

/** The numbers of puzzles a page to try, in order. */
const USUAL_PER_PAGE = [6, 4, 2];
/** A pencil needs rooms this wide, in millimetres. */
const EASY_ROOM = 5;
/** Nothing is drawn with larger rooms, or half tiles. */
const LARGEST_ROOM = 14;
/** A goal with more tiles than this along a side cannot be read in a heading. */
const LONGEST_GOAL_SIDE = 6;
/** Moves are written in groups of five. */
const MOVE_GROUPS = /.{1,5}/g;

/** Lays out puzzles that have been solved. */
export function worksheet(results: readonly Solved[], style: WorksheetStyle): Worksheet {
  const { title, walls } = style;
  const goal = sharedGoal(results);
  const itemsFor = (isKey: boolean): Item[] =>
    results.map((result, i) => ({
      number: i + 1,
      result,
      panels: result.kind === "maze"
        ? mazePanels(result, { walls, isKey })
        : boardPanels(result, goal === undefined),
    }));
  const items = itemsFor(false);
  const isRoomy = (count: number): boolean => smallestRoom(items, count) >= EASY_ROOM;
  const mostPerPage = style.perPage ?? USUAL_PER_PAGE.find(isRoomy) ?? 1;
  const perPage = Math.min(mostPerPage, items.length);

  const puzzlePages = inPages(items, perPage).map((page) => {
    const name = tag("p", { class: "name" }, say("Name:", "Nom :"));
    const hasBoards = page.some(({ result }) => result.kind === "taquin");
    const aside = goal && hasBoards ? goalFigure(goal) : "";
    const head = heading(style, [name, instructions(page, results)], aside);
    return tag("section", { class: "sheet" }, head + grid(page, { perPage, isKey: false }));
  });
  const keyStyle = { ...style, title: `${say("Key:", "Corrigé :")} ${title}` };
  const mazeKeys = itemsFor(true).filter(({ result }) => result.kind === "maze");
  const keyPages = inPages(mazeKeys, perPage).map((page) => {
    const head = heading(keyStyle, [tag("p", {}, legend(page))]);
    return tag("section", { class: "key" }, head + grid(page, { perPage, isKey: true }));
  });
  const html = documentOf(title, [...puzzlePages, ...keyPages, boardKey(items, keyStyle)]);
  return { html, smallestRoom: smallestRoom(items, perPage) };
}

function documentOf(title: string, sections: readonly string[]): string {
  const head = `<meta charset="utf-8">${tag("title", {}, escape(title))}${tag("style", {}, STYLE)}`;
  const content = tag("head", {}, head) + tag("body", {}, sections.join("\n"));
  return `<!doctype html>\n${tag("html", { lang: say("en", "fr") }, content)}\n`;
}

/** The goal of the boards, if they all have the same and it can be read in a heading. */
function sharedGoal(results: readonly Solved[]): Board | undefined {
  const goals = results.filter((result) => result.kind === "taquin").map(({ goal }) => goal);
  const [first] = goals;
  if (!first || !goals.every((goal) => goal.equals(first))) return undefined;
  return Math.max(first.rows, first.cols) <= LONGEST_GOAL_SIDE ? first : undefined;
}

function inPages(items: readonly Item[], perPage: number): Item[][] {
  return [...Map.groupBy(items, (_, i) => Math.floor(i / perPage)).values()];
}

function smallestRoom(items: readonly Item[], perPage: number): number {
  const scales = inPages(items, perPage).flatMap((page) => {
    const groups = page.map(groupOf);
    const { place } = fitPage(groups, perPage);
    return groups.map((group) => fitGroup(group, place).scale);
  });
  return UNIT * Math.min(...scales);
}

function heading({ title, seed }: WorksheetStyle, lines: readonly string[], aside = ""): string {
  let texts = tag("h1", {}, escape(title)) + lines.join("");
  if (seed !== undefined) texts += tag("small", {}, escape(`${say("seed", "graine")} ${seed}`));
  return tag("header", {}, tag("div", {}, texts) + aside);
}

function goalFigure(goal: Board): string {
  const name = say("goal", "but");
  return tag("figure", {}, tag("figcaption", {}, name) + inlineSvg(plainBoard(goal), name));
}

/** What to do with the puzzles of a page. It does not give away which page has no solution. */
function instructions(page: readonly Item[], all: readonly Solved[]): string {
  const has = (kind: string): boolean => page.some(({ result }) => result.kind === kind);
  const slide = say(
    "Slide the tiles to reach the goal, in as few moves as you can.",
    "Faites glisser les jetons pour atteindre le but, en un minimum de coups.",
  );
  const draw = say("Draw a path from start to goal.", "Tracez un chemin du départ à l’arrivée.");
  const under = say("A corridor may go under another.", "Un couloir peut passer sous un autre.");
  const doubt = say("If it cannot be done, say why.", "Si c’est impossible, dites pourquoi.");
  const sentences = [
    has("taquin") ? slide : "",
    has("maze") ? draw : "",
    page.some(({ result }) => result.kind === "maze" && result.maze.grid === "weave") ? under : "",
    all.some(({ length }) => length === null) ? doubt : "",
  ];
  return tag("p", {}, [...sentences, legend(page)].join(" "));
}

/** The signs of the mazes on a page. */
function legend(page: readonly Item[]): string {
  const meanings = page.flatMap(({ result }) =>
    result.kind === "maze" ? mazeLegend(result.maze, new Set(), {}) : []
  );
  const signs = meanings.map((meaning) =>
    tag("span", {}, `${inlineSvg(swatch(meaning), meaning.text)} ${meaning.text}`)
  );
  return [...new Set(signs)].join(" ");
}

function grid(
  page: readonly Item[],
  { perPage, isKey }: { perPage: number; isKey: boolean },
): string {
  const { columns, place } = fitPage(page.map(groupOf), perPage);
  const style = `grid-template-columns:repeat(${columns},${millimetres(place.width)});` +
    `grid-auto-rows:${millimetres(place.height)}`;
  const puzzles = page.map((item) =>
    tag("article", {}, caption(item, isKey) + drawings(item, place))
  );
  return tag("div", { class: "puzzles", style }, puzzles.join(""));
}

function caption({ number, result }: Item, isKey: boolean): string {
  const summary = isKey ? summaryOf(result) : "";
  return tag("h2", {}, `${number}. ${summary}`.trim());
}

function drawings(item: Item, place: Box): string {
  const fit = fitGroup(groupOf(item), place);
  const scale = Math.max(0, Math.min(fit.scale, LARGEST_ROOM / UNIT));
  const figures = item.panels.map(({ title, drawing }) => {
    const alt = `${say("Puzzle", "Problème")} ${item.number}`;
    const above = title === undefined ? "" : tag("figcaption", {}, title);
    return tag("figure", {}, above + inlineSvg(drawing, alt, scale));
  });
  const style = `grid-template-columns:repeat(${fit.columns},max-content)`;
  return tag("div", { class: "drawings", style }, figures.join(""));
}

/** The moves of each board. Their length has no bound, so they flow over as many pages as needed. */
function boardKey(items: readonly Item[], style: WorksheetStyle): string {
  const answers = items.flatMap((item) => {
    const { result } = item;
    if (result.kind !== "taquin") return [];
    const groups = spelt(result.moves ?? "", style.letters).match(MOVE_GROUPS) ?? [];
    const why = result.moves === null
      ? tag("p", {}, say("Its parity is not the goal's.", "Sa parité n’est pas celle du but."))
      : tag("p", { class: "moves" }, groups.join(" "));
    const board = inlineSvg(plainBoard(result.board), `${result.board}`);
    return tag("article", { class: "answer" }, board + tag("div", {}, caption(item, true) + why));
  });
  if (answers.length === 0) return "";
  const key = lettersKey(style.letters);
  const notation = say(`Moves of the blank: ${key}.`, `Coups de la case vide : ${key}.`);
  const head = heading(style, [tag("p", {}, unbroken(notation))]);
  return tag("section", { class: "key list" }, head + answers.join(""));
}
