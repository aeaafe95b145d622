// The table's link on its way to guests who cannot scan it: copied, or shared.

import { t } from "../../core/words.js";
import { copyLink } from "../../ui/copy.js";
import { find, onPress } from "../../ui/find.js";

/** @param {string} code @returns {(url: string) => void} takes the link, whenever it changes */
export function offerPassingOn(code) {
  const link = find("#table-link", HTMLInputElement);
  const status = find("#link-status");
  const ways = find("#ways-to-share");
  const words = t("Come and play dice with us at table {code}.", { code });

  onPress("#copy-link", () => {
    const wasHidden = ways.hidden;
    ways.hidden = false;
    if (!copyLink(link, status)) return;
    ways.hidden = wasHidden;
    find("#copy-link").focus();
  });

  // Only some browsers have a share sheet, and only in a secure context.
  onPress("#share-link", async () => {
    status.textContent = "";
    try {
      await navigator.share({ text: words, url: link.value });
    } catch (problem) {
      if (problem instanceof DOMException && problem.name === "AbortError") return;
      ways.hidden = !ways.hidden;
      if (!ways.hidden) find("#share-by-mail").focus();
    }
  });
  link.addEventListener("focus", () => link.select());

  return (url) => {
    if (link.value === url) return;
    link.value = url;
    status.textContent = "";
    const body = encodeURIComponent(`${words} ${url}`);
    const subject = encodeURIComponent(words);
    find("#share-by-mail").setAttribute("href", `mailto:?subject=${subject}&body=${body}`);
    // iPhones look for the text after an ampersand, and Android after a question mark.
    find("#share-by-text").setAttribute("href", `sms:?&body=${body}`);
  };
}
