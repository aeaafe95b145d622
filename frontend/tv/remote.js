// A remote has no Tab, so Up and Down go between the screen's two controls.

/** @param {HTMLElement} sound */
export function followRemote(sound) {
  const languages = /** @type {HTMLElement | null} */ (
    document.querySelector(".languages summary")
  );
  addEventListener("keydown", (event) => {
    if (!languages || (event.key !== "ArrowUp" && event.key !== "ArrowDown")) return;
    // A notice's own button is left to the browser.
    if (event.target instanceof HTMLAnchorElement) return;
    event.preventDefault();
    (event.target === languages ? sound : languages).focus();
  });
}
