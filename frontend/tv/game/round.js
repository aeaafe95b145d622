// The round: its target in a ring of lights, the row of all rounds, and the card that opens it.

import { targetWord, worth } from "../../core/wording/rules.js";
import { number, percent, t, tn } from "../../core/words.js";
import { element } from "../../ui/dom.js";
import { put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { track } from "../../ui/track.js";
import { write } from "../parts.js";

/** @import { Table } from "../../core/table.js" */
/** @import { Shot } from "../director.js" */

/** @param {Shot} shot */
export function showRound({ table, round: onShow, phase }) {
  const round = onShow || 1;
  const { target, chance } = table.roundRules(round);
  // Translators: {chance} is a percentage.
  const likelihood = t("{chance} chance", { chance: percent(chance) });
  const odds = [worth(table, round), !table.lesson.hides_chances && likelihood]
    .filter(Boolean)
    .join(" · ");
  find("#stage").classList.toggle("last", round >= table.rules.rounds.length);
  write("#round", title(table, round));
  write("#odds", odds);
  write("#target-word", targetWord(table));
  put(find("#target"), element("b", {}, number(target)));
  put(find("#track"), track(table, round));
  if (phase !== "opening") return;
  write(
    "#opening-title",
    round === table.rules.rounds.length ? t("Last round!") : title(table, round),
  );
  put(find("#opening-target"), number(target));
  write("#opening-odds", odds);
  write("#last-round", lookBack(table));
}

/**
 * @param {Table} table
 * @param {number} round
 */
function title({ rules }, round) {
  const playoff = round - rules.rounds.length;
  if (playoff === 1) return t("Playoff!");
  if (playoff > 1) return t("Playoff, round {number}", { number: playoff });
  return t("Round {number} of {rounds}", { number: round, rounds: rules.rounds.length });
}

/** @param {Table} table */
function lookBack(table) {
  const report = table.show.last_round;
  if (table.status === "playoff") {
    return tn("{count} is still in", "{count} are still in", table.now.contenders);
  }
  if (!report) return "";
  const leader = report.leader && table.rows.get(report.leader);
  const { target } = table.roundRules(report.round);
  if (leader) return say("{name} is the new leader!", { name: leader.name });
  if (!report.hits) return t("Nobody hit {target}", { target });
  return tn("{count} player hit {target}", "{count} players hit {target}", report.hits, { target });
}
