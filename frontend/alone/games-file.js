// All games as one file: the first page's way to load one. Saving is a plain download.

import { rememberTable } from "../browser/my-tables.js";
import { Refusal, unreachable } from "../core/api.js";
import { t, tn } from "../core/words.js";
import { post, textOf } from "../roster/post.js";
import { find } from "../ui/find.js";

/** Does nothing on a page without templates/alone/games-file.html. */
export function offerGamesFile() {
  const part = document.getElementById("games-file");
  if (!part) return;
  const button = find("#load-games", HTMLButtonElement);
  const picker = find("input", HTMLInputElement, part);
  const done = find("#games-loaded");
  const problem = find("#games-problem");

  button.addEventListener("click", () => picker.click());
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (!file) return;
    [button.disabled, done.hidden, problem.textContent] = [true, true, ""];
    try {
      const count = await load(file, Number(part.dataset.mostBytes));
      done.hidden = count === null;
      done.textContent = tn("{count} table was loaded.", "{count} tables were loaded.", count ?? 0);
    } catch (error) {
      problem.textContent = (error instanceof Refusal ? error : unreachable()).message;
    }
    // The same file can be chosen again.
    picker.value = "";
    button.disabled = false;
    button.focus();
  });
}

/**
 * Gives how many tables were loaded, or null if the reader thought better of it.
 * @param {File} file
 * @param {number} mostBytes
 */
async function load(file, mostBytes) {
  if (file.size > mostBytes) {
    const message = t("That file is too large: the limit is {size} MB.", {
      size: mostBytes / 2 ** 20,
    });
    throw new Refusal(413, "too_large", message);
  }
  const body = await file.arrayBuffer();
  const tables = await send(body, "ask").catch(async (refusal) => {
    if (refusal.error !== "already_here") throw refusal;
    const choice = await askWhichToKeep(refusal.message);
    return choice ? send(body, choice) : null;
  });
  if (!tables) return null;
  for (const table of tables) rememberTable(table.code, table);
  // A browser tells only its other tabs of this.
  dispatchEvent(new StorageEvent("storage"));
  return tables.length;
}

/**
 * @param {ArrayBuffer} body
 * @param {string} ifHere What becomes of a table that is here already: "ask", "keep" or "replace".
 * @returns {Promise<{code: string}[]>}
 */
async function send(body, ifHere) {
  return JSON.parse(await textOf(await post(`pages/all-games?if_here=${ifHere}`, body)));
}

/** Gives "keep", "replace", or nothing. @param {string} effect @returns {Promise<string>} */
function askWhichToKeep(effect) {
  const dialog = find("#games-here", HTMLDialogElement);
  find("#games-here-effect").textContent = effect;
  dialog.returnValue = "";
  dialog.showModal();
  return new Promise((resolve) => {
    dialog.onclose = () => resolve(dialog.returnValue);
  });
}
