/**
 * Runs the cells of a notebook one after the other: each is saved, then handed to the runner.
 *
 * @module
 */
import type { CellRequest } from "../../lib/course/notebook/request.ts";
import { currentLanguage, say } from "../../lib/language.ts";
import type {
  CellWidget,
  Kernel,
  Message,
  Plugin,
  RunOptions,
  SessionContext,
} from "./lab_types.ts";
import { untilSaved } from "./saving.ts";
import { type Scope, sharedModule } from "./shared_modules.ts";

/** How to talk to one kind of kernel. */
export interface KernelLink {
  /** The code to send for a cell. */
  codeFor(request: CellRequest, kernel: Kernel): string;
  /** Stops the cell under way, within a second or so. Says whether the kernel can go on. */
  stop(kernel: Kernel, interrupt: () => Promise<void>): Promise<boolean>;
}

/** By then an output has been drawn, and Lab has done its own scrolling. */
const MILLISECONDS_TO_SETTLE = 250;

type RunCell = (options: RunOptions) => Promise<boolean>;

function requestFor({ cell, notebook }: RunOptions, text: string): CellRequest {
  const cells = notebook.sharedModel.cells!.filter(({ cell_type }) => cell_type === "code");
  const place = cells.indexOf(cell.model.sharedModel);
  const texts = cells.map((one) => one.getSource());
  const language = currentLanguage();
  return { text, above: texts.slice(0, place), below: texts.slice(place + 1), language };
}

/** Takes Deno's heading off an error that has been explained, and so has no trace. */
function withoutHeading({ content: { traceback } }: Message): boolean {
  if (traceback?.[0] === "Stack trace:" && traceback[1]?.startsWith("✗")) traceback.shift();
  return true;
}

function stoppedNote(keepsVariables: boolean): object {
  const stopped = say("■ You stopped this cell.", "■ Vous avez arrêté ce bloc.");
  const after = keepsVariables
    ? say("Your variables are all still there.", "Toutes vos variables sont intactes.")
    : say(
      "Variables are reset. Run any cell: the earlier ones that it needs will run first.",
      "Les variables sont effacées. Lancez un bloc : ceux dont il a besoin s’exécuteront d’abord.",
    );
  return {
    output_type: "display_data",
    metadata: {},
    data: { "text/plain": `${stopped} ${after}` },
  };
}

/** Lab keeps the next cell in view, so a tall output pushes its own first line, the verdict, out. */
function showStartOfOutput({ outputArea: { node } }: CellWidget): void {
  const view = node.closest(".jp-WindowedPanel-outer")?.getBoundingClientRect();
  const { top, bottom } = node.getBoundingClientRect();
  if (view && top < view.top && bottom > view.top) node.scrollIntoView({ block: "start" });
}

/** The cells of one notebook that wait for their turn. */
class CellQueue {
  #last: Promise<unknown> = Promise.resolve();
  /** It goes up at each error and each ■, which drop the cells that were waiting. */
  #round = 0;
  #running: RunOptions | undefined;
  #kernel: Kernel | undefined;

  constructor(
    readonly session: SessionContext,
    readonly link: KernelLink,
    readonly runCell: RunCell,
  ) {}

  /** Runs a cell after the others. Says whether it ran. */
  add(options: RunOptions): Promise<boolean> {
    const round = this.#round;
    options.cell.model.executionState = "running";
    const turn = this.#last.then(() => this.#run(options, round));
    this.#last = turn.catch(() => {});
    return turn;
  }

  async #run(options: RunOptions, round: number): Promise<boolean> {
    const { model } = options.cell;
    await this.session.ready;
    this.#takeOverKernel();
    try {
      await untilSaved(options.notebook, model.sharedModel);
      if (round !== this.#round) return false;
      this.#running = options;
      const hasRun = await this.runCell(options);
      setTimeout(() => showStartOfOutput(options.cell), MILLISECONDS_TO_SETTLE);
      return hasRun;
    } catch (error) {
      this.#round++;
      throw error;
    } finally {
      this.#running = undefined;
      model.executionState = "idle";
    }
  }

  #takeOverKernel(): void {
    const kernel = this.session.session?.kernel;
    if (kernel?.name !== "deno" || kernel === this.#kernel) return;
    this.#kernel = kernel;
    const execute = kernel.requestExecute.bind(kernel);
    kernel.requestExecute = (content, disposeOnDone, metadata) => {
      const isCell = metadata !== undefined && "cellId" in metadata;
      if (!isCell || !this.#running) return execute(content, disposeOnDone, metadata);
      const code = this.link.codeFor(requestFor(this.#running, content.code), kernel);
      const future = execute({ ...content, code }, disposeOnDone, metadata);
      future.registerMessageHook(withoutHeading);
      return future;
    };
    const interrupt = kernel.interrupt.bind(kernel);
    kernel.interrupt = async () => {
      this.#round++;
      if (!this.#running) return;
      const stopping = this.#stop(this.#running.cell, kernel, interrupt);
      this.#last = Promise.allSettled([this.#last, stopping]);
      await stopping;
    };
  }

  async #stop(cell: CellWidget, kernel: Kernel, interrupt: () => Promise<void>): Promise<void> {
    // What the kernel says of an interrupt means nothing to a learner.
    cell.outputArea.future.dispose();
    const canGoOn = await this.link.stop(kernel, interrupt);
    cell.model.outputs.add(stoppedNote(canGoOn));
    if (!canGoOn) await this.session.restartKernel();
  }
}

/** The plugin that takes the place of Lab's `cell-executor`. */
export async function executorPlugin(scope: Scope, link: KernelLink): Promise<Plugin> {
  const lab = await sharedModule(scope, "@jupyterlab/notebook");
  const queues = new WeakMap<SessionContext, CellQueue>();

  function runCell(options: RunOptions): Promise<boolean> {
    const session = options.sessionContext;
    if (!session || options.cell.model.sharedModel.cell_type !== "code") {
      return lab.runCell(options);
    }
    if (!queues.has(session)) queues.set(session, new CellQueue(session, link, lab.runCell));
    return queues.get(session)!.add(options);
  }

  const provides = lab.INotebookCellExecutor;
  return { id: "dedale:executor", autoStart: true, provides, activate: () => ({ runCell }) };
}
