/**
 * Sizes the drawings of a player to its stage, the part of it that holds them; and to a printed page.
 * Lengths are in pixels.
 *
 * @module
 */
import type { Element } from "./dom.ts";

interface Size {
  readonly width: number;
  readonly height: number;
}

/** A drawing on the stage, with its size at scale 1. */
interface Measured extends Size {
  readonly figure: Element;
  readonly svg: Element;
  /** The scale under which it cannot be read. */
  readonly least: number;
  /** The width that its title would like. */
  readonly titleWidth: number;
}

/** The space that the drawings may take. */
interface Room extends Size {
  /** Between two drawings, as the player's style has it. */
  readonly gap: number;
  readonly fillsScreen: boolean;
  readonly isNarrow: boolean;
}

/** A way to set the drawings in a room. */
interface Arrangement {
  readonly columns: number;
  readonly scale: number;
  /** How far they go out of the room, even at the smallest scale. */
  readonly overflow: number;
}

/** The drawings of a player. */
export function measurePanels(root: Element): Measured[] {
  const GOAL_SHARE = 0.4;
  const TITLE_WIDTH = 160;
  const titleWidth = root.matches(".narrow") ? root.clientWidth : TITLE_WIDTH;
  return [...root.querySelectorAll(".stage figure")].map((figure) => {
    const svg = figure.querySelector("svg");
    const [, , width, height] = svg.getAttribute("viewBox").split(" ").map(Number);
    // A board's second drawing is its goal, which only needs to be recognised.
    const share = figure.matches(".game figure + figure:not(:has([data-maze]))") ? GOAL_SHARE : 1;
    return {
      figure,
      svg,
      width: width * share,
      height: height * share,
      least: Number(figure.dataset.least) / share,
      titleWidth: root.matches(".game") ? 0 : titleWidth,
    };
  });
}

/** The size of boxes that are set in `columns` columns, with no gaps. */
export function gridSize(boxes: readonly Size[], columns: number): Size {
  const widths: number[] = [];
  const heights: number[] = [];
  boxes.forEach(({ width, height }, i) => {
    const column = i % columns;
    const row = Math.floor(i / columns);
    widths[column] = Math.max(widths[column] ?? 0, width);
    heights[row] = Math.max(heights[row] ?? 0, height);
  });
  const sum = (sizes: number[]): number => sizes.reduce((a, b) => a + b, 0);
  return { width: sum(widths), height: sum(heights) };
}

/** The room on the stage of a player. */
export function measureRoom(root: Element, isNarrow: boolean): Room {
  const GAP = 8;
  /** Left spare, so that rounding brings no scroll bar. */
  const SLACK = 2;
  const stage = root.querySelector(".stage");
  const fillsScreen = root.matches(".whole, :fullscreen");
  // The stage may take what it has, and all that the style still lets the player grow by.
  const { maxHeight } = root.ownerDocument.defaultView.getComputedStyle(root);
  const growth = parseFloat(maxHeight) - root.clientHeight;
  const height = stage.clientHeight + growth - SLACK;
  return { width: stage.clientWidth - SLACK, height, gap: GAP, fillsScreen, isNarrow };
}

/** The scale that a drawing takes when `scale` is asked of all. */
export function readableScale({ least }: Measured, scale: number): number {
  const SMALLEST = 0.01;
  return Math.max(scale, least, SMALLEST);
}

/** The size of a drawing, widened for its title. */
export function panelSize(panel: Measured, room: Room, columns: number, scale: number): Size {
  const own = readableScale(panel, scale);
  const forTitle = Math.min(panel.titleWidth, room.width / columns - room.gap);
  return { width: Math.max(panel.width * own, forTitle), height: panel.height * own };
}

/** The largest scale for so many columns, found by bisection. */
export function arrange(panels: readonly Measured[], room: Room, columns: number): Arrangement {
  const HALVINGS = 20;
  const LARGEST_SCALE_IN_NOTEBOOK = 1.4;
  const rows = Math.ceil(panels.length / columns);
  const titles = panels.map(({ figure }) => figure.querySelector("figcaption")?.clientHeight ?? 0);
  const width = room.width - room.gap * (columns - 1);
  // Stacked panels are scrolled through, and each may fill the room.
  const scrolls = room.isNarrow && rows > 2;
  const titleHeight = Math.max(...titles);
  const heightLeft = room.height - room.gap * (rows - 1) - rows * titleHeight;
  const height = scrolls ? rows * (room.height - titleHeight) : heightLeft;
  const overflowAt = (scale: number): number => {
    const size = gridSize(panels.map((panel) => panelSize(panel, room, columns, scale)), columns);
    return Math.max(0, size.width - width) + Math.max(0, size.height - height);
  };
  const overflow = overflowAt(0);
  let low = 0;
  let high = room.fillsScreen ? room.width / panels[0].width : LARGEST_SCALE_IN_NOTEBOOK;
  for (let i = 0; i < HALVINGS; i++) {
    const middle = (low + high) / 2;
    if (overflowAt(middle) <= overflow) low = middle;
    else high = middle;
  }
  return { columns, scale: low, overflow };
}

