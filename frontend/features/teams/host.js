// The host's dialog of teams: deal them, name them, and hand one to a phone.

import { wholeNumber } from "../../core/digits.js";
import { t, tn } from "../../core/words.js";
import { report } from "../../play/notice.js";
import { whenPlayerOpens } from "../../play/players/player-dialog.js";
import { drawing, element } from "../../ui/dom.js";
import { button, drawList, put } from "../../ui/drawing.js";
import { find, onPress, onSubmit } from "../../ui/find.js";
import { COLOURS } from "../../ui/players.js";
import { handingOver } from "./handing-over.js";
import { hasTeams, teamsOf } from "./teams.js";

/** @import { Action } from "../../core/types.js" */

/** @type {import("../../play/types.js").View} */
function teamSetUpView({ session }) {
  const phone = handingOver(session);
  let disbanded = { name: "", seats: /** @type {number[]} */ ([]) };

  /** @param {Action} action */
  async function change(action) {
    const { answer, refusal } = await session.send(action);
    find("#team-problem").textContent = refusal?.message ?? "";
    find("#team-back").hidden = true;
    return answer !== null;
  }

  /** @param {string[]} names @param {string} done */
  async function dealAgain(names, done) {
    const before = session.table.players.map((row) => [row.seat, row.team?.name ?? null]);
    const act = () => session.act({ type: "list-teams", teams: Object.fromEntries(before) });
    if (await session.act({ type: "deal-teams", names }))
      report(done, { label: t("Put back"), act });
  }

  /** The way back is in the dialog, which would cover a notice. @param {number} colour */
  async function disbandOne(colour) {
    const team = teamsOf(session.table).find((each) => each.colour === colour);
    if (!team || !(await change({ type: "name-team", team: team.name }))) return;
    disbanded = { name: team.name, seats: team.players.map(({ seat }) => seat) };
    find("#team-back").hidden = false;
  }

  /** A new name leaves the line as it is, so that a tap which ends the typing is not lost. */
  function line(/** @type {{seat: number}} */ { seat: colour }) {
    const named = () => teamsOf(session.table).find((each) => each.colour === colour)?.name ?? "";
    const name = element("input", { dir: "auto", "aria-label": t("Name of the team") });
    /** @type {Promise<unknown>} */
    let renaming = Promise.resolve();
    name.addEventListener("change", () => {
      renaming = change({ type: "name-team", team: named(), name: name.value }).then(() => {
        name.value = named();
      });
    });
    const hand = () => renaming.then(() => phone.offer(colour, named()));
    const disband = () => renaming.then(() => disbandOne(colour));
    return [
      name,
      element("span", { class: "quiet small" }),
      button(
        `hand-${colour}`,
        hand,
        { class: "round", "data-needs-server": "" },
        drawing("icon-phone"),
      ),
      button(
        `disband-${colour}`,
        disband,
        { class: "round subtle", "data-once": 500 },
        drawing("icon-close"),
      ),
    ];
  }

  onSubmit("#first-deal", async () => {
    const length = wholeNumber(find("#team-count", HTMLInputElement).value);
    const names = Array.from({ length }, (_, index) => t("Team {number}", { number: index + 1 }));
    if (await change({ type: "deal-teams", names })) find("#team-name", HTMLInputElement).focus();
  });
  onSubmit("#team-form", async () => {
    if (await change({ type: "name-team", name: find("#team-name", HTMLInputElement).value }))
      find("#team-name", HTMLInputElement).value = "";
  });
  onPress("#team-back", async () => {
    const { name, seats } = disbanded;
    const teams = Object.fromEntries(seats.map((seat) => [seat, name]));
    if ((await change({ type: "name-team", name })) && seats.length)
      await change({ type: "list-teams", teams });
    find("#teams-dialog").querySelector("button")?.focus();
  });
  find("#teams-dialog").addEventListener("close", () => {
    find("#team-back").hidden = true;
  });
  onPress("#deal-again", () => {
    const names = teamsOf(session.table).map(({ name }) => name);
    dealAgain(names, t("The teams are dealt."));
  });
  onPress("#no-teams", () => dealAgain([], t("The teams are disbanded.")));

  return (table) => {
    const teams = hasTeams(table) ? teamsOf(table) : [];
    find("#first-deal").hidden = teams.length > 0;
    find("#team-tools").hidden = !teams.length;
    find("#print-teams").hidden = !teams.length;
    const colours = teams.map(({ colour }) => ({ seat: colour }));
    drawList(find("#team-list"), "li", colours, line).forEach((item, index) => {
      label(item, teams[index]);
    });
    phone.draw(table, teams);
  };
}

/** @param {HTMLElement} item @param {ReturnType<typeof teamsOf>[number]} team */
function label(item, { name, colour, players }) {
  const [input, size, hand, disband] = /** @type {HTMLInputElement[]} */ ([...item.children]);
  item.dataset.colour = String(colour % COLOURS);
  if (input !== document.activeElement) input.value = name;
  put(size, tn("{count} player", "{count} players", players.length));
  hand.title = t("Hand {team} to one phone", { team: name });
  disband.title = t("Disband {team}", { team: name });
  for (const each of [hand, disband]) each.setAttribute("aria-label", each.title);
}

/** One player's team, in that player's dialog. @type {import("../../play/types.js").View} */
function teamChoiceView({ session }) {
  const choice = find("#player-team", HTMLSelectElement);

  whenPlayerOpens((seat) => {
    const options = teamsOf(session.table).map(({ name }) => new Option(name, name));
    find("#player-team-choice").hidden = !options.length;
    choice.replaceChildren(new Option(t("No team"), ""), ...options);
    choice.value = session.row(seat).team?.name ?? "";
    choice.onchange = () => session.act({ type: "team", seat, team: choice.value || null });
  });
}

export const VIEWS = [teamSetUpView, teamChoiceView];
