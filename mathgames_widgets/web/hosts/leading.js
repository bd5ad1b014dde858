// Run All leaves a notebook at its foot. This brings it back up to where a lesson or game starts.

/** @param {HTMLElement} start */
export function leadTo(start) {
  const watch = new AbortController();
  const options = { capture: true, passive: true, signal: watch.signal };
  const stop = () => watch.abort();
  // A teacher whose change was refused must see why, and not the lesson's own first board.
  const notice = () => start.closest(".jp-Notebook")?.querySelector(".mg-for-the-teacher");
  const lead = () => (notice() ?? start).scrollIntoView({ block: notice() ? "center" : "end" });

  // On a slow machine JupyterLab goes to its last cell only later, once it has drawn that cell.
  function scrolled() {
    const last = [...(start.closest(".jp-Notebook")?.querySelectorAll(".jp-Cell") ?? [])].at(-1);
    const atTheFoot = last && last.getBoundingClientRect().top < innerHeight;
    if (atTheFoot && start.getBoundingClientRect().bottom < 0) lead();
  }

  document.addEventListener("scroll", scrolled, options);
  for (const input of ["pointerdown", "wheel", "keydown"]) {
    document.addEventListener(input, stop, options); // from then on the page is the child's
  }
  setTimeout(lead);
}
