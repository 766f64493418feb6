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

/** The drawings of a player. */
export function measurePanels(root: Element): Measured[] {
  const GOAL_SHARE = 0.4;
  const TITLE_WIDTH = 160;
  return [...root.querySelectorAll(".stage figure")].map((figure) => {
    const svg = figure.querySelector("svg");
    const [width, height] = svg.getAttribute("viewBox").split(" ").slice(2).map(Number);
    // A game's second drawing is its goal, which only needs to be recognised.
    const share = figure.matches(".game figure + figure") ? GOAL_SHARE : 1;
    return {
      figure,
      svg,
      width: width * share,
      height: height * share,
      least: Number(figure.dataset.least) / share,
      titleWidth: root.matches(".game") ? 0 : TITLE_WIDTH,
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

/**
 * Makes the drawings as large as the room allows, in the number of columns that suits it best. None
 * is shrunk until it cannot be read: the stage scrolls instead.
 */
export function fitPanels(root: Element): void {
  const NARROW = 600;
  const GAP = 8;
  const HALVINGS = 20;
  const stage = root.querySelector(".stage");
  const fillsScreen = root.matches(".whole, :fullscreen");
  const isNarrow = root.clientWidth < NARROW;
  root.classList.toggle("narrow", isNarrow);
  const panels = measurePanels(root);
  if (panels.length === 0) return;
  const room = {
    width: stage.clientWidth - 2,
    height: fillsScreen
      ? stage.clientHeight - 2
      : Math.max(320, 0.55 * root.ownerDocument.defaultView.innerHeight),
  };
  const titleHeight = (): number =>
    Math.max(...panels.map(({ figure }) => figure.querySelector("figcaption")?.clientHeight ?? 0));

  const ownScale = ({ least }: Measured, scale: number): number => Math.max(scale, least, 0.01);
  const boxOf = (panel: Measured, columns: number, scale: number): Size => {
    const own = ownScale(panel, scale);
    const forTitle = Math.min(panel.titleWidth, room.width / columns - GAP);
    return { width: Math.max(panel.width * own, forTitle), height: panel.height * own };
  };
  /** The largest scale for so many columns, and the pixels that overflow even at the smallest. */
  const layoutFor = (columns: number): { columns: number; scale: number; overflow: number } => {
    const rows = Math.ceil(panels.length / columns);
    const width = room.width - GAP * (columns - 1);
    // Stacked panels stay large, and are scrolled through.
    const scrolls = isNarrow && rows > 2;
    const height = scrolls ? Infinity : room.height - GAP * (rows - 1) - rows * titleHeight();
    const overflowAt = (scale: number): number => {
      const size = gridSize(panels.map((panel) => boxOf(panel, columns, scale)), columns);
      return Math.max(0, size.width - width) + Math.max(0, size.height - height);
    };
    const overflow = overflowAt(0);
    let low = 0;
    let high = fillsScreen ? room.width / panels[0].width : 1.4;
    for (let i = 0; i < HALVINGS; i++) {
      const middle = (low + high) / 2;
      if (overflowAt(middle) <= overflow) low = middle;
      else high = middle;
    }
    return { columns, scale: low, overflow };
  };
  const layouts = Array.from({ length: isNarrow ? 1 : panels.length }, (_, i) => layoutFor(i + 1));
  layouts.sort((a, b) => a.overflow - b.overflow || b.scale - a.scale || b.columns - a.columns);
  const { columns } = layouts[0];
  stage.style.gridTemplateColumns = `repeat(${columns},auto)`;
  stage.style.maxHeight = fillsScreen || isNarrow ? "" : `${room.height + 4 * GAP}px`;
  // A title may take another line once its panel is sized, which leaves less room.
  for (let pass = 0; pass < 2; pass++) {
    const { scale } = layoutFor(columns);
    for (const panel of panels) {
      const { figure, svg, width, height } = panel;
      const own = ownScale(panel, scale);
      // Labels keep their size on the screen, whatever the drawing's.
      svg.style.setProperty("--pixel", 1 / own);
      svg.style.width = `${width * own}px`;
      svg.style.height = `${height * own}px`;
      figure.style.width = `${boxOf(panel, columns, scale).width}px`;
    }
  }
  // With crisp edges, a wall that is thinner than a pixel may not be drawn at all.
  for (const cells of stage.querySelectorAll("[shape-rendering]")) {
    const wall = cells.getScreenCTM()?.a ?? 1;
    cells.setAttribute("shape-rendering", wall < 1 ? "geometricPrecision" : "crispEdges");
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
  const choices = panels.map((_, i) => i + 1);
  const columns = choices.reduce((best, count) =>
    pageWidth(count) < pageWidth(best) ? count : best
  );
  const whole = gridSize(panels, columns);
  root.style.setProperty("--columns", columns);
  root.style.setProperty("--rows", Math.ceil(panels.length / columns));
  for (const { figure, width } of panels) {
    figure.style.setProperty("--of-width", width / whole.width);
    figure.style.setProperty("--of-height", width / whole.height);
  }
}
