/**
 * Draws `docs/pictures/` again: `deno task pictures`. The films need Chromium and ChromeDriver.
 *
 * @module
 */
import { mazeParts } from "../lib/draw/maze.ts";
import { routeOf } from "../lib/draw/maze_recording.ts";
import type { Figure } from "../lib/draw/picture.ts";
import { race } from "../lib/draw/results.ts";
import { type Drawing, svgFile } from "../lib/draw/svg.ts";
import { loopedDrawing } from "../lib/draw/board_drawing.ts";
import { goalBoard } from "../lib/taquin/goal.ts";
import { LANGUAGES, useLanguage } from "../lib/language.ts";
import { exerciseNamed } from "../lib/course/course.ts";
import { filmCase } from "../lib/course/film/film.ts";
import { draw, generateMaze, type MazeGrid, readBoard, solveMaze, solveTaquin } from "../mod.ts";
import { HOST } from "../scripts/course/host.ts";
import { checkReference } from "../scripts/course/workspace.ts";
import { openBrowser } from "../tests/support/browser.ts";

const FOLDER = `${import.meta.dirname}/pictures`;
/** A film's window, in pixels. */
const WIDTH = 800;
const HEIGHT = 480;
/** The width of each of four small mazes. */
const TILE_WIDTH = 240;
const FRAMES = 12;
const SECONDS_PER_FRAME = 0.8;
/** Of WebP, out of 100. */
const QUALITY = 40;

/** For the page: moves the slider to a share of its length. */
const WIND = `const slider = document.querySelector("input[type=range]");
  slider.value = Math.round(arguments[0] * slider.max);
  slider.dispatchEvent(new Event("input"));`;

/** The film of an exercise's reference answer. */
async function filmOfExercise(name: string): Promise<Figure> {
  const { replay } = await checkReference(exerciseNamed(name));
  return await filmCase(replay!, HOST);
}

/** An SVG file that shows some screenshots in turn. If motion is unwanted, it shows the last. */
function flipBook(screenshots: readonly string[]): string {
  const seconds = screenshots.length * SECONDS_PER_FRAME;
  const images = screenshots.map((base64, i) => {
    const delay = (i * SECONDS_PER_FRAME - seconds).toFixed(1);
    const place = `width="${WIDTH}" height="${HEIGHT}" style="animation-delay:${delay}s"`;
    return `<image ${place} href="data:image/webp;base64,${base64}"/>`;
  });
  // A frame stays a little past its turn, so that there is no gap before the next.
  const share = (105 / screenshots.length).toFixed(2);
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 ${WIDTH} ${HEIGHT}">
<style>
@keyframes turn{0%{opacity:1}${share}%,100%{opacity:0}}
@media (prefers-reduced-motion:no-preference){
image{animation:turn ${seconds.toFixed(1)}s step-end infinite}
}
</style>
${images.join("\n")}
</svg>
`;
}

async function writeFilms(): Promise<void> {
  await using browser = await openBrowser();
  await browser.emulate({ width: WIDTH, height: HEIGHT, calm: true });
  for (const language of LANGUAGES) {
    useLanguage(language);
    const film = await filmOfExercise("has-path");
    const page = await film.toPage("hasPath");
    await browser.visit(`data:text/html;charset=utf-8,${encodeURIComponent(page)}`);
    const screenshots: string[] = [];
    for (let frame = 1; frame <= FRAMES; frame++) {
      await browser.run(WIND, frame / FRAMES);
      const options = { format: "webp", quality: QUALITY };
      const { data } = await browser.devtools("Page.captureScreenshot", options);
      screenshots.push(data);
    }
    Deno.writeTextFileSync(`${FOLDER}/film-${language}.svg`, flipBook(screenshots));
  }
}

/** A solved maze of each grid but the square one, in a row. */
function fourGrids(): Drawing {
  const sizes = { hex: [9, 8], triangle: [7, 11], polar: [6, 6], weave: [9, 9] };
  const drawings = Object.entries(sizes).map(([grid, [rows, cols]]) => {
    const maze = generateMaze({
      grid: grid as MazeGrid,
      rows,
      cols,
      algorithm: "backtracker",
      seed: 2,
    });
    const route = routeOf(solveMaze(maze));
    return mazeParts(maze, { route, width: TILE_WIDTH }).panels("svg")[0].drawing;
  });
  let width = 0;
  let body = "";
  for (const drawing of drawings) {
    body += `<g transform="translate(${width} 0)">${drawing.body}</g>`;
    width += drawing.width;
  }
  return { width, height: Math.max(...drawings.map(({ height }) => height)), body };
}

async function writeDrawings(): Promise<void> {
  const board = readBoard("10 1 14 6/3 0 2 7/5 13 15 11/12 8 9 4");
  const looped = loopedDrawing(board, goalBoard(board), solveTaquin(board).moves!);
  const taquin = await svgFile(looped, "A 15-puzzle whose tiles slide into place");
  Deno.writeTextFileSync(`${FOLDER}/taquin.svg`, taquin);
  const maze = generateMaze({ rows: 18, cols: 18, seed: 1, braid: 1, algorithm: "prim" });
  const drawings = {
    "race": race(maze, "bfs", "astar"),
    "tree": await filmOfExercise("solve"),
  };
  for (const [name, drawing] of Object.entries(drawings)) {
    Deno.writeTextFileSync(`${FOLDER}/${name}.svg`, await drawing.toSvg());
  }
  Deno.writeTextFileSync(`${FOLDER}/grids.svg`, await svgFile(fourGrids(), "Four grids"));
  const large = generateMaze({ rows: 40, cols: 120, seed: 1 });
  Deno.writeFileSync(`${FOLDER}/distances.png`, await draw(large, { distances: true }).toPng());
}

await writeDrawings();
await writeFilms();
