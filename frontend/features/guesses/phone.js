// Guesses on a phone: the question, how its player's guess stands, and the best guesser.

import "./phone.css";
import "../../ui/answers.css";
import { t, tn } from "../../core/words.js";
import { burst } from "../../ui/celebration.js";
import { element } from "../../ui/dom.js";
import { button, put } from "../../ui/drawing.js";
import { find } from "../../ui/find.js";
import { say } from "../../ui/say.js";
import { play as sound } from "../../ui/sound.js";
import { rest } from "../../ui/taps.js";
import { FLIGHT_MS } from "../show/build-ups.js";
import { pickingOnShow } from "./on-show.js";
import { OwnGuesses } from "./own-guesses.js";
import { holds, isPassed, isSame, rangeLabel, starCount } from "./ranges.js";
import { bestGuesserWords, questionWords } from "./words.js";

/** @import { Table } from "../../core/table.js" */
/** @import { GuessesView, Player, RangeView, RoundQuestion } from "../../core/types.js" */
/** @import { Page, View } from "../../play/types.js" */
/** @import { OnShow } from "./on-show.js" */

/** @type {View} */
function guessesView(page) {
  const own = new OwnGuesses(page);
  const [drawQuestion, drawStanding] = [asking(page, own), following(page, own)];
  return (table) => {
    const { isPersonal, localPlayers } = page.session;
    // A phone that several share has one guess, which is its first player's.
    const guesser = table.guesses.on && isPersonal ? localPlayers[0] : undefined;
    if (guesser) own.follow(table, guesser.seat);
    drawQuestion(table, guesser);
    drawStanding(table, guesser);
    drawBestGuesser(table, guesser);
    find("#guesses-choice").hidden = table.occasion.kind !== "party";
  };
}

/** @param {Page} page @param {OwnGuesses} own */
function asking({ hand }, own) {
  const [panel, group] = [find("#guess"), find("#guess-answers")];
  /** @type {RoundQuestion | undefined} */
  let asked;

  /** @param {RoundQuestion} question */
  function drawButtons({ round, ranges }) {
    // A button may be kept from one question to the next, so it knows only its index.
    const buttons = ranges.map((range, index) =>
      button(`guess-${index}`, () => choose(index), {}, rangeLabel(range), starCount(range.stars)),
    );
    put(group, buttons);
    ranges.forEach((range, index) => {
      group.children[index].setAttribute("aria-pressed", String(isSame(range, own.about(round))));
    });
  }

  /** The page holds still while dice tumble, but a press must show at once. @param {number} index */
  function choose(index) {
    if (!asked) return;
    const { least, most } = asked.ranges[index];
    if (isSame({ least, most }, own.about(asked.round))) return;
    sound("pick");
    own.make(asked.round, { least, most });
    drawButtons(asked);
  }

  return (/** @type {Table} */ table, /** @type {Player | undefined} */ guesser) => {
    // Those who throw all at once may never wait, so they are asked beside their Throw.
    const besideThrow = table.order === "together" && !table.real_dice;
    const isAway = guesser?.away || guesser?.autoplay;
    const isFree = table.status === "lobby" || !(isAway || (hand.turn && !besideThrow));
    const before = asked;
    asked = guesser && isFree ? nextQuestion(table) : undefined;
    const place = find(table.status === "lobby" ? "#start" : "#throw");
    if (panel.previousElementSibling !== place) place.after(panel);
    panel.hidden = !asked;
    find("#stage").dataset.question = !asked ? "none" : hand.turn ? "beside" : "instead";
    if (!asked) return;

    put(find("#guess-question"), questionWords(table, asked.round));
    drawButtons(asked);
    if (before && before.round !== asked.round) for (const each of group.children) rest(each);
  };
}

/**
 * The question of the table's round is open until its first throw. It is shown only where that
 * leaves time to answer, and where nobody can have seen the dice.
 * @param {Table} table
 */
