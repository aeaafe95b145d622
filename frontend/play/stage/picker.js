// After a miss, the dice become buttons: tap those to throw again.

import { t } from "../../core/words.js";
import { die } from "../../ui/dice/dice.js";
import { drawing } from "../../ui/dom.js";
import { button, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { play } from "../../ui/sound.js";

/** @type {import("../types.js").View} */
export function pickerView({ session, hand, redraw }) {
  /** @param {number} position */
  function toggle(position) {
    hand.toggle(position);
    play("pick");
    redraw();
  }

  /** @param {number} face @param {number} index */
  function dieButton(face, index) {
    const position = index + 1;
    const attributes = {
      "aria-label": t("Die {position}, showing {face}", { position, face }),
      // With real dice, the digits are for the faces.
      "aria-keyshortcuts": !session.table.real_dice && position,
    };
    const pick = () => toggle(position);
    return button(`die-${position}`, pick, attributes, die(face), drawing("icon-undo"));
  }

  return () => {
    const faces = hand.faces();
    find("#picker").hidden = !faces.length;
    find("#landing").classList.toggle("picking", faces.length > 0);
    put(find("#picker"), faces.map(dieButton));
    Array.from(find("#picker").children).forEach((each, index) => {
      each.setAttribute("aria-pressed", String(hand.picked.includes(index + 1)));
      each.setAttribute("aria-disabled", String(hand.isHopeless));
    });
  };
}
