// The smallest host there can be. page.py is its other end.

window.host = (() => {
  const scenes = [];
  const watchers = [];
  const sending = new Set();
  let closers = [];

  function publish(changed) {
    for (const [place, scene] of Object.entries(JSON.parse(changed))) {
      scenes[place] = scene;
      for (const watcher of watchers[place] ?? []) watcher();
    }
  }

  async function deliver(place, message) {
    const { changed, reply } = await window.python(place, JSON.stringify(message));
    publish(changed);
    return reply;
  }

  async function mount([place, code, css]) {
    document.head.appendChild(document.createElement("style")).textContent = css;
    const board = await import(URL.createObjectURL(new Blob([code], { type: "text/javascript" })));
    watchers[place] ??= new Set();
    const link = {
      scene: () => scenes[place],
      subscribe(changed) {
        watchers[place].add(changed);
        return () => watchers[place].delete(changed);
      },
      send(message) {
        const reply = deliver(place, message).finally(() => sending.delete(reply));
        sending.add(reply);
        return reply;
      },
      speak: (code) => link.send({ do: "speak", code }),
    };
    closers.push(board.mount(document.body.appendChild(document.createElement("div")), link));
  }

  function clear() {
    for (const close of closers) close();
    closers = [];
    document.body.replaceChildren();
  }

  async function settle() {
    while (sending.size) {
      await Promise.all(sending);
      await scheduler.yield(); // an answer may lead to another message, as in a form's long job
    }
  }

  // JupyterLab would take these keys for its shortcuts.
  const leaked = [];
  const listen = ({ key, target }) =>
    ["Tab", "Shift"].includes(key) || target.dataset.lmSuppressShortcuts || leaked.push(key);
  document.addEventListener("keydown", listen, true);

  return { publish, mount, clear, settle, leaked };
})();
