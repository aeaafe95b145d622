// The page's language, where it is not the one that its reader wants.

import { platform } from "../core/platform.js";
import { t } from "../core/words.js";
import { showProblem } from "./notice.js";
import { isOutdated } from "./updates.js";

const asked = () => new URLSearchParams(location.search).get("lang") || "";

/** The first of these wishes that the page offers, unless it is in that one. @param {string[]} wishes */
function otherLanguage(wishes) {
  const offered = Array.from(document.querySelectorAll(".languages a"), (link) =>
    link.getAttribute("hreflang"),
  );
  const tags = wishes.map((wish) => wish.split("-")[0].toLowerCase());
  const tag = tags.find((each) => offered.includes(each));
  return tag === platform.language ? undefined : tag;
}

/**
 * On a first visit the page comes from a host that only hands out files, so this goes on to the
 * file in the reader's language. Tells whether the page is on its way out.
 */
export function goToOwnLanguage() {
  const tag = otherLanguage([asked(), ...navigator.languages]);
  if (tag) location.replace(`index.${tag}.html${location.search}${location.hash}`);
  return Boolean(tag);
}

/** The worker answers in another language when it cannot fetch the one that was chosen. */
export async function explainMissingLanguage() {
  if (!otherLanguage([asked()])) return;
  showProblem(
    (await isOutdated())
      ? t("That needs the new version of the game. Update it on the first page.")
      : t("That language could not be fetched. It needs the internet once; check your connection."),
  );
}
