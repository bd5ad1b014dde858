// As much of anywidget and JupyterLab as this folder uses.

export interface Notebook {
  getMetadata(key: string): unknown;
  setMetadata(key: string, value: unknown): void;
}

export interface Model {
  get(trait: string): unknown;
  send(message: object): void;
  on(event: string, listener: (message: never) => void): void;
  off(event: string, listener: () => void): void;
  widget_manager?: {
    /** In JupyterLab and Notebook it knows the notebook that the widget is in. */
    context?: { model?: Notebook };
    get_model?(id: string): Promise<RealModel>;
  };
}

/** The ipywidgets model that anywidget keeps behind a `Model`. */
export interface RealModel {
  comm?: { on_msg(listener: (message: object) => void): void; send(data: object): void };
  _handle_comm_msg?(message: object): Promise<void>;
}
