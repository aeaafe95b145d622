// The host's hand in the evening: its title, its games, and its end.

import { sentences, t, tn } from "../../core/words.js";
import { put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { rest } from "../../ui/taps.js";
import { isPlayedOut, nextStep } from "./programme.js";

// A button can come up under the finger that ended the game, or the evening.
const APPLAUSE_MS = 1500;

/** @type {import("../../play/types.js").View} */
function eveningHostView({ session }) {
  const title = find("#title", HTMLInputElement);
  let shown = "";

  onPress("#crown", () => crown(session));
  onPress("#call-off", () => session.act({ type: "call-off" }));
  onPress("#count-again", () =>
    session.act({ type: "strike", number: session.table.game, struck: false }),
  );
  onPress("#play-on", async () => {
    if (await session.act({ type: "crown", on: false })) find("#crown").focus();
  });
  title.addEventListener("change", async () => {
    const same = title.value.trim() === session.table.settings.title;
    const outcome = same ? null : await session.send({ type: "configure", title: title.value });
    find("#title-problem").textContent = outcome?.refusal?.message ?? "";
  });

  return ({ evening, settings }) => {
    find("#crown").hidden = evening.podium.length > 0 || evening.games < 2;
    if (settings.title !== shown) title.value = settings.title;
    shown = settings.title;
  };
}

/** @type {import("../../play/types.js").View} */
function programmeHostView({ session, redraw }) {
  const choice = find("#ready-made", HTMLInputElement);
  let choosing = 0;
  let wasOffered = true;

  choice.addEventListener("change", async () => {
    choosing += 1;
    await session.act({ type: "programme", on: choice.checked });
    choosing -= 1;
    redraw();
  });
  onPress("#next-game", () => {
    const { programme } = session.table.evening;
    if (programme && isPlayedOut(programme)) crown(session);
    else session.act({ type: "rematch" });
  });

  return ({ evening: { programme, minutes } }) => {
    if (!choosing) choice.checked = Boolean(programme);
    const length = tn("About {count} minute in all.", "About {count} minutes in all.", minutes);
    const promise = t("Three short games, and a champion at the end.");
    put(find("#programme-length"), sentences([promise, minutes ? length : ""]));
    const isOffered = !find("#result").hidden;
    if (isOffered && !wasOffered) rest(find("#next-game"), APPLAUSE_MS);
    wasOffered = isOffered;
    if (programme) put(find("#next-game"), nextStep(programme));
  };
}

/** @param {import("../../play/session.js").Session} session */
function crown(session) {
  rest(find("#play-on"), APPLAUSE_MS);
  session.act({ type: "crown" });
}

export const VIEWS = [eveningHostView, programmeHostView];
