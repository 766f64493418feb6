/**
 * The parser's state, and the small steps out of which the rules of `grammar/` are made.
 *
 * @module
 */
import type { Text } from "../language.ts";
import type { Kind } from "./kinds.ts";
import type { Source } from "./source.ts";
import { matchAt, REREADINGS, RESERVED, type Token, tokenAt, unescaped } from "./tokens.ts";
import { Node, type Parts } from "./tree.ts";

/** The offset of an error that only the engine has found: it does not say where. */
export const NOWHERE = -1;

/** Code that cannot be read. */
export class ParseError extends Error {
  constructor(readonly reason: Text, readonly source: Source, readonly offset: number) {
    super(`${source.name}:${source.line(offset)}: ${reason[0]}`);
  }
}

/** The rules that refer to one another. Going through this table, their files need not. */
export interface Grammar {
  statement(parser: Parser): Node;
  block(parser: Parser): Node;
  /** An expression that may have commas at its top. */
  sequence(parser: Parser): Node;
  expression(parser: Parser): Node;
  /** A value with its fields and calls, but no operator. */
  chain(parser: Parser): Node;
  /** A variable, or a pattern in brackets or braces. */
  binding(parser: Parser): Node;
  parameters(parser: Parser): Node[];
}

/** What the code around changes in the way that code is read. */
export interface Context {
  /** In the head of a `for`, where `in` is no operator. */
  readonly noIn?: boolean;
  /** Between `?` and `:`, where the colon is seldom an arrow function's. */
  readonly beforeColon?: boolean;
  /** After the `extends` of a conditional type. */
  readonly inExtends?: boolean;
}

