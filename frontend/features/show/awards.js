// An award in words, for the TV and for the phone of whoever has it.

import { t, tn } from "../../core/words.js";

/**
 * `title` is the award's name, and `feat` what earned it. Only the `best` is called the most.
 * @param {import("../../core/types.js").Award} award
 * @returns {{title: string, feat: string}}
 */
export function awardWords({ kind, value, target = 0, best }) {
  const nearMisses = tn("{count} throw was one off", "{count} throws were one off", value);
  const [title, feat] = {
    comeback: [
      best ? t("Biggest comeback") : t("A comeback"),
      tn("Made up {count} point", "Made up {count} points", value),
    ],
    rarest_hit: [
      best ? t("Rarest hit") : t("A fine hit"),
      t("Hit {target}, a 1 in {number} shot", { target, number: value }),
    ],
    near_misses: [best ? t("Most near misses") : t("So close"), nearMisses],
    // Translators: An award for bad luck.
    unluckiest: [t("Deserved better"), nearMisses],
    run: [
      best ? t("Hottest streak") : t("On a roll"),
      tn("{count} hit in a row", "{count} hits in a row", value),
    ],
    too_early: [
      // Translators: An award for sums that would have hit in the next round.
      t("Ahead of their time"),
      tn("{count} hit came a round early", "{count} hits came a round early", value),
    ],
    front_runner: [
      best ? t("Longest in the lead") : t("Front runner"),
      tn("In front for {count} round", "In front for {count} rounds", value),
    ],
    doubles: [t("Seeing double"), tn("Threw {count} double", "Threw {count} doubles", value)],
    hits: [best ? t("Most hits") : t("On target"), tn("{count} hit", "{count} hits", value)],
    sixes: [t("High roller"), tn("Threw {count} six", "Threw {count} sixes", value)],
    // Translators: An award for throwing ones, which dice players call snake eyes.
    ones: [t("Snake charmer"), tn("Threw {count} one", "Threw {count} ones", value)],
    // Translators: An award for hitting nothing. Its “Dodged {count} targets” is a kind joke.
    zero: [t("The zero club"), tn("Dodged {count} target", "Dodged {count} targets", value)],
  }[kind];
  return { title, feat };
}