/** The number of columns that overflows least, then draws largest, then is greatest. */
export function bestColumns(panels: readonly Measured[], room: Room): number {
  const choices = panels.map((_, i) => arrange(panels, room, i + 1));
  choices.sort((a, b) => a.overflow - b.overflow || b.scale - a.scale || b.columns - a.columns);
  return choices[0].columns;
}

/** On a phone, a board stays large enough for a finger, even if its goal must be scrolled to. */
export function forFingers(board: Measured, room: Room): Measured {
  const FINGER_SCALE = 0.8;
  const wanted = Math.min(FINGER_SCALE, room.width / board.width, room.height / board.height);
  return { ...board, least: Math.max(board.least, wanted) };
}

/** Gives the drawings the largest size that so many columns allow. */
export function resizePanels(panels: readonly Measured[], room: Room, columns: number): void {
  const { scale } = arrange(panels, room, columns);
  for (const panel of panels) {
    const { figure, svg, width, height } = panel;
    const own = readableScale(panel, scale);
    // Labels keep their size on the screen, whatever the drawing's.
    svg.style.setProperty("--pixel", 1 / own);
    svg.style.width = `${width * own}px`;
    svg.style.height = `${height * own}px`;
    figure.style.width = `${panelSize(panel, room, columns, scale).width}px`;
  }
}

/**
 * Makes the drawings as large as the room allows, in the number of columns that suits it best. None
 * is shrunk until it cannot be read: the stage scrolls instead.
 */
export function fitPanels(root: Element): void {
  const NARROW = 600;
  /** From this width, even a wide drawing leaves room for code beside it. */
  const WIDE = 1300;
  const isNarrow = root.clientWidth < NARROW;
  root.classList.toggle("narrow", isNarrow);
  root.classList.toggle("wide", root.clientWidth >= WIDE);
  const panels = measurePanels(root);
  if (panels.length === 0) return;
  const room = measureRoom(root, isNarrow);
  const isGame = root.matches(".game");
  if (isGame && isNarrow) panels[0] = forFingers(panels[0], room);
  const isStacked = isNarrow && !isGame;
  const columns = isStacked ? 1 : bestColumns(panels, room);
  const stage = root.querySelector(".stage");
  stage.style.gridTemplateColumns = `repeat(${columns},auto)`;
  resizePanels(panels, room, columns);
  // A title may take another line once its panel is sized, which leaves less room.
  resizePanels(panels, room, columns);
  const scrolls = stage.scrollWidth > stage.clientWidth || stage.scrollHeight > stage.clientHeight;
  stage.classList.toggle("scrolls", scrolls);
  // With crisp edges, a wall that is thinner than a pixel may not be drawn at all.
  for (const cells of stage.querySelectorAll("[shape-rendering]")) {
    const wallPixels = cells.getScreenCTM()?.a ?? 1;
    cells.setAttribute("shape-rendering", wallPixels < 1 ? "geometricPrecision" : "crispEdges");
  }
}

/** Chooses the columns that suit an upright page, and tells the style what share each drawing has. */
export function fitPaper(root: Element): void {
  /** The height of the part of a page that is left for the drawings, over its width. */
  const PAGE = 1.1;
  const panels = measurePanels(root);
  if (panels.length === 0) return;
  const pageWidth = (columns: number): number => {
    const { width, height } = gridSize(panels, columns);
    return Math.max(width, height / PAGE);
  };
  const widths = panels.map((_, i) => pageWidth(i + 1));
  const columns = widths.indexOf(Math.min(...widths)) + 1;
  const whole = gridSize(panels, columns);
  root.style.setProperty("--columns", columns);
  root.style.setProperty("--rows", Math.ceil(panels.length / columns));
  for (const { figure, width } of panels) {
    figure.style.setProperty("--of-width", width / whole.width);
    figure.style.setProperty("--of-height", width / whole.height);
  }
}