function nextQuestion({ guesses: { open }, order, real_dice, round }) {
  const isHurried = order === "together" || real_dice;
  return open.find((question) => !isHurried || question.round !== round);
}

/** @param {Page} page @param {OwnGuesses} own */
function following({ redraw }, own) {
  const pick = pickingOnShow(redraw);
  const afterTheTv = delaying(redraw);
  const strip = find("#guess-standing");
  /** The last round whose result was shown. @type {number | null} */
  let cheered = null;

  return (/** @type {Table} */ table, /** @type {Player | undefined} */ guesser) => {
    const { guesses, stars, now } = afterTheTv(table, guesser?.stars ?? 0);
    const onShow = pick(guesses, now);
    const guess = onShow?.ranges.find((range) => isSame(range, own.about(onShow.round)));
    const isInPlay = table.status === "playing" && (guesses.open.length > 0 || stars > 0);
    strip.hidden = !guesser || !(isInPlay || guess);
    find("#stage").classList.toggle("guessing", !strip.hidden);
    const state = onShow && guess ? stateOf(onShow, guess) : "";
    strip.dataset.state = state;
    put(find("#guess-news"), onShow && guess ? news(table, onShow, guess) : hint());
    put(find("#own-stars"), starCount(stars));
    const revealed = guesses.revealed?.round ?? 0;
    if (state === "right" && cheered !== null && revealed > cheered) burst(find("#own-stars"));
    cheered = revealed;
  };
}

/**
 * The TV's dice fly for longer than a phone's. So the guesses and the stars that this gives are
 * those of a moment ago.
 * @param {() => void} redraw
 */
function delaying(redraw) {
  /** @typedef {{table: Table, guesses: GuessesView, now: Table["now"], stars: number}} Told */
  /** @type {Told | undefined} */
  let latest;
  /** @type {Told} */
  let told;

  return (/** @type {Table} */ table, /** @type {number} */ stars) => {
    const news = { table, guesses: table.guesses, now: table.now, stars };
    if (latest?.table !== table) told = news;
    else if (latest.guesses !== news.guesses || latest.stars !== stars) {
      setTimeout(() => {
        if (told.table === table) told = news;
        redraw();
      }, FLIGHT_MS);
    }
    latest = news;
    return told;
  };
}

/** @param {OnShow} onShow @param {RangeView} guess */
function stateOf({ hits, isOver }, guess) {
  if (holds(guess, hits)) return isOver ? "right" : "holds";
  return isOver || isPassed(guess, hits) ? "wrong" : "short";
}

const hint = () => element("span", {}, t("A right guess earns stars."));

/** @param {Table} table @param {OnShow} onShow @param {RangeView} guess */
function news(table, { round, hits, isOver }, guess) {
  const { target } = table.roundRules(round);
  const verdict =
    isOver && holds(guess, hits)
      ? [t("You guessed right!"), " ", starCount(guess.stars)]
      : [say("Your guess: {range}", { range: rangeLabel(guess) })];
  const inAll = hits
    ? tn("{count} player hit {target}", "{count} players hit {target}", hits, { target })
    : t("Nobody hit {target}", { target });
  // Translators: So many players have hit in the round that is being played.
  const soFar = tn("{count} hit so far", "{count} hits so far", hits);
  return [
    element("span", { class: "own-guess" }, ...verdict),
    " ",
    element("span", { class: "count" }, isOver ? inAll : soFar),
  ];
}

/** @param {Table} table @param {Player | undefined} guesser */
function drawBestGuesser({ guesses: { guessers } }, guesser) {
  find("#best-guesser").hidden = !guessers;
  if (!guessers) return;
  const [best, stars] = [guessers.leaders[0].stars, guesser?.stars ?? 0];
  const own = say("Your guesses: {stars}", { stars: starCount(stars) });
  put(find("#best-guesser"), [
    element("b", {}, bestGuesserWords(guessers), " ", starCount(best)),
    ...(stars && stars < best ? [" ", own] : []),
  ]);
}

export const VIEWS = [guessesView];
