// The dialog in which a player's picture and colour are chosen.

import "./phone.css";
import { t } from "../../core/words.js";
import { whenPlayerOpens } from "../../play/players/player-dialog.js";
import { closeDialogs, openDialog } from "../../ui/dialogs.js";
import { element } from "../../ui/dom.js";
import { find, onPress } from "../../ui/find.js";
import { avatar, lookOf, nameplate, tint } from "../../ui/players.js";
import { COLOUR_NAMES, PICTURE_NAMES } from "./names.js";

/** @type {import("../../play/types.js").View} */
function looksView({ session }) {
  onPress("#own-look", () => chooseLook(session, session.localPlayers[0].seat));
  whenPlayerOpens((seat) => {
    find("#player-look").onclick = () => chooseLook(session, seat);
  });
  return () => {
    find("#own-look").hidden = session.isHost || session.localPlayers.length !== 1;
  };
}

/** @param {import("../../play/session.js").Session} session @param {number} seat */
function chooseLook(session, seat) {
  const { name } = session.row(seat);
  const look = { ...lookOf(session.row(seat)) };
  const pictures = Object.entries(PICTURE_NAMES).map(([key, word]) => {
    const picture = /** @type {typeof look.picture} */ (key);
    const drawn = avatar({ seat, emblem: { picture, colour: 0 } });
    // It takes the colour of the form, which follows the choice.
    drawn.removeAttribute("data-colour");
    return option("picture", word, picture === look.picture, drawn, () => change({ picture }));
  });
  const colours = COLOUR_NAMES.map((word, colour) => {
    const swatch = element("span", { class: "avatar", "data-colour": colour });
    return option("colour", word, colour === look.colour, swatch, () => change({ colour }));
  });
  const problem = element("p", { class: "problem", role: "alert" });
  const form = element(
    "form",
    { class: "stack looks" },
    group(t("Picture"), pictures),
    group(t("Colour"), colours),
    element("div", { class: "stack" }, problem, element("button", { class: "primary" }, t("Done"))),
  );

  /** @param {Partial<typeof look>} choice */
  function change(choice) {
    Object.assign(look, choice);
    tint(form, { seat, emblem: look });
    problem.textContent = "";
    find("#look-dialog-title").replaceChildren(nameplate({ seat, name, emblem: look }));
  }

  form.addEventListener("submit", async (/** @type {Event} */ event) => {
    event.preventDefault();
    const { refusal } = await session.send({ type: "look", seat, ...look });
    if (refusal && refusal.error !== "no_change") problem.textContent = refusal.message;
    else closeDialogs();
  });
  change({});
  find("#look-choices").replaceChildren(form);
  openDialog("look-dialog");
}

/** @param {string} legend @param {HTMLElement[]} options */
const group = (legend, options) =>
  element("fieldset", {}, element("legend", {}, legend), element("div", {}, ...options));

/**
 * @param {string} name
 * @param {string} word
 * @param {boolean} checked
 * @param {Element} drawn
 * @param {() => void} onChoose
 */
function option(name, word, checked, drawn, onChoose) {
  const input = element("input", { type: "radio", name, checked, "aria-label": word });
  input.addEventListener("change", onChoose);
  return element("label", { title: word }, input, drawn);
}

export const VIEWS = [looksView];
