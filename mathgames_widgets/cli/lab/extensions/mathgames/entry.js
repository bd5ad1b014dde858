// What a bundler would write for a prebuilt extension: a container that gives JupyterLab a plugin.

{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** JupyterLab's own modules, by name and version. @type {Record<string, Record<string, any>>} */
  let shared = {};
  /** @param {string} name */
  const require = async (name) => (await Object.values(shared[name] ?? {})[0]?.get())?.();

  const container = {
    /** @param {typeof shared} scope */
    init(scope) {
      shared = scope;
    },
    /** @param {string} module */
    async get(module) {
      const { pluginFor } = await import(new URL(module, here).href);
      const plugin = await pluginFor(require);
      return () => ({ __esModule: true, default: plugin });
    },
  };
  Reflect.set(window, "_JUPYTERLAB", {
    ...Reflect.get(window, "_JUPYTERLAB"),
    mathgames: container,
  });
}
