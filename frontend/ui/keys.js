// Keyboard shortcuts: a key presses the visible button whose `aria-keyshortcuts` names it.

export function wireKeys() {
  // Space belongs to a control that was tabbed to, but not to one that was merely clicked last.
  let pointing = false;
  document.addEventListener("pointerdown", () => {
    pointing = true;
  });

  document.addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.key === "Tab") pointing = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input, select, textarea, dialog[open]")) return;
    const button = buttonFor(shortcutOf(event));
    const control = target.closest("button, summary");
    if (!button || (event.key === " " && control && control !== button && !pointing)) return;
    event.preventDefault();
    if (event.key === " ") button.focus({ preventScroll: true });
    if (!event.repeat) button.click();
  });

  // Some browsers click a focused button when Space comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => {
    if (event.key === " " && event.target === buttonFor("Space")) event.preventDefault();
  });
}

/**
 * What the key types; or where that cannot be a shortcut, what is printed beside it on the key.
 * AZERTY has its digits behind Shift, and a Russian layout has no Latin letters.
 * @param {KeyboardEvent} event
 */
function shortcutOf({ key = "", code = "" }) {
  if (key === " ") return "Space";
  const byPlace = /^Digit\d$/.test(code) || (/^Key[A-Z]$/.test(code) && key > "~");
  return byPlace ? code.slice(-1) : key.toUpperCase();
}

/** @param {string} shortcut */
function buttonFor(shortcut) {
  return Array.from(document.querySelectorAll("button")).find(
    (button) => button.getAttribute("aria-keyshortcuts") === shortcut && button.offsetParent,
  );
}