const OPENERS: Readonly<Record<string, string>> = { ")": "(", "]": "[", "}": "{" };
/** What starts a string, a template or a comment. As an invalid token, it has no end. */
const OPENING_MARK = /^["'`/]/;
/** The most characters of a token that an error quotes. */
const LONGEST_QUOTE = 20;

/** A place in a source, and the steps that every rule of the grammar takes from there. */
export class Parser {
  token: Token;
  /** Where the token before ends. */
  previousEnd = 0;
  context: Context = {};
  /** Whether the code is under `declare`, where functions and constants are left unfinished. */
  isAmbient = false;
  /** The attempts that have failed. Trying one again could take exponential time. */
  readonly #failures = new Set<string>();

  constructor(readonly source: Source, readonly grammar: Grammar) {
    this.token = tokenAt(source.text, 0);
  }

  get start(): number {
    return this.token.start;
  }

  /** The token after `token`. */
  peek(token = this.token): Token {
    return tokenAt(this.source.text, token.end);
  }

  /** Takes the current token. */
  next(): Token {
    const taken = this.token;
    this.previousEnd = taken.end;
    this.token = this.peek();
    return taken;
  }

  /** Whether the current token is one of `words`. */
  at(...words: string[]): boolean {
    return words.includes(this.token.text);
  }

  /** Takes the current token if it is `word`. */
  eat(word: string): boolean {
    if (!this.at(word)) return false;
    this.next();
    return true;
  }

  /** Takes the current token, which must be `word`. */
  expect(word: string): void {
    if (!this.eat(word)) this.unexpected([`\`${word}\``, `\`${word}\``]);
  }

  /** Takes the bracket that closes the one at `opening`. */
  #close(closer: string, opening: number): void {
    if (this.token.kind !== "end") return this.expect(closer);
    const opener = OPENERS[closer];
    this.fail([
      `a \`${closer}\` is missing: this \`${opener}\`, or one after it, is never closed`,
      `il manque un \`${closer}\` : ce \`${opener}\`, ou un suivant, n’est jamais fermé`,
    ], opening);
  }

  /** Reads the current token again, as a longer one that only the grammar can foresee. */
  reread(kind: keyof typeof REREADINGS): void {
    const text = matchAt(REREADINGS[kind], this.source.text, this.start);
    if (text === undefined) this.unexpected();
    this.token = { ...this.token, kind, text, end: this.start + text.length };
  }

  /** Takes the first character alone of a token such as `<<`. */
  split(): void {
    this.token = { ...this.token, end: this.start + 1 };
    this.next();
  }

  /** Whether a statement may end here. */
  atEnd(): boolean {
    return this.at(";", "}") || this.token.startsLine || this.token.kind === "end";
  }

  /** Takes the end of a statement, whose `;` may be left out. */
  semicolon(): void {
    if (!this.atEnd()) this.unexpected(["`;` or a new line", "`;` ou une nouvelle ligne"]);
    this.eat(";");
  }

  fail(reason: Text, offset = this.start): never {
    throw new ParseError(reason, this.source, offset);
  }

  /** Fails at the current token. */
  unexpected(wanted?: Text): never {
    const { kind, text } = this.token;
    if (kind === "end") {
      this.fail(["the code ends too soon", "le code s’arrête trop tôt"], this.previousEnd);
    }
    if (kind === "invalid" && OPENING_MARK.test(text)) {
      this.fail([`this ${text} is never closed`, `ce ${text} n’est jamais refermé`]);
    }
    const found = `\`${text.slice(0, LONGEST_QUOTE)}\``;
    if (!wanted) this.fail([`${found} is not expected here`, `${found} n’est pas attendu ici`]);
    this.fail([`expected ${wanted[0]}, not ${found}`, `il faut ${wanted[1]}, et non ${found}`]);
  }

  /** The node that runs from `start` to the last token taken. */
  node(kind: Kind, start: number, parts: Parts = {}, word = ""): Node {
    return new Node(kind, this.source, start, this.previousEnd, word, parts);
  }

  /** Takes the current token as a node. */
  leaf(kind: Kind): Node {
    const token = this.next();
    const inside = token.kind === "string" ? token.text.slice(1, -1) : token.text;
    return this.node(kind, token.start, {}, unescaped(inside));
  }

  /** Takes the current token as a node, if it is `word`: a list of one node, or of none. */
  optional(kind: Kind, word: string): Node[] {
    return this.at(word) ? [this.leaf(kind)] : [];
  }

  atIdentifier(token = this.token): boolean {
    return token.kind === "name" && !RESERVED.has(token.text);
  }

  /** A variable's name. */
  identifier(): Node {
    if (!this.atIdentifier()) this.unexpected(["a name", "un nom"]);
    return this.leaf("Identifier");
  }

  /** A field's name, which may be a keyword. */
  name(): Node {
    const { kind } = this.token;
    if (kind !== "name" && kind !== "private") this.unexpected(["a name", "un nom"]);
    return this.leaf("Name");
  }

  string(): Node {
    if (this.token.kind !== "string") this.unexpected(["a string", "une chaîne"]);
    return this.leaf("String");
  }

  /** Follows `rule` in another context. */
  within<T>(context: Context, rule: (parser: Parser) => T): T {
    const outer = this.context;
    this.context = context;
    try {
      return rule(this);
    } finally {
      this.context = outer;
    }
  }

  /** Follows `rule` between two brackets, such as `"()"`. */
  enclosed<T>([opener, closer]: string, rule: (parser: Parser) => T): T {
    const opening = this.start;
    this.expect(opener);
    const inside = this.within({}, rule);
    this.#close(closer, opening);
    return inside;
  }

  /** Follows `rule` until one of `closers`, which it leaves. */
  until(closers: string[], rule: (parser: Parser) => Node): Node[] {
    const items: Node[] = [];
    while (!this.at(...closers) && this.token.kind !== "end") items.push(rule(this));
    return items;
  }

  /** Follows `rule` any number of times, between braces. */
  braced(rule: (parser: Parser) => Node): Node[] {
    return this.enclosed("{}", () => this.until(["}"], rule));
  }

  /** Follows `rule` once or more, with `separator` between two. */
  separated(separator: string, rule: (parser: Parser) => Node): Node[] {
    const items = [rule(this)];
    while (this.eat(separator)) items.push(rule(this));
    return items;
  }

  /** Items with commas between them, between two brackets. */
  list(brackets: string, rule: (parser: Parser) => Node): Node[] {
    const closer = brackets[1];
    const item = (): Node => {
      const node = rule(this);
      if (this.at(closer) || this.eat(",") || this.token.kind === "end") return node;
      this.unexpected([`\`,\` or \`${closer}\``, `\`,\` ou \`${closer}\``]);
    };
    return this.enclosed(brackets, () => this.until([closer], item));
  }

  /** Follows `rule` if the code fits it. Otherwise, or if it gives nothing, goes back. */
  attempt<T>(name: string, rule: (parser: Parser) => T | undefined): T | undefined {
    const { token, previousEnd } = this;
    const key = `${name} ${token.start}`;
    if (this.#failures.has(key)) return undefined;
    try {
      const result = rule(this);
      if (result !== undefined) return result;
    } catch (error) {
      if (!(error instanceof ParseError)) throw error;
    }
    this.#failures.add(key);
    this.token = token;
    this.previousEnd = previousEnd;
    return undefined;
  }
}
