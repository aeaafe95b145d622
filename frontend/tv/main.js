// The TV: follows a table, and has the director put it on the screen, one scene at a time.

import "./main.css";
import { TableLink } from "../core/table-link.js";
import { followArrow } from "../ui/arrows.js";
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
import { Playing, tokenToPlay } from "./playing/playing.js";
import { offerSound } from "./speaker.js";
import { showTitle } from "./title.js";

/** @import { Shot } from "./director.js" */

const screen = find("#screen");
const code = screen.dataset.code || "";
const token = tokenToPlay(code);
const director = new Director({ draw, roll, land, open, playsHere });

/** @param {import("../core/types.js").Player} player */
function playsHere(player) {
  return playing !== null && playing.playsHere(player);
}

/** @param {Shot} directed */
function draw(directed) {
  const shot = playing ? playing.follow(directed) : directed;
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
  playing?.draw(shot);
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

const link = new TableLink(code, {
  token,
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
const playing = token ? new Playing(link, redraw) : null;

offerSound(find("#sound"));
addEventListener("keydown", followArrow);
keepAwake();
document.fonts.addEventListener("loadingdone", () => refitText(screen));
addEventListener("resize", () => refitText(screen));
