// The evening on the TV: the players a page at a time, the best teams, and the champion.

import "./tv.css";
import { number, tn } from "../../core/words.js";
import { step } from "../../tv/end/podium.js";
import { currentPage } from "../../tv/paging.js";
import { box, plate, token, write } from "../../tv/parts.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { teamTag } from "../teams/teams.js";
import { isPlayedOut, listGames, nextStep, whatComesNext } from "./programme.js";
import {
  championsHeadline,
  crowningTotal,
  meritHeading,
  meritWords,
  movementMark,
  pointsAGame,
  standingsHeading,
} from "./words.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Player, Rank } from "../../core/types.js" */

const ROWS = 15;
const ROOMY = 8;

/** These stay on once the evening has its champion. */
export const ACTS = {
  evening: showEvening,
  programme: showProgramme,
  "evening-teams": showEveningTeams,
};

/** @param {Table} table One whose host has ended the evening. */
export function showChampions(table) {
  const { podium, scoring } = table.evening;
  write("#outcome", championsHeadline(podium[0]));
  write("#decided", crowningTotal(table.evening));
  const champions = ranking(table).slice(0, podium[0].count);
  const steps = podium.map((each) => step(each, champions, meritWords(each.total, scoring)));
  steps[0].prepend(element("span", { class: "crown" }));
  put(find("#steps"), ...steps);
}

/** Newcomers come last. @param {Player} a @param {Player} b */
export function byRank(a, b) {
  const place = (/** @type {Player} */ { rank }) => (rank ? rank.place : Number.MAX_SAFE_INTEGER);
  return place(a) - place(b) || a.seat - b.seat;
}

/** Between games, those who have a place in the evening, best first. @param {Table} table */
const ranking = ({ rows }) => [...rows.values()].filter((row) => row.rank).sort(byRank);

/** @param {Table} table */
function showEvening(table) {
  const ranked = ranking(table);
  if (!ranked.length) return false;
  const { evening } = table;
  const unit = evening.scoring === "points" ? "" : ` · ${meritHeading(evening)}`;
  write("#evening-heading", standingsHeading(evening), unit);
  put(find("#evening-rows"), ...currentPage(ranked, ROWS).map(line));
  find("#evening").classList.toggle("roomy", ranked.length <= ROOMY);
  return true;
}

/** @param {Table} table */
function showProgramme({ evening: { programme, podium } }) {
  if (!programme || podium.length) return false;
  write("#programme-heading", whatComesNext(programme));
  listGames(find("#programme-games"), programme, true);
  return true;
}

/** @param {Table} table */
function showEveningTeams({ evening }) {
  const { teams } = evening;
  const lines = teams.map((team) =>
    element(
      "li",
      { class: team.place === 1 && "leads" },
      box("place", number(team.place)),
      box("name", teamTag(team)),
      box("average", pointsAGame(team.average, evening)),
    ),
  );
  put(find("#evening-team-rows"), ...lines);
  return teams.length > 0;
}

/**
 * What a guest's plate in the lobby stands between.
 * @param {Player} player
 */
export function withRank(player) {
  const { rank } = player;
  if (!rank) return [box("place", ""), plate(player)];
  const points = token(rank.merit);
  points.classList.toggle("thousands", rank.merit > 999);
  return [box("place", number(rank.place)), plate(player), points];
}

/** @param {Player} row */
function line(row) {
  const rank = /** @type {Rank} */ (row.rank);
  return element(
    "li",
    { class: rank.place === 1 && "leads" },
    box("place", number(rank.place)),
    movementMark(rank.up),
    plate(row),
    box("wins", rank.wins ? tn("{count} win", "{count} wins", rank.wins) : ""),
    token(rank.merit),
  );
}

/** @param {Table} table @returns {import("../../tv/features.js").WayOn | null} */
export function wayOn({ result, evening: { programme, podium } }) {
  if (!programme || !result || podium.length) return null;
  const type = isPlayedOut(programme) ? "crown" : "rematch";
  return { label: nextStep(programme), action: { type } };
}
