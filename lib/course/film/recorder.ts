import type { Recording, Step } from "../../draw/page/debugger.ts";
import { say } from "../../language.ts";
import type { Cell } from "../../maze/maze.ts";
import type { Place } from "../../runner/fault.ts";
import type { Observer } from "../../runner/meter.ts";
import type { Sandbox } from "../../runner/sandbox.ts";
import { type Frame, stackOf } from "../../runner/site.ts";
import type { Node } from "../../typescript/tree.ts";
import type { Overlay, Scene } from "./scene.ts";
import { brief, callText, parametersOf, type Variables, variablesOf } from "./variables.ts";

/** A film stops at this many steps, or characters of data. The code runs on. */
const MAX_STEPS = 8000;
const MAX_CHARACTERS = 900_000;
/** A recursion this deep has shown that it does not end. */
const MAX_DEPTH = 1200;
const OPEN_CALLS_DRAWN = 40;
/** The name of a source whose code is run, and not shown. */
export const HIDDEN = "hidden";

/** Notes what traced code does, step by step, for a debugger to play. */
export class Recorder implements Observer {
  scene: Scene | undefined;
  /** Whether the film stopped before the code did. */
  isCut = false;
  /** The most calls of one function that were under way. */
  deepest = 0;
  readonly #recording: Recording = { texts: [""], listings: [], calls: [], steps: [] };
  readonly #sandbox: Sandbox;
  readonly #texts = new Map([["", 0]]);
  readonly #listings = new Map<Node, number>();
  readonly #calls = new Map<Frame, { number: number; parameters: Variables }>();
  #characters = 0;
  #printed: string[] = [];
  #last: { frame: Frame; node: Node } | undefined;
  #variables: Variables = new Map();

  /** The film is cut at `maxSteps`. */
  constructor(sandbox: Sandbox, readonly maxSteps: number = MAX_STEPS) {
    this.#sandbox = sandbox;
  }

  get length(): number {
    return this.#recording.steps.length;
  }

  /** Starts to follow the code. */
  start(): void {
    this.#sandbox.meter.observer = this;
    this.#sandbox.output.listener = (text) => this.#printed.push(text);
  }

  stop(): void {
    this.#sandbox.meter.observer = undefined;
    this.#sandbox.output.listener = undefined;
  }

  /** Sets what the code works on, and takes a first look at it. */
  show(scene: Scene): void {
    this.scene = scene;
    scene.onChange = () => {
      const { frame, observer } = this.#sandbox.meter;
      // A change that one of the learner's lines makes shows at the next.
      const isOwn = frame !== undefined && !this.#isHidden(frame) &&
        frame.at.node.text.includes(".set(");
      if (observer === this && !isOwn) this.#step(frame, "");
    };
  }

  /** Adds a step that only says something. */
  caption(text: string): void {
    if (!this.isCut) this.#step(undefined, text);
  }

  call(frame: Frame): void {
    if (frame.site.node.is("Program")) return;
    const parameters = parametersOf(frame);
    const caller = frame.caller && this.#calls.get(frame.caller);
    this.#calls.set(frame, { number: this.#recording.calls.length, parameters });
    const text = this.#text(callText(frame, parameters));
    this.#recording.calls.push([caller?.number ?? -1, text, frame.recursion]);
    this.deepest = Math.max(this.deepest, frame.recursion);
  }

  line(frame: Frame): void {
    const { node, turns } = frame.at;
    // A loop's first test comes straight after its start, with nothing new to see.
    const isRepeat = this.#last?.frame === frame && this.#last.node === node && turns === 1 &&
      node.is("While");
    if (this.#calls.has(frame) && !this.#isHidden(frame) && !isRepeat) this.#step(frame, "");
  }

  return(frame: Frame, value: unknown): void {
    if (this.#isHidden(frame)) return;
    const note = value === undefined
      ? say("returns", "se termine")
      : `${say("returns", "renvoie")} ${brief(value)}`;
    this.#step(frame, note);
  }

  /** Adds the last step, at `place` if the code failed, and returns all of them. */
  end(
    { note, place, faults = [] }: { note: string; place?: Place; faults?: readonly Cell[] },
  ): Recording {
    this.stop();
    const marks = this.scene?.end(faults) ?? [];
    const frame = place?.frame && !place.frame.site.node.is("Program") ? place.frame : undefined;
    const unseen = stackOf(frame).filter((call) => !this.#calls.has(call));
    for (const call of unseen.slice(0, OPEN_CALLS_DRAWN).reverse()) this.call(call);
    this.#record(frame, note, marks, !frame);
    return this.#recording;
  }

  #isHidden(frame: Frame): boolean {
    return frame.site.node.source.name === HIDDEN;
  }

  #text(text: string): number {
    if (!this.#texts.has(text)) {
      this.#texts.set(text, this.#recording.texts.length);
      this.#recording.texts.push(text);
      // Markup grows when it is written as JSON.
      this.#characters += text.length + 6 * (text.match(/[<"]/g)?.length ?? 0);
    }
    return this.#texts.get(text)!;
  }

  /** The number of the listing of the outermost declaration around `node`, and the node's row in it. */
  #position(node: Node): [listing: number, row: number] {
    const top = [node, ...node.ancestors()].at(-2)!;
    const { source } = node;
    if (!this.#listings.has(top)) {
      this.#listings.set(top, this.#recording.listings.length);
      const text = source.text.slice(source.lineSpan(top.start).start, top.end);
      this.#recording.listings.push({ first: top.line, lines: text.split(/\r\n?|\n/) });
    }
    return [this.#listings.get(top)!, source.row(node.start) - source.row(top.start)];
  }

  #step(frame: Frame | undefined, note: string): void {
    const isFull = this.length >= this.maxSteps || this.#characters > MAX_CHARACTERS ||
      this.scene?.isFull;
    if (!isFull && (frame?.depth ?? 0) <= MAX_DEPTH) return this.#record(frame, note, [], false);
    this.isCut = true;
    this.stop();
  }

  #record(frame: Frame | undefined, note: string, marks: Overlay[], isOver: boolean): void {
    const isShown = frame !== undefined && !this.#isHidden(frame);
    const variables = isShown ? variablesOf(frame) : new Map();
    const calls = stackOf(frame, OPEN_CALLS_DRAWN).flatMap((call) => this.#calls.get(call) ?? []);
    // Boards are drawn from variables, which are gone once the code has returned.
    const drawn = isShown ? variables : calls[0]?.parameters ??
      (isOver && this.scene?.keepsVariables ? this.#variables : variables);
    const overlays = this.scene?.look({
      step: this.length,
      variables: drawn,
      calls: calls.map(({ parameters }) => parameters),
      collections: this.#sandbox.meter.collections,
      code: frame?.site.node.text ?? "",
    }) ?? [];
    const [listing, row] = isShown ? this.#position(frame.at.node) : [-1, 0];
    const step: Step = [
      listing,
      row,
      calls[0]?.number ?? -1,
      this.scene?.changes ?? 0,
      this.#text(note),
      this.#text(this.#printed.join("\n")),
      [...variables].map(([name, value]) => this.#text(`${name} = ${brief(value)}`)),
      [...overlays, ...marks].flatMap(([panel, markup]) => [panel, this.#text(markup)]),
    ];
    this.#recording.steps.push(step);
    this.#characters += 30 + 5 * (step[6].length + step[7].length);
    this.#printed = [];
    this.#last = frame && { frame, node: frame.at.node };
    if (isShown) this.#variables = variables;
  }
}
