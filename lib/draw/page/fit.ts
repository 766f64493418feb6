import type { Element } from "./dom.ts";

/**
 * Makes the drawings as large as the room allows, in the number of columns that suits it best. None
 * is shrunk until its text cannot be read: the stage scrolls instead.
 */
export function fitPanels(root: Element): void {
  const NARROW = 600;
  const GAP = 8;
  const ASIDE_SHARE = 0.4;
  const stage = root.querySelector(".stage");
  const fillsScreen = root.matches(".whole, :fullscreen");
  const isNarrow = root.clientWidth < NARROW;
  root.classList.toggle("narrow", isNarrow);
  const panels = [...stage.querySelectorAll("figure")].map((figure) => {
    const svg = figure.querySelector("svg");
    const [width, height] = svg.getAttribute("viewBox").split(" ").slice(2).map(Number);
    // A game's second drawing is its goal, which only needs to be recognised.
    const share = figure.matches(".game figure + figure") ? ASIDE_SHARE : 1;
    return {
      figure,
      svg,
      width: width * share,
      height: height * share,
      least: Number(figure.dataset.least) / share,
    };
  });
  if (panels.length === 0) return;
  const room = {
    width: stage.clientWidth - 2,
    height: fillsScreen
      ? stage.clientHeight - 2
      : Math.max(320, 0.55 * root.ownerDocument.defaultView.innerHeight),
  };
  const titleHeight = (): number =>
    Math.max(...panels.map(({ figure }) => figure.querySelector("figcaption")?.clientHeight ?? 0));

  const scaleFor = (columns: number): number => {
    const rows = Math.ceil(panels.length / columns);
    const extent = (lines: number, size: (i: number) => number[]): number =>
      Array.from({ length: lines }, (_, i) => Math.max(...size(i))).reduce((a, b) => a + b);
    const width = extent(
      columns,
      (i) => panels.filter((_, j) => j % columns === i).map((one) => one.width),
    );
    const height = extent(
      rows,
      (i) => panels.slice(i * columns, (i + 1) * columns).map((one) => one.height),
    );
    const across = (room.width - GAP * (columns - 1)) / width;
    const down = (room.height - GAP * (rows - 1) - rows * titleHeight()) / height;
    // Stacked panels stay large, and are scrolled through.
    const scrolls = isNarrow && rows > 2;
    return Math.min(across, scrolls ? Infinity : down, fillsScreen ? Infinity : 1.4);
  };
  const choices = Array.from({ length: isNarrow ? 1 : panels.length }, (_, i) => i + 1);
  const columns = choices.reduce((best, count) => scaleFor(count) >= scaleFor(best) ? count : best);
  stage.style.gridTemplateColumns = `repeat(${columns},auto)`;
  stage.style.maxHeight = fillsScreen || isNarrow ? "" : `${room.height + 4 * GAP}px`;
  // A title may take another line once its panel is sized, which leaves less room.
  for (let pass = 0; pass < 2; pass++) {
    const scale = scaleFor(columns);
    for (const { figure, svg, width, height, least } of panels) {
      const own = Math.max(scale, least, 0.01);
      // Labels keep their size on the screen, whatever the drawing's.
      svg.style.setProperty("--pixel", 1 / own);
      svg.style.width = `${width * own}px`;
      svg.style.height = `${height * own}px`;
      figure.style.width = `${Math.max(width * own, Math.min(160, room.width / columns - GAP))}px`;
    }
  }
}
