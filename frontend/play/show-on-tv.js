// Show on TV: the steps that fit the device in hand, and the way to play on its own screen.

import { hostLinkToken, playingTvUrl } from "../browser/big-screen.js";
import { find } from "../ui/find.js";

/** @type {import("./types.js").View} */
export function showOnTvView({ session }) {
  const device = deviceInHand();
  for (const steps of find("#tv-dialog").querySelectorAll("[data-device]"))
    steps.toggleAttribute("hidden", steps.getAttribute("data-device") !== device);

  return () => {
    const mayPlay = session.isHost && (session.localPlayers.length > 0 || session.table.real_dice);
    for (const link of document.querySelectorAll("[data-plays-here]")) {
      link.toggleAttribute("hidden", !mayPlay);
      link.setAttribute("href", playingTvUrl(session.code, hostLinkToken()));
    }
    find("#open-tv").classList.toggle("primary", !mayPlay);
  };
}

function deviceInHand() {
  const { userAgent, maxTouchPoints } = navigator;
  if (userAgent.includes("Android")) return "android";
  // An iPad calls itself a Macintosh, but no Macintosh has a touch screen.
  if (/iPhone|iPad|Macintosh/.test(userAgent) && maxTouchPoints > 0) return "apple";
  return matchMedia("(pointer: coarse)").matches ? "android" : "computer";
}
