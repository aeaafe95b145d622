// Keeps a long name's words whole in the head of its column, as printing/lettering.py does.

// Below this scale a word is broken, since it could not be read.
const SMALLEST = 0.42;
// Paper is laid out anew, and a column may come out a little narrower there.
const SPARE = 0.94;

/**
 * All are measured before any is changed, so the pages are laid out only once more.
 * @param {ParentNode} preview
 */
export function shrinkLongNames(preview) {
  const names = Array.from(preview.querySelectorAll(".as-name bdi"), (node) => {
    const name = /** @type {HTMLElement} */ (node);
    return { name, room: name.clientWidth / name.scrollWidth };
  });
  for (const { name, room } of names.filter((each) => each.room < 1)) {
    const scale = room * SPARE;
    name.style.setProperty("--scale", String(Math.max(scale, SMALLEST)));
    if (scale < SMALLEST) name.style.overflowWrap = "anywhere";
  }
}
