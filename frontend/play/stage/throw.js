// The one big button. A tap on the dice does the same.

import { t } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { say } from "../../ui/say.js";

/** @import { Page, View } from "../types.js" */

/** @type {View} */
export function throwView(page) {
  const { session, hand, reveal } = page;

  function comeBack() {
    for (const { seat, away, autoplay } of absentees(page)) {
      if (autoplay) session.act({ type: "autoplay", seat, on: false });
      if (away) session.act({ type: "return", seat });
    }
  }

  // Throw stays on show through the build-up of the timer's throw, which can outlast the pause
  // before its next. So a press that comes too late steps in.
  /** @param {MouseEvent} press */
  function throwDice({ detail: taps }) {
    if (session.isPersonal && absentees(page).some((row) => row.autoplay)) comeBack();
    else if (taps && reveal.isHandingOver) reveal.putOffHandOver();
    else if (!session.table.real_dice) hand.throw();
  }

  for (const id of ["#throw", "#tray"]) find(id).addEventListener("click", throwDice);
  onPress("#come-back", comeBack);

  return (table) => {
    const { turn, mayThrow, resting } = hand;
    const gone = absentees(page).length > 0;
    const ready = mayThrow && !reveal.isHandingOver;
    find("#come-back").hidden = !gone;
    find("#throw").hidden = gone || (table.real_dice && (Boolean(turn) || session.isHost));
    find("#throw").setAttribute("aria-disabled", String(!ready || resting));
    find("#throw").classList.toggle("ready", ready);
    find("#throw").classList.toggle("handing-over", reveal.isHandingOver && !resting);
    put(find("#throw"), label(page));
  };
}

/** Those for whom the button is "I'm back": all of a phone's, or whoever has the dice. */
function absentees(/** @type {Page} */ { session: { table, isHost, localPlayers }, hand }) {
  if (!isHost && localPlayers.every((row) => row.away || row.autoplay)) return localPlayers;
  return hand.turn ? [] : localPlayers.filter((row) => row.autoplay && table.awaits(row.seat));
}

/** @param {Page} page */
function label({ session, hand, reveal }) {
  if (hand.turn) return hand.label;
  const { now } = session.table;
  const next = reveal.moment && !reveal.moment.throws_left ? now.thrower : now.next;
  if (!next) return t("Waiting…");
  const [only, another] = session.localPlayers;
  if (!another && only?.seat === next.seat) return t("You’re next");
  return say("Next: {name}", { name: next.name });
}
