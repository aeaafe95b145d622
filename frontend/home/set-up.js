// The card on which a table is set up, and the ways to open it: on this device, for a party, a
// class or a room, or against the computer.

import {
  draftSeats,
  isNamed,
  keepDraftSeats,
  keepLastSeats,
  lastSeats,
} from "../browser/line-up.js";
import { Refusal } from "../core/api.js";
import { startLesson } from "../features/lesson/start.js";
import { withDefaults } from "../features/occasion/defaults.js";
import { fill } from "../ui/dom.js";
import { find, onPress, onSubmit } from "../ui/find.js";
import { isCrowd } from "../ui/players.js";
import { say, sayCount, sayList } from "../ui/say.js";
import { attempt } from "./attempt.js";
import { offerClassList } from "./class-list.js";
import { Names } from "./names.js";
import { enter, openTable } from "./open-table.js";
import * as options from "./options.js";

/** @import { Seat } from "../browser/line-up.js" */
/** @import { Occasion } from "../features/occasion/defaults.js" */

const NAMES_IN_AN_OFFER = 3;
const WORTH_CLEARING = 5;

const emptySeats = () => [{ name: "" }, { name: "" }];
/** @param {Seat[]} seats */
const isClass = (seats) => seats.some((seat) => seat.pupil);

/** Gives the way to bring the card back to what this browser has kept. */
export function offerSetUp() {
  const names = new Names(find("#names"), changed);
  /** What was last cleared, until something else is typed. @type {Seat[]} */
  let cleared = [];

  function changed() {
    keepDraftSeats(names.seats);
    suggest();
  }

  const offered = () => (cleared.length ? cleared : lastSeats());

  function suggest() {
    const named = names.seats.filter(isNamed).length;
    find("#crowd").hidden =
      !isCrowd(names.seats.length, options.chooser.hasRerolls()) ||
      options.chosenTerms().order === "together" ||
      isClass(names.seats);
    find("#start-lesson").hidden = !isClass(names.seats);
    find("#clear-names").hidden = named < WORTH_CLEARING;
    find("#same-again").hidden = named > 0 || offered().length === 0;
    if (!find("#same-again").hidden) fill(find("#same-again").lastElementChild, offerOf(offered()));
  }

  /** @param {Seat[]} seats */
  function replace(seats) {
    cleared = seats.some(isNamed) ? [] : names.seats.filter(isNamed);
    names.show(seats);
    changed();
    find("#start").focus();
  }

  function restore() {
    options.restoreOptions();
    names.show(draftSeats() || emptySeats());
    suggest();
  }

  const players = () => names.seats.length + options.chosenBots().length;

  options.offerOptions(players, suggest);
  offerClassList(find("#names"), (pupils) => {
    names.seatClass(pupils);
    find("#start").focus();
  });
  onPress("#same-again", () => replace(offered()));
  onPress("#clear-names", () => replace(emptySeats()));
  onPress("#go-together", () => {
    options.chooseOrder("together");
    find("#start").focus();
  });
  offerWaysToPlay(names);
  restore();
  options.offerEditor(players);
  return restore;
}

/** @param {Seat[]} seats */
function offerOf(seats) {
  const first = seats.slice(0, NAMES_IN_AN_OFFER).map((seat) => seat.name);
  if (seats.length === first.length) return say("Same again: {names}", { names: sayList(first) });
  return sayCount(
    "Same again: {name} and {count} more",
    "Same again: {name} and {count} more",
    seats.length - 1,
    { name: first[0] },
  );
}

/** @param {Names} names */
function offerWaysToPlay(names) {
  const duel = find("#duel", HTMLButtonElement);
  const problem = find("#set-up-problem");
  const named = () => names.seats.filter(isNamed);

  /** @param {Occasion} occasion @param {boolean} start */
  function planFor(occasion, start) {
    const terms = withDefaults(occasion, options.chosenTerms(), options.chooser.turnSeconds());
    return { terms, bots: options.chosenBots(), start };
  }

  /** @param {string} selector @param {() => Occasion} occasion */
  function offerLobby(selector, occasion) {
    onPress(selector, () => {
      attempt(find(selector), problem, () => play(names, named(), planFor(occasion(), false)));
    });
  }

  onSubmit("#set-up", () => {
    const isRoom = options.chosenTerms().real_dice && names.seats.some((seat) => seat.team);
    const plan = planFor(isRoom ? "room" : isClass(names.seats) ? "class" : "device", true);
    attempt(find("#start"), problem, () => play(names, names.seats, plan));
  });
  offerLobby("#party", () => {
    if (options.chosenTerms().real_dice) return "room";
    return isClass(names.seats) ? "class" : "party";
  });
  offerLobby("#for-class", () => "class");
  offerLobby("#for-room", () => "room");
  onPress("#start-lesson", () => {
    const pupils = named().map((seat) => names.nameOf(seat));
    const realDice = options.chosenTerms().real_dice;
    attempt(find("#start-lesson"), problem, () => startLesson(pupils, realDice));
  });
  duel.addEventListener("click", () => {
    const bots = Array.from(new Set([...options.chosenBots(), "perfect"]));
    // Real dice may be left over from the last game, and this button promises a game on the screen.
    const chosen = Object.assign(options.chosenTerms(duel.value), { real_dice: false });
    const plan = { terms: withDefaults("device", chosen, 0), bots, start: true };
    const seats = named().length ? named() : names.seats.slice(0, 1);
    attempt(duel, find("#duel-problem"), () => play(names, seats, plan));
  });
}

/**
 * @param {Names} names
 * @param {Seat[]} seats
 * @param {{terms: ReturnType<typeof options.chosenTerms> & {settings: object}, bots: string[], start: boolean}} plan
 */
async function play(names, seats, { terms, bots, start }) {
  const players = seats.map((seat) => names.nameOf(seat));
  try {
    const { code, token } = await openTable({ players, ...terms }, bots, start, seats);
    if (seats.some(isNamed)) keepLastSeats(code, seats.filter(isNamed));
    keepDraftSeats(null);
    options.spendSeed();
    await enter(code, token);
  } catch (refusal) {
    if (!(refusal instanceof Refusal && refusal.params.player)) throw refusal;
    const { player, reason } = refusal.params;
    names.blame(seats[Number(player) - 1], String(reason || refusal.message));
  }
}
