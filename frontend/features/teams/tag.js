// A team's tag, the same on every screen: its colour, and always its name.

import { element } from "../../ui/dom.js";
import { COLOURS } from "../../ui/players.js";
import { isolated } from "../../ui/say.js";

/**
 * @param {{name: string, colour: number}} team
 * @returns {HTMLElement}
 */
export const teamTag = ({ name, colour }) =>
  element("span", { class: "team", "data-colour": colour % COLOURS }, isolated(name));
