// Building and filling elements. Strings always go in as text, never as markup.

/** A new element. An attribute that is false, null or undefined is left out. */
export function element(tag, attributes = {}, ...children) {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (value !== false && value !== null && value !== undefined) made.setAttribute(name, value);
  }
  made.append(...children);
  return made;
}

/** Replaces all that is in `parent`. */
export function fill(parent, ...children) {
  parent.textContent = "";
  parent.append(...children);
}

/** One of the symbols in parts/drawings.html, such as "icon-star". */
export function drawing(id, className = "icon") {
  const namespace = "http://www.w3.org/2000/svg";
  const svg = document.createElementNS(namespace, "svg");
  const use = document.createElementNS(namespace, "use");
  svg.setAttribute("class", className);
  svg.setAttribute("aria-hidden", "true");
  use.setAttribute("href", `#${id}`);
  svg.append(use);
  return svg;
}

export const prefersStillness = () => matchMedia("(prefers-reduced-motion: reduce)").matches;
