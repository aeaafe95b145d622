// A team's tag, the same on every screen: its colour, and always its name.

import { element } from "../dom.js";
import { isolated } from "../say.js";
import { COLOURS } from "./seats.js";

/**
 * @param {{name: string, colour: number}} team
 * @returns {HTMLElement}
 */
export const teamTag = ({ name, colour }) =>
  element("span", { class: "team", "data-colour": colour % COLOURS }, isolated(name));
