// What a bundler would write for a prebuilt extension: a container that gives JupyterLab a plugin.

{
  const here = /** @type {HTMLScriptElement} */ (document.currentScript).src;
  /** JupyterLab's own modules, by name and version. @type {Record<string, Record<string, any>>} */
  let shared = {};
  /** The newest version is the one in use. @param {string} name */
  const require = async (name) => {
    const versions = Object.keys(shared[name] ?? {});
    const [newest] = versions.sort(new Intl.Collator("en", { numeric: true }).compare).reverse();
    return newest && (await shared[name][newest].get())();
  };

  const container = {
    /** @param {typeof shared} scope */
    init(scope) {
      shared = scope;
    },
    /** @param {string} module */
    async get(module) {
      const { pluginsFor } = await import(new URL(module, here).href);
      const plugins = await pluginsFor(require);
      return () => ({ __esModule: true, default: plugins });
    },
  };
  Reflect.set(window, "_JUPYTERLAB", {
    ...Reflect.get(window, "_JUPYTERLAB"),
    mathgames: container,
  });
}
