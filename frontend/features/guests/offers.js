// Seats to tap: a listed table's names, or those that a typed name may have been meant for.

import { call } from "../../core/api.js";
import { t } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { button, drawList } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { isolated } from "../../ui/say.js";

/** @import { Offer, Offers } from "../../core/types.js" */

const WORTH_A_SEARCH = 12;
const TYPING_MS = 200;
const RETRY_MS = 3000;
const LIKELY_SHOWN = 5;
// In letters of the usual size, half a phone's width would break such a word.
const LONG_WORD = /[^\s-]{14}/;

const byName = new Intl.Collator(document.documentElement.lang, { numeric: true });

/**
 * Draws the list, and gives the function that brings it up to date.
 * @param {string} code
 * @param {(offer: Offer) => void} onPick
 */
export function offerList(code, onPick) {
  const label = t("Find your name");
  const search = element("input", {
    type: "search",
    dir: "auto",
    autocomplete: "off",
    maxlength: 40,
    placeholder: label,
    "aria-label": label,
    hidden: "",
  });
  const list = element("ul", { class: "offers", "aria-labelledby": "join-title" });
  const note = element("p", { class: "quiet centred", role: "status" });
  let timer = 0;

  async function refresh() {
    const sought = search.value;
    clearTimeout(timer);
    try {
      /** @type {Offers} */
      const offers = await call(`pages/${code}/seats?find=${encodeURIComponent(sought)}`);
      if (sought !== search.value) return;
      draw(offers);
      // A name that is taken may be freed, and this page follows no feed yet.
      if (offers.seats.some((offer) => offer.taken)) lookAgain();
    } catch (refusal) {
      const { message, status } = /** @type {import("../../core/api.js").Refusal} */ (refusal);
      note.textContent = message;
      if (status === 0 || status === 503) lookAgain();
    }
  }

  function lookAgain() {
    clearTimeout(timer);
    if (list.isConnected) timer = setTimeout(refresh, RETRY_MS);
  }

  /** Taken names stay in their places, so that none moves under a finger. @param {Offers} offers */
  function draw({ seats, more }) {
    if (seats.length > WORTH_A_SEARCH) search.hidden = false;
    seats.sort((one, other) => byName.compare(one.name, other.name));
    drawList(list, "li", seats, (offer) => offerButton(offer, onPick));
    note.textContent = more ? t("There are more names. Type a part of yours.") : "";
    if (!seats.length) note.textContent = t("Not on the list? Ask the host to add you.");
  }

  search.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(refresh, TYPING_MS);
  });
  search.addEventListener("keydown", (/** @type {KeyboardEvent} */ press) => {
    if (press.key === "Enter") press.preventDefault();
  });
  find("#seat-choices").replaceChildren(search, note, list);
  refresh();
  return refresh;
}

/**
 * @param {string} code
 * @param {string} typed
 * @param {(offer: Offer) => void} onYes
 * @param {() => void} onNo
 */
export async function askWhichSeat(code, typed, onYes, onNo) {
  /** @type {Offers} */
  const { seats } = await call(`pages/${code}/seats?like=${encodeURIComponent(typed)}`);
  const question = element("h3", { class: "centred", tabindex: -1 }, t("Is this you?"));
  const list = element("ul", { class: "offers" });
  drawList(list, "li", seats.slice(0, LIKELY_SHOWN), (offer) => offerButton(offer, onYes));
  const no = button("somebody-else", onNo, {}, t("No, I’m somebody else"));
  find("#seat-choices").replaceChildren(question, list, no);
  question.focus();
}

/** @param {Offer} offer @param {(offer: Offer) => void} onPick */
function offerButton(offer, onPick) {
  const { seat, name, taken } = offer;
  // Translators: a short tag for a name on the class list that somebody has picked already.
  const tag = taken ? [" ", element("span", { class: "tag" }, t("taken"))] : [];
  const look = { class: `${taken ? "taken" : "free"}${LONG_WORD.test(name) ? " long-word" : ""}` };
  return button(`offer-${seat}`, () => onPick(offer), look, isolated(name), ...tag);
}
