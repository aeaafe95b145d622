// The first page by remote. A screen that is worked with arrows, and never with Tab or a pointer,
// is a TV, so the games that it starts are played as the TV's show.

import { becomeTv } from "../browser/big-screen.js";
import { followArrow } from "../ui/arrows.js";
import { find, onPress } from "../ui/find.js";

export function followRemote() {
  let mayBeRemote = true;
  let hasSteered = false;

  addEventListener("pointerdown", () => {
    mayBeRemote = false;
    document.body.classList.remove("by-remote");
  });
  addEventListener("keydown", (press) => {
    if (press.key === "Tab") mayBeRemote = false;
    if (!mayBeRemote) return;
    followArrow(press);
    hasSteered ||= press.key.startsWith("Arrow") && press.defaultPrevented;
    document.body.classList.toggle("by-remote", hasSteered);
    // The first arrow goes to "This is the TV", which the edition with no server does not have.
    if (press.defaultPrevented && document.activeElement === document.body) find("#start").focus();
    if (hasSteered && press.key === "Enter") becomeTv();
  });
  onPress("#play-here", () => {
    becomeTv();
    find("#start").click();
  });
}
