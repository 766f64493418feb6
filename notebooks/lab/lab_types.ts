/**
 * The parts of JupyterLab that the extension touches. Its own types come only from npm.
 *
 * @module
 */
/// <reference lib="dom" />

/** What Lab calls an event. */
export interface Signal<T = unknown> {
  connect(listener: (sender: unknown, value: T) => void): void;
}

/** The text of a cell. */
export interface SharedCell {
  readonly cell_type: string;
  getId(): string;
  getSource(): string;
  setSource(text: string): void;
}

export interface DocumentModel {
  dirty: boolean;
  readonly contentChanged: Signal;
  readonly sharedModel: {
    /** Only a notebook has them. */
    readonly cells?: readonly SharedCell[];
    insertCell(index: number, cell: { id?: string; cell_type: string; source: string }): void;
  };
}

/** An open file. */
export interface Context {
  readonly path: string;
  readonly model: DocumentModel;
  readonly ready: Promise<void>;
  readonly isDisposed: boolean;
  save(): Promise<void>;
  /** Reads the file again. */
  revert(): Promise<void>;
}

export interface Message {
  readonly header: { readonly msg_type: string };
  readonly content: { status?: string; traceback?: string[] };
}

/** A request to a kernel, until it is answered. */
export interface Future {
  readonly done: Promise<Message>;
  /** The hook sees each output first, and may change it. If it returns false, it is dropped. */
  registerMessageHook(hook: (message: Message) => boolean): void;
  dispose(): void;
}

/** The page's connection to a kernel. */
export interface Kernel {
  readonly id: string;
  readonly name: string;
  requestExecute(content: { code: string }, disposeOnDone?: boolean, metadata?: object): Future;
  interrupt(): Promise<void>;
}

export interface SessionContext {
  readonly ready: Promise<void>;
  readonly session: { readonly kernel: Kernel | null } | null;
  restartKernel(): Promise<void>;
}

export interface CellWidget {
  readonly node: HTMLElement;
  readonly ready: Promise<void>;
  readonly model: {
    readonly sharedModel: SharedCell;
    readonly outputs: { add(output: object): void };
    executionState: "running" | "idle";
  };
  readonly outputArea: { readonly future: Future; readonly node: HTMLElement };
}

/** What Lab gives to whoever runs a cell. */
export interface RunOptions {
  readonly cell: CellWidget;
  readonly notebook: DocumentModel;
  readonly sessionContext?: SessionContext;
}

export interface Widget {
  id: string;
  readonly node: HTMLElement;
  readonly parent: { fit(): void };
  readonly title: { label: string; caption: string };
}

export interface NotebookPanel {
  readonly context: Context;
  readonly revealed: Promise<void>;
  readonly content: {
    readonly widgets: readonly CellWidget[];
    activeCellIndex: number;
    scrollToItem(index: number, alignment: string): Promise<void>;
  };
}

export interface Application {
  readonly restored: Promise<void>;
  readonly commands: { execute(command: string, options?: object): Promise<unknown> };
  readonly shell: {
    translator: unknown;
    readonly currentWidget: unknown;
    add(widget: Widget, area: string, options?: object): void;
    activateById(id: string): void;
    collapseLeft(): void;
  };
  readonly docRegistry: {
    addWidgetExtension(
      kind: string,
      extension: { createNew(widget: unknown, context: Context): void },
    ): void;
  };
  readonly serviceManager: {
    readonly contents: { get(path: string, options: object): Promise<{ content: string }> };
    readonly sessions: { shutdownAll(): Promise<void> };
  };
}

export interface Plugin {
  readonly id: string;
  readonly autoStart: true;
  readonly provides?: unknown;
  readonly requires?: readonly unknown[];
  activate(application: Application, ...required: never[]): unknown;
}

/** What a kernel of JupyterLite inherits. */
export interface BaseKernel {
  readonly executionCount: number;
  readonly isDisposed: boolean;
  stream(content: { name: "stdout"; text: string }): void;
  publishExecuteResult(content: object): void;
  publishExecuteError(content: object): void;
  dispose(): void;
}

/** The kernels that JupyterLite offers. */
export interface KernelSpecs {
  register(kernel: { spec: object; create(options: object): BaseKernel }): void;
}

/** Lab's modules, by the name of their package. */
export interface Modules {
  "@jupyterlab/apputils": { Dialog: { translator: unknown } };
  "@jupyterlab/notebook": {
    INotebookCellExecutor: unknown;
    runCell(options: RunOptions): Promise<boolean>;
  };
  "@jupyterlab/translation": {
    ITranslator: unknown;
    nullTranslator: {
      load(domain: string): { gettext(message: string, ...values: unknown[]): string };
    };
  };
  "@jupyterlab/services": { IDefaultDrive: unknown };
  "@jupyterlite/services": {
    BaseKernel: new (options: object) => BaseKernel;
    IKernelSpecs: unknown;
  };
  "@lumino/signaling": { Signal: new (sender: object) => { emit(value: object): void } };
  "@lumino/widgets": { Widget: new () => Widget };
}
