import { packStep, type Recording, type Step } from "../../draw/page/steps.ts";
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
/** A scene is told of this many calls under way, from the innermost. */
const OPEN_CALLS_DRAWN = 40;
/** About what a page takes for a step, for each number in its lists, and to escape a `<` or a `"`. */
const CHARACTERS = { step: 30, number: 5, escape: 6 };
const LINE_BREAK = /\r\n?|\n/;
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
  readonly #textNumbers = new Map([["", 0]]);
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
      const isByLearner = frame !== undefined && this.#isShown(frame) &&
        frame.at.node.text.includes(".set(");
      if (observer === this && !isByLearner) this.#step(frame, "");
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
    const text = this.#numberOf(callText(frame, parameters));
    this.#recording.calls.push([caller?.number ?? -1, text, frame.recursion]);
    this.deepest = Math.max(this.deepest, frame.recursion);
  }

  line(frame: Frame): void {
    const { node, turns } = frame.at;
    // A loop's first test comes straight after its start, with nothing new to see.
    const isSameLine = this.#last?.frame === frame && this.#last.node === node;
    if (isSameLine && turns === 1 && node.is("While")) return;
    if (this.#calls.has(frame) && this.#isShown(frame)) this.#step(frame, "");
  }

  return(frame: Frame, value: unknown): void {
    if (!this.#isShown(frame)) return;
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
    const isAtTopLevel = place?.frame?.site.node.is("Program");
    const frame = isAtTopLevel ? undefined : place?.frame;
    const unseen = stackOf(frame).filter((call) => !this.#calls.has(call));
    for (const call of unseen.slice(0, OPEN_CALLS_DRAWN).reverse()) this.call(call);
    this.#record(frame, note, { marks, isOver: frame === undefined });
    return this.#recording;
  }

  /** Whether the film shows the code of a call. */
  #isShown(frame: Frame): boolean {
    return frame.site.node.source.name !== HIDDEN;
  }

  /** The number of a text in the recording, which holds each text once. */
  #numberOf(text: string): number {
    if (!this.#textNumbers.has(text)) {
      this.#textNumbers.set(text, this.#recording.texts.length);
      this.#recording.texts.push(text);
      // Markup grows when it is written as JSON.
      const escapes = text.match(/[<"]/g)?.length ?? 0;
      this.#characters += text.length + CHARACTERS.escape * escapes;
    }
    return this.#textNumbers.get(text)!;
  }

  /** The number of the listing of the outermost declaration around `node`, and the node's row in it. */
  #position(node: Node): Pick<Step, "listing" | "row"> {
    // The last ancestor is the whole program.
    const top = [node, ...node.ancestors()].at(-2)!;
    const { source } = node;
    if (!this.#listings.has(top)) {
      this.#listings.set(top, this.#recording.listings.length);
      const text = source.text.slice(source.lineSpan(top.start).start, top.end);
      this.#recording.listings.push({ first: top.line, lines: text.split(LINE_BREAK) });
    }
    const row = source.row(node.start) - source.row(top.start);
    return { listing: this.#listings.get(top)!, row };
  }

  #isFull(): boolean {
    if (this.length >= this.maxSteps || this.#characters > MAX_CHARACTERS) return true;
    return this.scene?.isFull ?? false;
  }

  /** Adds a step, or cuts the film if it can take no more. */
  #step(frame: Frame | undefined, note: string): void {
    const isTooDeep = frame !== undefined && frame.depth > MAX_DEPTH;
    if (this.#isFull() || isTooDeep) {
      this.isCut = true;
      this.stop();
    } else {
      this.#record(frame, note);
    }
  }

  /** What a scene draws where no code is shown: the parameters of the innermost call, if any. */
  #standInVariables(calls: readonly Variables[], isOver: boolean): Variables {
    if (calls.length > 0) return calls[0];
    // Boards are drawn from variables, which are gone once the code has returned.
    return isOver && this.scene?.keepsVariables ? this.#variables : new Map();
  }

  #record(
    frame: Frame | undefined,
    note: string,
    { marks = [], isOver = false }: { marks?: Overlay[]; isOver?: boolean } = {},
  ): void {
    const isShown = frame !== undefined && this.#isShown(frame);
    const variables = isShown ? variablesOf(frame) : new Map();
    const calls = stackOf(frame, OPEN_CALLS_DRAWN).flatMap((call) => this.#calls.get(call) ?? []);
    const parameters = calls.map((call) => call.parameters);
    const overlays = this.scene?.look({
      step: this.length,
      variables: isShown ? variables : this.#standInVariables(parameters, isOver),
      calls: parameters,
      collections: this.#sandbox.meter.collections,
      code: frame?.site.node.text ?? "",
    }) ?? [];
    const position = isShown ? this.#position(frame.at.node) : { listing: -1, row: 0 };
    const step: Step = {
      ...position,
      call: calls[0]?.number ?? -1,
      changes: this.scene?.changes ?? 0,
      note: this.#numberOf(note),
      printed: this.#numberOf(this.#printed.join("\n")),
      variables: [...variables].map(([name, value]) => this.#numberOf(`${name} = ${brief(value)}`)),
      overlays: [...overlays, ...marks].flatMap((
        [panel, markup],
      ) => [panel, this.#numberOf(markup)]),
    };
    this.#recording.steps.push(packStep(step));
    const numbers = step.variables.length + step.overlays.length;
    this.#characters += CHARACTERS.step + CHARACTERS.number * numbers;
    this.#printed = [];
    this.#last = frame && { frame, node: frame.at.node };
    if (isShown) this.#variables = variables;
  }
}
