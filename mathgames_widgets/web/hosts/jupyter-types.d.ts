// As much of anywidget and JupyterLab as jupyter.js uses.

export interface Notebook {
  getMetadata(key: string): unknown;
  setMetadata(key: string, value: unknown): void;
}

export interface Model {
  get(trait: string): unknown;
  send(message: object): void;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: () => void): void;
  /** In JupyterLab and Notebook it knows the notebook that the widget is in. */
  widget_manager?: { context?: { model?: Notebook } };
}
