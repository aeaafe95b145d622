// After a miss, a clear button lies over each of the large dice, and those picked are lifted.

import { t } from "../../core/words.js";
import { drawing } from "../../ui/dom.js";
import { button, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { sound } from "../speaker.js";

/**
 * @param {import("../../play/hand.js").Hand | null} hand Null while there is nothing to pick.
 * @param {() => void} redraw
 */
export function showPicker(hand, redraw) {
  /** @param {number} face @param {number} index */
  function dieButton(face, index) {
    const position = index + 1;
    const attributes = {
      "aria-label": t("Die {position}, showing {face}", { position, face }),
      "aria-keyshortcuts": position,
    };
    const pick = () => {
      hand?.toggle(position);
      sound("pick");
      redraw();
    };
    return button(`die-${position}`, pick, attributes, drawing("icon-undo"));
  }

  const picker = find("#picker");
  put(picker, hand && !hand.isHopeless ? hand.faces().map(dieButton) : []);
  Array.from(find("#cubes").children).forEach((cube, index) => {
    const isPicked = Boolean(hand?.picked.includes(index + 1));
    cube.classList.toggle("picked", isPicked);
    picker.children[index]?.setAttribute("aria-pressed", String(isPicked));
  });
}
