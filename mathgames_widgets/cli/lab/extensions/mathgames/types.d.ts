/** JupyterLab's own objects. Their types are not installed with it. */
// biome-ignore lint/suspicious/noExplicitAny: as above
export type Theirs = any;

/** What each part of the extension is given. */
export interface Lab {
  app: Theirs;
  /** These three come from server.py. */
  start: string;
  direction: string;
  words: Record<
    "home" | "notes" | "files" | "code" | "starting" | "run" | "foreign" | "stopped",
    string
  >;
  CodeCell: Theirs;
  NotebookActions: Theirs;
  ServerConnection: Theirs;
  Widget: Theirs;
}
