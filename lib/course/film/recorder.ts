import { packStep, type Recording, type Step } from "../../draw/page/steps.ts";
import { say } from "../../language.ts";
import type { Observer } from "../../runner/meter.ts";
import type { Sandbox } from "../../runner/sandbox.ts";
import { type Frame, stackOf } from "../../runner/site.ts";
import type { Node } from "../../typescript/tree.ts";
import { Frontier } from "./frontier.ts";
import { type Failed, firstMisstep, type Footprint, type Subject } from "./misstep.ts";
import { isSearchScene, type Overlay, type Scene } from "./scene.ts";
import { brief, callText, parametersOf, type Variables, variablesOf } from "./variables.ts";

/** A film stops at this many steps, or characters of data. The code runs on. */
const MAX_STEPS = 8000;
const MAX_CHARACTERS = 750_000;
/** The frontier is added at the end, and may bring the data to this many. */
const MAX_WITH_FRONTIER = 950_000;
/** A film is cut at this depth, well before any engine's stack overflows, so it is the same on all. */
const MAX_DEPTH = 600;
/** A scene is told of this many calls under way, from the innermost. */
const OPEN_CALLS_DRAWN = 40;
/** About what a page takes for a step, for each number in its lists, and to escape a `<` or a `"`. */
const CHARACTERS = { step: 30, number: 5, escape: 6 };
const LINE_BREAK = /\r\n?|\n/;
/** The name of a source whose code is run, and not shown. */
export const HIDDEN = "hidden";

