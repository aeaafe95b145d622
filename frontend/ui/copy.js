// Copying a link. The clipboard's newer interface needs a secure context, which a home network lacks.

import { t } from "../core/words.js";

/**
 * Copies what a visible field holds, and says in `status` how that went.
 * @param {HTMLInputElement} link
 * @param {HTMLElement} status
 */
export function copyLink(link, status) {
  link.focus();
  link.setSelectionRange(0, link.value.length);
  const copied = document.execCommand("copy");
  status.textContent = copied ? t("Copied.") : t("The link is selected, ready to copy.");
  return copied;
}
