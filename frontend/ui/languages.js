// The list of languages: a choice keeps the rest of the address, and a remote's arrows work it.

/** @type {Record<string, number[]>} */
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COLUMNS = 3;

/** @param {HTMLDetailsElement} list */
function wire(list) {
  const summary = /** @type {HTMLElement} */ (list.firstElementChild);
  const links = Array.from(list.querySelectorAll("a"));

  for (const link of links) {
    link.addEventListener("click", (click) => {
      click.preventDefault();
      const address = new URL(location.href);
      address.searchParams.set("lang", link.hreflang);
      // To go to the same address with a fragment would load nothing.
      history.replaceState(null, "", address.href);
      location.reload();
    });
  }

  list.addEventListener("toggle", () => {
    if (list.open) links.filter((link) => link.hasAttribute("aria-current"))[0].focus();
  });

  list.addEventListener("keydown", (event) => {
    if (!list.open || !(event.key in STEPS || event.key === "Escape")) return;
    event.preventDefault();
    event.stopPropagation();
    const [across, down] = STEPS[event.key] || [0, -links.length];
    const from = links.indexOf(/** @type {HTMLAnchorElement} */ (event.target));
    const to = from + (document.dir === "rtl" ? -across : across) + down * COLUMNS;
    if (to < 0) list.open = false;
    (to < 0 ? summary : links[Math.min(to, links.length - 1)]).focus();
  });

  addEventListener("click", ({ target }) => {
    if (!list.contains(/** @type {Node} */ (target))) list.open = false;
  });
}

for (const list of document.querySelectorAll("details.languages")) {
  wire(/** @type {HTMLDetailsElement} */ (list));
}
