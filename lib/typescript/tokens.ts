/**
 * The words of TypeScript. Three of them depend on the grammar, so the parser asks for them itself:
 * a regular expression, the rest of a template, and an operator that starts with `>`.
 *
 * @module
 */

/** What a token is. A keyword is a `name`; `invalid` is a character that starts no token. */
export type TokenKind =
  | "name"
  | "private"
  | "number"
  | "string"
  | "template"
  | "regex"
  | "sign"
  | "invalid"
  | "end";

/** A word of the source. */
export interface Token {
  readonly kind: TokenKind;
  readonly text: string;
  readonly start: number;
  readonly end: number;
  /** Whether a line ends between the token before and this one. */
  readonly startsLine: boolean;
}

/** `\u00e9` or `\u{e9}`, which may stand for a letter in a name. */
const ESCAPE = String.raw`\\u[\da-fA-F]{4}|\\u\{[\da-fA-F]+\}`;
const FIRST_LETTER = String.raw`[$_\p{ID_Start}]|${ESCAPE}`;
const NEXT_LETTER = String.raw`[$\p{ID_Continue}\u200c\u200d]|${ESCAPE}`;
const NAME = `(?:${FIRST_LETTER})(?:${NEXT_LETTER})*`;
/** The text of a template, up to its closing backquote or its next `${`. */
const TEMPLATE_TEXT = /(?:[^`\\$]|\\[^]|\$(?!\{))*(?:`|\$\{)/.source;

/** What lies between tokens: blanks, the two kinds of comment, and a first line that has `#!`. */
const SPACE = /(?:\s+|\/\/.*|\/\*[^]*?\*\/|^\ufeff?#!.*)*/y;
const LINE_BREAK = /[\n\r\u2028\u2029]/;

/** The first pattern that matches gives the token. */
const PATTERNS: readonly (readonly [TokenKind, RegExp])[] = [
  ["name", new RegExp(NAME, "uy")],
  // 0xff, 0b11n
  ["number", /0[box][\da-f_]+n?/iy],
  // 1_000, 2.5, .5e-3, 7n
  ["number", /(?:\d[\d_]*\.?[\d_]*|\.\d[\d_]*)(?:e[+-]?[\d_]+)?n?/iy],
  // A comment that is never closed: `SPACE` has taken the others.
  ["invalid", /\/\*/y],
  // ... => ?. ++ -- == != === !==, but not the `?.` of `a?.5:1`
  ["sign", /\.\.\.|=>|\?\.(?!\d)|\+\+|--|[=!]==?/y],
  // The operators that an `=` may follow: + += && &&= < <=
  ["sign", /(?:\*\*|<<|&&|\|\||\?\?|[-+*/%&|^<])=?/y],
  ["sign", /[{}()[\];,.:?~!=>@]/y],
  // A string stays on one line, unless a backslash carries it on.
  ["string", /"(?:[^"\\\n\r]|\\\r\n|\\[^])*"/y],
  ["string", /'(?:[^'\\\n\r]|\\\r\n|\\[^])*'/y],
  ["template", new RegExp("`" + TEMPLATE_TEXT, "y")],
  ["private", new RegExp(`#${NAME}`, "uy")],
  ["invalid", /[^]/uy],
];

/** The tokens that only the parser can recognise. */
export const REREADINGS = {
  /** `/a[/]b/g`: a slash that is escaped, or between brackets, does not end it. */
  regex: /\/(?:[^/\\[\n\r]|\\.|\[(?:[^\]\\\n\r]|\\.)*\])+\/[a-z]*/y,
  /** What follows a hole, from its `}`. */
  template: new RegExp("\\}" + TEMPLATE_TEXT, "y"),
  /** `>=`, `>>`, `>>>=`…: in `Set<Set<T>>`, each `>` is a token. */
  sign: />{1,3}=?/y,
} as const;

/** What a sticky pattern matches at `offset`, if anything. */
export function matchAt(pattern: RegExp, text: string, offset: number): string | undefined {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0];
}

/** The first token at or after `offset`. */
export function tokenAt(text: string, offset: number): Token {
  const space = matchAt(SPACE, text, offset)!;
  const start = offset + space.length;
  const startsLine = LINE_BREAK.test(space);
  for (const [kind, pattern] of PATTERNS) {
    const word = matchAt(pattern, text, start);
    if (word === undefined) continue;
    return { kind, text: word, start, end: start + word.length, startsLine };
  }
  return { kind: "end", text: "", start, end: start, startsLine };
}

/** The tokens of a piece of code that need not parse. A regular expression comes out in bits. */
export function roughTokens(text: string): Token[] {
  const tokens: Token[] = [];
  for (let token = tokenAt(text, 0); token.kind !== "end"; token = tokenAt(text, token.end)) {
    tokens.push(token);
  }
  return tokens;
}

const ESCAPED: Readonly<Record<string, string>> = {
  "b": "\b",
  "f": "\f",
  "n": "\n",
  "r": "\r",
  "t": "\t",
  "v": "\v",
  "0": "\0",
};

/** A backslash, and what it escapes: `u{e9}`, `u00e9`, `xe9`, a line break, or one character. */
const ESCAPE_SEQUENCE = /\\(u\{\w+\}|u\w{4}|x\w{2}|\r\n|[^])/g;
const LAST_CODE_POINT = 0x10ffff;
const REPLACEMENT_CHARACTER = "\ufffd";

/** A name, or the inside of a string, with its escapes undone. */
export function unescaped(text: string): string {
  return text.replace(ESCAPE_SEQUENCE, (_, escape: string) => {
    if (LINE_BREAK.test(escape)) return "";
    if (escape.length === 1) return ESCAPED[escape] ?? escape;
    const digits = escape.replace(/[ux{}]/g, "");
    const code = parseInt(digits, 16);
    return code <= LAST_CODE_POINT ? String.fromCodePoint(code) : REPLACEMENT_CHARACTER;
  });
}

/** The words that cannot name a variable in a module. */
export const RESERVED: ReadonlySet<string> = new Set(
  `
  await break case catch class const continue debugger default delete do else enum export extends
  false finally for function if implements import in instanceof interface let new null package
  private protected public return static super switch this throw true try typeof var void while
  with yield
`.trim().split(/\s+/),
);
