// A presenter's clicker sends Page Down and Page Up, which turn a lesson's slides.

/** @param {(way: "next" | "back") => void} turn */
export function followClicker(turn) {
  addEventListener("keydown", (event) => {
    const way = event.key === "PageDown" ? "next" : event.key === "PageUp" ? "back" : null;
    if (!way || event.repeat || !document.body.classList.contains("in-lesson")) return;
    event.preventDefault();
    turn(way);
  });
}