/** A value that was too long to be written whole. `{…}` is the exercise's tools. */
const ABRIDGED = /(?<!\{)…/;

/** A step that has been taken. Its frontier is known only at the end. */
interface Taken extends Footprint {
  step: Step;
  readonly sighting: number;
  /** Whether a loop is about to test its condition. */
  readonly isTest: boolean;
}

/** A call that has been seen. */
interface Call extends Subject {
  readonly number: number;
  readonly parameters: Variables;
}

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
  readonly #calls = new Map<Frame, Call>();
  readonly #taken: Taken[] = [];
  #frontier: Frontier | undefined;
  #sighting = -1;
  #characters = 0;
  #printed: string[] = [];
  #last: { frame: Frame; node: Node } | undefined;
  #variables: Variables = new Map();

  /** The film is cut at `maxSteps`. */
  constructor(sandbox: Sandbox, readonly maxSteps: number = MAX_STEPS) {
    this.#sandbox = sandbox;
  }

  get length(): number {
    return this.#taken.length;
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
    if (isSearchScene(scene)) this.#frontier = new Frontier(scene);
    scene.onChange = () => {
      const { frame, observer } = this.#sandbox.meter;
      // A change that one of the learner's lines makes shows at the next.
      const isByLearner = frame !== undefined && this.#isShown(frame) &&
        /\.(set|moves)\(/.test(frame.at.node.text);
      if (observer !== this || isByLearner) return;
      this.#lookAtLists(frame);
      this.#step(frame, "");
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
    const text = callText(frame, parameters);
    const subject = this.scene?.subjectOf?.(parameters) ?? { key: text };
    this.#calls.set(frame, { ...subject, number: this.#recording.calls.length, parameters });
    this.#recording.calls.push([caller?.number ?? -1, this.#numberOf(text), frame.recursion]);
    this.deepest = Math.max(this.deepest, frame.recursion);
  }

  line(frame: Frame): void {
    const { node, turns } = frame.at;
    this.#sighting = this.#frontier?.follow(frame) ?? -1;
    // A loop's first test comes straight after its start, with nothing new to see.
    const isSameLine = this.#last?.frame === frame && this.#last.node === node;
    if (isSameLine && turns === 1 && node.is("While")) return;
    if (this.#calls.has(frame) && this.#isShown(frame)) this.#step(frame, "");
  }

  read(object: unknown, key: unknown): void {
    this.#frontier?.read(object, key);
  }

  return(frame: Frame, value: unknown): void {
    if (!this.#isShown(frame)) return;
    const note = value === undefined
      ? say("returns", "se termine")
      : `${say("returns", "renvoie")} ${brief(value)}`;
    this.#lookAtLists(frame);
    this.#step(frame, note);
  }

  #lookAtLists(frame: Frame | undefined): void {
    if (frame) this.#sighting = this.#frontier?.look(frame) ?? -1;
  }

  /** Adds the last step. Returns all of them, and the one to open at. */
  end(failure?: Failed): { recording: Recording; opening: number } {
    this.stop();
    const marks = this.scene?.end(failure?.cells ?? []) ?? [];
    const frame = this.#lastFrame(failure);
    for (const call of stackOf(frame).reverse()) {
      if (!this.#calls.has(call)) this.call(call);
    }
    this.#lookAtLists(frame);
    this.#record(frame, "", { marks, isOver: frame === undefined });
    this.#addFrontier();
    const last = this.length - 1;
    const misstep = failure && firstMisstep(this.#trail(failure), this.#calls, failure);
    const opening = failure ? misstep?.step ?? last : 0;
    this.#amend(last, { note: this.#numberOf(this.#lastNote(failure, frame)) });
    if (misstep) this.#amend(opening, { note: this.#numberOf(`✗ ${misstep.note}`) });
    // The line that is named may lie inside a longer statement, or outside the call that is filmed.
    const blamed = failure?.blamed;
    if (blamed?.parent && blamed.source.name !== HIDDEN) {
      this.#amend(opening, this.#position(blamed));
    }
    const steps = this.#taken.map(({ step }) => packStep(step));
    return { recording: { ...this.#recording, steps }, opening };
  }

  /** The call in which the code failed. Where endless code happened to be stopped says nothing. */
  #lastFrame(failure: Failed | undefined): Frame | undefined {
    const frame = failure?.place?.frame;
    if (frame === undefined || failure?.isEndless || frame.depth > MAX_DEPTH) return undefined;
    return frame.site.node.is("Program") ? undefined : frame;
  }

  #lastNote(failure: Failed | undefined, frame: Frame | undefined): string {
    if (frame) return say("✗ it fails here", "✗ l’erreur survient ici");
    if (failure?.isEndless) {
      return say("✗ it went on until it was stopped", "✗ le code a continué jusqu’à être arrêté");
    }
    if (this.scene?.isFull) return say("the film is cut here", "le film est coupé ici");
    if (this.isCut) {
      return say("after the cut: what the code left", "après la coupe : ce qui reste");
    }
    return failure ? say("✗ what the code left", "✗ ce que laisse le code") : say("the end", "fin");
  }

  #amend(number: number, fields: Partial<Step>): void {
    const taken = this.#taken[number];
    taken.step = { ...taken.step, ...fields };
  }

  /** The steps before the last, each with what tells whether it went wrong. */
  #trail({ cells = [] }: Failed): Footprint[] {
    const damage = this.scene?.firstDamage?.(cells) ?? Infinity;
    const damaging = this.#taken.findIndex(({ step }) => step.changes > damage) - 1;
    return this.#taken.slice(0, -1).map(({ frame, node, step, isTest }, number) => {
      const { row, call, changes, variables } = step;
      const isWhole = !variables.some((text) => ABRIDGED.test(this.#recording.texts[text]));
      const state = isTest && isWhole
        ? `${[node?.start, row, call, changes, variables]}`
        : undefined;
      return { frame, node, state, damages: number === damaging };
    });
  }

  /** Draws what was waiting at each step. If that takes too much room, the film is cut earlier. */
  #addFrontier(): void {
    const { scene } = this;
    if (!isSearchScene(scene)) return;
    const waiting = this.#frontier!.waiting();
    const draw = (taken: Taken): void => {
      const frontier = this.#packed(scene.frontier(waiting[taken.sighting] ?? []));
      taken.step = { ...taken.step, overlays: [...taken.step.overlays, ...frontier] };
    };
    const last = this.#taken.pop()!;
    for (const [number, taken] of this.#taken.entries()) {
      draw(taken);
      if (this.#characters <= MAX_WITH_FRONTIER) continue;
      this.isCut = true;
      this.#taken.length = number + 1;
    }
    this.#taken.push(last);
    draw(last);
  }

  #packed(overlays: readonly Overlay[]): number[] {
    this.#characters += 2 * CHARACTERS.number * overlays.length;
    return overlays.flatMap(([panel, markup]) => [panel, this.#numberOf(markup)]);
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
    // What waited can no longer be seen once the scene has moved on, or the code has returned.
    const isStale = this.isCut && !this.scene?.isFull;
    const isSeen = !isStale && (frame !== undefined || this.scene?.keepsVariables);
    const overlays = this.scene?.look({
      step: this.length,
      variables: isShown ? variables : this.#standInVariables(parameters, isOver),
      calls: parameters,
      collections: this.#sandbox.meter.collections,
    }) ?? [];
    const position = isShown ? this.#position(frame.at.node) : { listing: -1, row: 0 };
    const step: Step = {
      ...position,
      call: calls[0]?.number ?? -1,
      changes: this.scene?.changes ?? 0,
      note: this.#numberOf(note),
      printed: this.#numberOf(this.#printed.join("\n")),
      variables: [...variables].map(([name, value]) => this.#numberOf(`${name} = ${brief(value)}`)),
      overlays: this.#packed([...overlays, ...marks]),
    };
    const node = isShown ? frame.at.node : undefined;
    const isTest = isShown &&
      (node!.is("While") || (node!.is("For", "DoWhile") && frame.at.turns > 0));
    this.#taken.push({ step, frame, node, isTest, sighting: isSeen ? this.#sighting : -1 });
    this.#characters += CHARACTERS.step + CHARACTERS.number * step.variables.length;
    this.#printed = [];
    this.#last = frame && { frame, node: frame.at.node };
    if (isShown) this.#variables = variables;
  }
}
