// Presses the visible button whose `aria-keyshortcuts` names the key.

export function wireKeyboard() {
  // Space belongs to a control that was tabbed to, but not to one that was merely clicked last.
  let pointing = false;
  document.addEventListener("pointerdown", () => (pointing = true));

  document.addEventListener("keydown", (event) => {
    if (event.key === "Tab") pointing = false;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (event.target.closest("input, select, textarea, dialog[open]")) return;
    const button = buttonFor(event.key === " " ? "Space" : event.key.toUpperCase());
    const control = event.target.closest("button, summary");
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

function buttonFor(key) {
  return Array.from(document.querySelectorAll("[aria-keyshortcuts]")).find(
    (button) => button.getAttribute("aria-keyshortcuts") === key && button.offsetParent,
  );
}
