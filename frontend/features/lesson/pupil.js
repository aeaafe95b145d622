// A pupil's slide. The server draws it for the seat's token, and this sends the answers.

import "../../ui/answers.css";
import { wholeNumber } from "../../core/digits.js";
import { followFindings } from "../../findings/findings.js";
import { element } from "../../ui/dom.js";
import { arrange } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";

/** @import { Session } from "../../play/session.js" */

/** @type {import("../../play/types.js").View} */
export function pupilView({ session }) {
  const slides = find("#pupil-slides");
  /** What fetches each panel's slide anew. @type {WeakMap<Element, () => unknown>} */
  const refreshers = new WeakMap();
  let shown = "";

  return ({ lesson }) => {
    const seats = lesson.shows !== "game" && !session.isHost ? session.localPlayers : [];
    const key = JSON.stringify([lesson.slide, seats.map((row) => row.seat)]);
    if (key === shown) return;
    shown = key;
    slides.hidden = !seats.length;
    document.body.classList.toggle("answering", !slides.hidden);
    arrange(slides, "div", seats).forEach((panel, index) => {
      if (!refreshers.has(panel)) refreshers.set(panel, follow(session, panel, seats[index].seat));
      refreshers.get(panel)?.();
    });
    if (slides.hidden || document.activeElement?.closest("#join, dialog")) return;
    slides.focus({ preventScroll: true });
    scrollTo(0, 0);
  };
}

/** @param {Session} session @param {HTMLElement} panel @param {number} seat */
function follow(session, panel, seat) {
  const slide = element("div");
  const problem = element("p", { class: "problem", role: "alert" });
  const path = () => `pages/${session.code}/slide`;
  const refresh = followFindings(slide, problem, path, session.tokens.of(seat), 0);
  panel.className = "card felt";
  panel.append(slide, problem);
  panel.addEventListener("input", () => find("form", HTMLElement, panel).classList.add("unsent"));
  panel.addEventListener("submit", async (event) => {
    event.preventDefault();
    const form = find("form", HTMLFormElement, panel);
    const reply = replyIn(form, event.submitter);
    const task = String(form.dataset.task);
    if (await session.act({ type: "answer-task", seat, task, reply }))
      form.classList.remove("unsent");
    refresh();
  });
  return refresh;
}

/** @param {HTMLFormElement} form @param {HTMLElement | null} pressed */
function replyIn(form, pressed) {
  const { kind } = form.dataset;
  const values = new FormData(form).getAll("reply");
  if (kind === "choice") return Number(pressed?.getAttribute("value"));
  if (kind === "grid") return values.map(Number);
  return kind === "number" ? wholeNumber(String(values[0])) : String(values[0]);
}
