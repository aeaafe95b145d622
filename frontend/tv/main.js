// The TV: follows a table, and has the director put it on the screen, one scene at a time.

import "./main.css";
import { TableLink } from "../core/table-link.js";
import { keepAwake } from "../ui/awake.js";
import { showConnection } from "../ui/connection-notice.js";
import { find } from "../ui/find.js";
import { fitText, refitText } from "../ui/fit.js";
import { Director } from "./director.js";
import { leaveFinale, showFinale, suspense } from "./end/finale.js";
import { FEATURES } from "./features.js";
import { land, open, roll, showGame } from "./game/game.js";
import { doubtAddress, showInvitation } from "./invitation.js";
import { showLobby } from "./lobby.js";
import { startPaging } from "./paging.js";
import { followRemote } from "./remote.js";
import { offerSound } from "./speaker.js";
import { showTitle } from "./title.js";

/** @import { Shot } from "./director.js" */

const screen = find("#screen");
const director = new Director({ draw, roll, land, open });

/** @param {Shot} shot */
function draw(shot) {
  const { table } = shot;
  const before = screen.dataset.scene;
  const crowning = table.evening.podium.length > 0;
  const crownedNow = crowning && before !== "connecting" && !screen.classList.contains("crowning");
  const scene = table.status === "lobby" && !crowning ? "lobby" : shot.round ? "game" : "end";
  if (scene !== before || crowning !== screen.classList.contains("crowning")) enter(scene);
  screen.classList.toggle("crowning", crowning);
  screen.dataset.version = String(table.version);
  showTitle(table, redraw);
  showInvitation(table, redraw);
  if (scene === "lobby") showLobby(table);
  if (scene === "game") showGame(shot);
  if (scene === "end") showFinale(table, before === "game" || crownedNow, redraw);
  for (const feature of FEATURES) feature.draw?.(shot);
  if (scene === before) fitText(screen);
  else refitText(screen);
}

/** @param {string} scene */
function enter(scene) {
  leaveFinale();
  startPaging(redraw);
  screen.dataset.scene = scene;
}

function redraw() {
  director.redraw();
}

new TableLink(screen.dataset.code || "", {
  isTv: true,
  onChange(table, news) {
    suspense.take(table, news);
    director.take(table, news);
  },
  onSignal(signal, version) {
    for (const feature of FEATURES) feature.hear?.(signal, version);
  },
  onState(state) {
    showConnection(find("#offline"), state);
    screen.classList.toggle("offline", state !== "live");
    if (state === "live") doubtAddress();
  },
  onEnd(reason) {
    director.stop();
    enter(reason);
    find("#offline").hidden = true;
    find(`#${reason}`).focus();
  },
});

offerSound(find("#sound"));
followRemote(find("#sound"));
keepAwake();
document.fonts.addEventListener("loadingdone", () => refitText(screen));
addEventListener("resize", () => refitText(screen));
