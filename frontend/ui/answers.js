// The large buttons with which a player answers a question.

import "./answers.css";
import { button, put } from "./drawing.js";

/**
 * Fills a group with a button for each answer. The chosen one is pressed, and carries a tick.
 * @param {HTMLElement} group Has an id, the class "answers", the role "group" and the question as
 *   its label.
 * @param {(Node | string)[][]} labels What each button shows.
 * @param {number | null} chosen The index of the player's answer.
 * @param {(index: number) => unknown} choose It must look up which question is being asked, since
 *   buttons that look the same are kept from one question to the next.
 */
export function drawAnswers(group, labels, chosen, choose) {
  put(
    group,
    labels.map((label, index) => button(`${group.id}-${index}`, () => choose(index), {}, ...label)),
  );
  Array.from(group.children).forEach((each, index) => {
    each.setAttribute("aria-pressed", String(index === chosen));
  });
}
