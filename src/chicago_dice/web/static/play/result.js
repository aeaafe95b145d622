// The end: the winners and their moment, the top places, the wins so far, and the rematch.

import { shower } from "../shared/celebration.js";
import { byId, element } from "../shared/dom.js";
import { avatar, nameplate } from "../shared/seats.js";
import { play } from "../shared/sound.js";
import { say, sayText } from "../shared/words.js";
import { drawList, drawOnce } from "./drawing.js";
import { leaders, placeOf, playerCount, winners } from "./summary.js";

const WINNERS_NAMED = 4;
const PLACES_SHOWN = 3;
const conjunction = new Intl.ListFormat(document.documentElement.lang);

export function resultView({ session, hand, reveal }) {
  let wasRunning = false;

  byId("rematch").addEventListener("click", () => hand.send({ type: "rematch" }));

  return (table) => {
    const shown = table.status === "finished" && !reveal.lingering;
    byId("result").hidden = !shown;
    byId("rematch").setAttribute("aria-disabled", hand.resting);
    drawWins(table);
    if (shown) {
      drawWinners(table);
      drawOwnResult(session);
    }
    if (shown && wasRunning) celebrate();
    wasRunning = !byId("stage").hidden;
  };
}

function celebrate() {
  byId("winners").focus({ preventScroll: true });
  scrollTo(0, 0);
  play("win");
  shower();
}

function drawWinners(table) {
  const { named, count } = winners(table);
  const few = named.slice(0, count > WINNERS_NAMED ? WINNERS_NAMED - 1 : WINNERS_NAMED);
  drawList(byId("winner-portraits"), "p", few, ({ seat }) => avatar(seat));
  drawOnce(byId("winners"), [few, count], () => {
    if (!count) return say("nobody-wins");
    const names = few.map((winner) => winner.name);
    if (count > few.length) names.push(sayText("others", { count: count - few.length }));
    return say(count > 1 ? "share" : "wins", { names: listOf(names) });
  });
  drawOnce(byId("winning-total"), [few[0]?.total], () =>
    count ? say("with-points", { count: few[0].total }) : [],
  );

  const runnersUp = leaders(table)
    .filter((row) => count < PLACES_SHOWN && !named.some((winner) => winner.seat === row.seat))
    .slice(0, PLACES_SHOWN - count)
    .map((row) => ({ ...row, place: placeOf(table, row) }));
  drawList(byId("podium"), "li", runnersUp, (row) => [
    element("span", { class: "quiet" }, row.place),
    nameplate(row),
    element("b", {}, row.total),
  ]);
}

function listOf(names) {
  const parts = conjunction.formatToParts(names);
  return element(
    "span",
    {},
    ...parts.map(({ type, value }) => (type === "element" ? element("bdi", {}, value) : value)),
  );
}

function drawOwnResult({ table, localPlayers }) {
  const count = playerCount(table);
  const own = localPlayers.length === 1 && count > 1 ? localPlayers[0] : null;
  byId("own-result").hidden = !own;
  if (!own) return;
  const key = table.winners.includes(own.seat)
    ? "you-won"
    : own.total
      ? "you-came"
      : "you-scored-nothing";
  drawOnce(byId("own-result"), [key, { place: placeOf(table, own), count }], (said) =>
    say(...said),
  );
}

function drawWins({ game, stage }) {
  byId("wins").hidden = game < 2 || !stage.wins.length;
  drawList(byId("win-list"), "li", stage.wins, (row) => [
    nameplate(row),
    element("b", {}, say("win-count", { count: row.wins })),
  ]);
}
