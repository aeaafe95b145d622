// Real dice, for a crowd: tap those who hit, and the rest missed.

import { t, tn } from "../../core/words.js";
import {
  drawAwaited,
  heading,
  keptPlayers,
  mayEnterForAll,
  tallyTeam,
  withHeadings,
} from "../../features/teams/tally.js";
import { byTeam, hasTeams } from "../../features/teams/teams.js";
import { drawing, element } from "../../ui/dom.js";
import { button, drawList, put } from "../../ui/drawing.js";
import { find, onPress } from "../../ui/find.js";
import { nameplate } from "../../ui/players.js";
import { play } from "../../ui/sound.js";
import { finder, seatsMatching } from "../players/finder.js";
import { setTicks, ticksOf } from "./ticks.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player } from "../../core/types.js" */

const CROWD = 7;
const PAGE = 40;
// The next round's button is the same one. Nobody throws a round in less than this.
const ROUND_MS = 1000;

/** @type {import("../types.js").View} */
export function tallyView(page) {
  const { session, hand, redraw } = page;
  const onePage = finder({ search: "#find-hitter", more: "#more-hitters" }, PAGE, page);
  /** @type {boolean | null} */
  let preferred = null;
  let round = 0;
  let resting = false;
  let timer = 0;
  /** @type {Player[]} */
  let listed = [];
  /** The latest name that was typed, until the server has found it and it is ticked. */
  let ticking = Promise.resolve();

  /** @param {number} seat */
  function toggle(seat) {
    const ticks = ticksOf(session.table, round);
    if (!ticks.delete(seat)) ticks.add(seat);
    setTicks(session.table, round, ticks);
    play("pick");
    wake();
  }

  function wake() {
    clearTimeout(timer);
    resting = false;
    redraw();
  }

  /** The ticks that still count: a phone may have entered its own turn since. */
  function hits() {
    const ticks = ticksOf(session.table, round);
    return scoredHere()
      .filter((row) => row.owes && ticks.has(row.seat))
      .map((row) => row.seat);
  }

  const scoredHere = () => (session.isHost ? session.table.players : keptPlayers(session));

  const isIdle = () => resting || !mayEnter();

  const mayEnter = () =>
    session.isHost
      ? session.table.host?.may.includes("tally")
      : keptPlayers(session).some((row) => row.owes);

  /** @param {string} name */
  async function tickByName(name) {
    const seats = new Set(await seatsMatching(session, name));
    const found = listed.filter(({ seat }) => seats.has(seat));
    if (found.length === 1 && found[0].owes) toggle(found[0].seat);
  }

  async function enterRound() {
    const { table, isHost } = session;
    const entered = round;
    await ticking;
    if (isIdle() || (isHost && !(await mayEnterForAll(session)))) return;
    // The round may have been entered meanwhile, by the last team or by a second tap.
    if (round !== entered || resting) return;
    resting = true;
    redraw();
    // A team's phone keeps its ticks, which are there again if the host undoes its round.
    if (!isHost) await tallyTeam(session, round, hits());
    else if (await session.act({ type: "tally", round, hits: hits() }))
      setTicks(table, entered, []);
    if (resting) timer = setTimeout(wake, ROUND_MS);
  }

  /** Everyone keeps their place in the list, whether or not there is anything left to tick. */
  function chip(/** @type {Player & {ticked: boolean, note: string}} */ row) {
    const { seat, note } = row;
    const key = `tick-${seat}`;
    if (!note) {
      const state = { "aria-pressed": String(row.ticked) };
      return button(key, () => toggle(seat), state, nameplate(row), drawing("icon-check"));
    }
    const catchUp = () => {
      hand.choose(seat);
      redraw();
    };
    const tag = element("span", { class: "tag" }, note);
    return button(key, catchUp, { disabled: !row.behind }, nameplate(row), tag);
  }

  onPress("#rest-missed", enterRound);
  onPress("#switch-entry", () => {
    preferred = Boolean(find("#tally").hidden);
    hand.letGo();
    redraw();
  });
  find("#find-hitter", HTMLInputElement).addEventListener("keydown", ({ key }) => {
    if (key !== "Enter") return;
    const field = find("#find-hitter", HTMLInputElement);
    field.select();
    ticking = tickByName(field.value);
  });

  return (table) => {
    const { order, now, standings } = table;
    const keepsScore = session.isHost || keptPlayers(session).length > 0;
    const hasRound = table.running && order !== "straight" && !now.overtime && !now.held;
    const possible = keepsScore && hasRound;
    if (round !== table.round) {
      round = table.round ?? 0;
      find("#tally-scroller").scrollTop = 0;
      find("#find-hitter", HTMLInputElement).value = "";
    }
    const ticked = new Set(hits());
    const byDefault = order === "together" || standings.count >= CROWD;
    if (ticked.size) preferred ??= true;
    const shown =
      possible &&
      (table.turns.size > 0 || !session.isHost) &&
      !hand.isChosen &&
      (preferred ?? byDefault);
    find("#switch-entry").hidden = !possible || standings.count < 2;
    put(find("#switch-entry"), shown ? t("One by one") : t("Whole round"));
    find("#stage").classList.toggle("tallying", shown);
    find("#tally").hidden = !shown;
    if (!shown) return;

    const people = scoredHere().filter(
      (row) => !row.bot && (table.status === "playing" || Boolean(row.contender)),
    );
    listed = hasTeams(table) ? byTeam(people) : people;
    const chips = onePage(listed).map((row) => {
      return { ...row, scores: [], ticked: ticked.has(row.seat), note: noteOn(table, row, round) };
    });
    const lines = hasTeams(table) ? withHeadings(chips) : chips;
    drawList(find("#tally-list"), "li", lines, (line) =>
      "note" in line ? chip(line) : heading(line.team),
    );
    const count = tn("{count} ticked", "{count} ticked", ticked.size);
    put(find("#tick-count"), ticked.size ? count : "");
    const everyone = ticked.size > 0 && people.every((row) => !row.owes || ticked.has(row.seat));
    const next = everyone ? t("Everyone hit") : t("The rest missed");
    put(find("#rest-missed"), session.isHost || mayEnter() ? next : t("Waiting for the others"));
    find("#rest-missed").setAttribute("aria-disabled", String(isIdle()));
    drawAwaited(table, session.isHost || !mayEnter());
  };
}

/** Why a player cannot be ticked, if so. @param {Table} table @param {Player} row @param {number} round */
function noteOn(table, row, round) {
  if (row.owes) return "";
  if (row.behind) return t("catching up");
  const hit = table.status === "playoff" ? row.playoff === "hit" : row.scores[round - 1];
  if (hit) return t("hit");
  return row.away ? t("away") : t("missed");
}
