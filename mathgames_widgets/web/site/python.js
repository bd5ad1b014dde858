// Starts Pyodide from the site's packs, or from its CDN.

import { imported } from "./packs.js";

/**
 * @param {import("./types.js").Build} build
 * @param {(name: string) => Promise<ArrayBuffer>} open
 * @returns {Promise<import("./types.js").Pyodide>}
 */
export async function startPython({ packs, cdn, lock }, open) {
  if (cdn) {
    const loading = import(`${cdn}/pyodide.mjs`).then(({ loadPyodide }) => loadPyodide());
    const [pyodide, ours] = await Promise.all([loading, open(packs.first)]);
    pyodide.unpackArchive(ours, "zip", {
      extractDir: pyodide.pyimport("site").getsitepackages()[0],
    });
    return pyodide;
  }
  // Pyodide would fetch its engine itself, and say nothing if it could not be compiled.
  const [engine, { loadPyodide }, glue, library] = await Promise.all([
    open(packs.engine).then(compiled),
    open(packs.loader).then(imported),
    open(packs.glue).then(imported),
    open(packs.first),
  ]);
  const fetchAny = fetch;
  self.fetch = (url, how) =>
    `${url}`.endsWith(".wasm") ? Promise.resolve(new Response()) : fetchAny(url, how);
  WebAssembly.instantiateStreaming = async (__, imports) => ({
    module: engine,
    instance: await WebAssembly.instantiate(engine, imports),
  });
  return loadPyodide({
    indexURL: `${location.origin}/`,
    createPyodideModule: glue.default,
    stdLibURL: URL.createObjectURL(new Blob([library])),
    lockFileContents: lock,
  });
}

/** @param {ArrayBuffer} bytes */
function compiled(bytes) {
  return WebAssembly.compile(bytes).catch((cause) => {
    throw new Error("too old", { cause });
  });
}
