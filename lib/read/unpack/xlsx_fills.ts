/**
 * The colour of a cell: its style names a fill, whose colour is given outright, or by its place in
 * the workbook's theme, or in the palette of old versions.
 *
 * @module
 */
import { FULL, type Rgb } from "./pixels.ts";
import type { XmlReader } from "./xml.ts";

/** The colours of a theme, in the order in which styles count them. */
const THEME_NAMES = "lt1 dk1 lt2 dk2 accent1 accent2 accent3 accent4 accent5 accent6".split(" ");
const USUAL_THEME = "FFFFFF 000000 E7E6E6 44546A 4472C4 ED7D31 A5A5A5 FFC000 5B9BD5 70AD47";

/** The colours that old versions give by their index. */
const OLD_PALETTE = `
  000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF
  000000 FFFFFF FF0000 00FF00 0000FF FFFF00 FF00FF 00FFFF
  800000 008000 000080 808000 800080 008080 C0C0C0 808080
  9999FF 993366 FFFFCC CCFFFF 660066 FF8080 0066CC CCCCFF
  000080 FF00FF FFFF00 00FFFF 800080 800000 008080 0000FF
  00CCFF CCFFFF CCFFCC FFFF99 99CCFF FF99CC CC99FF FFCC99
  3366FF 33CCCC 99CC00 FFCC00 FF9900 FF6600 666699 969696
  003366 339966 003300 333300 993300 993366 333399 333333
  000000 FFFFFF`.trim().split(/\s+/);

/** For each style, the colour of its solid fill, if it has one. */
export function fillsOf(styles: XmlReader, theme: XmlReader): (Rgb | undefined)[] {
  const themeColours = readTheme(theme);
  const fills: (Rgb | undefined)[] = [];
  let isSolid = false;
  styles.seek("fills");
  while (styles.next() && styles.name !== "/fills") {
    if (styles.name === "fill") fills.push(undefined);
    if (styles.name === "patternFill") isSolid = styles.attribute("patternType") === "solid";
    if (styles.name === "fgColor" && isSolid) {
      fills[fills.length - 1] = readColour(styles, themeColours);
    }
  }
  const byStyle: (Rgb | undefined)[] = [];
  styles.seek("cellXfs");
  while (styles.next() && styles.name !== "/cellXfs") {
    if (styles.name === "xf") byStyle.push(fills[Number(styles.attribute("fillId"))]);
  }
  return byStyle;
}

function readTheme(xml: XmlReader): string[] {
  const colours = USUAL_THEME.split(" ");
  while (xml.next() && xml.name !== "/clrScheme") {
    const index = THEME_NAMES.indexOf(xml.name);
    if (index < 0 || !xml.next()) continue;
    colours[index] = xml.attribute(xml.name === "sysClr" ? "lastClr" : "val") ?? colours[index];
  }
  return colours;
}

function readColour(xml: XmlReader, theme: readonly string[]): Rgb | undefined {
  const hex = xml.attribute("rgb") ?? theme[Number(xml.attribute("theme"))] ??
    OLD_PALETTE[Number(xml.attribute("indexed"))];
  if (hex === undefined) return undefined;
  // An opacity may stand before the six digits of the colour.
  const [red, green, blue] = levelsOf(parseInt(hex.slice(-6), 16));
  // A tint goes part of the way to white, or to black if it is negative.
  const tint = Number(xml.attribute("tint") ?? 0);
  const target = tint > 0 ? FULL : 0;
  const tinted = (level: number): number => level + (target - level) * Math.abs(tint);
  return [tinted(red), tinted(green), tinted(blue)];
}

/** The levels of a colour that is written `0xRRGGBB`. */
function levelsOf(value: number): Rgb {
  return [value >> 16, (value >> 8) & 0xff, value & 0xff];
}
