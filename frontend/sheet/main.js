// Keeps the preview in step with the options, and prints it or fetches its PDF.

import { post, textOf } from "../roster/post.js";
import { readRoster } from "../roster/roster.js";
import { Refusal } from "../core/api.js";
import { element, fill } from "../ui/dom.js";
import { tokenFor } from "../browser/my-tables.js";
import { wholeNumber } from "../core/digits.js";
import { t, tn } from "../core/words.js";
import { shrinkLongNames } from "./long-names.js";
import { offerSeated } from "./seated.js";
import { find } from "../ui/find.js";

const LETTER_COUNTRIES = /-(US|CA|MX|PH|CL|CO|VE)$/;

const form = find("#order");
const preview = find("#preview");
let names = [];
let teams = {};
let latest = 0;

const hasOwnRounds = () => form.elements.rules.value.startsWith("{");
const fileStem = () => preview.querySelector("[data-file]")?.dataset.file;

function send(path) {
  const fields = new FormData(form);
  const { players, game, modifier, ...order } = Object.fromEntries(fields);
  if (modifier && !hasOwnRounds()) order.rules = [order.rules, ...fields.getAll("modifier")].join("+");
  const number = (typed) => (typed ? wholeNumber(typed) : null);
  order.minutes_east = -new Date().getTimezoneOffset();
  const body = JSON.stringify({ ...order, names, teams, players: number(players), game: number(game) });
  return post(path, body, tokenFor(order.table));
}

function setReady(ready) {
  preview.setAttribute("aria-busy", String(!ready));
  find("#print").disabled = find("#download").disabled = !ready;
}

function showRefusal(refusal) {
  if (!(refusal instanceof Refusal)) throw refusal;
  fill(find("#problem"), refusal.message);
}

async function refresh() {
  const turn = ++latest;
  setReady(false);
  if (form.elements.rules) find("#house-rules").hidden = hasOwnRounds();
  fill(find("#problem"));
  fill(find("#warning"));
  if (!names) return;
  try {
    const markup = await textOf(await send("sheet"));
    if (turn !== latest) return;
    // Our own template made this markup, and escaped every name in it.
    preview.innerHTML = markup;
    find("#download").hidden = Boolean(preview.querySelector(".no-pdf"));
    fill(find("#warning"), ...preview.querySelectorAll(".undrawable"));
    shrinkLongNames(preview);
    // A browser that prints to a file names it after the page.
    if (fileStem()) document.title = fileStem();
    const pages = preview.querySelectorAll(".leaf").length;
    const shown = tn("The preview shows {count} page.", "The preview shows {count} pages.", pages);
    fill(find("#progress"), shown);
    showDefaultPlayers();
    setReady(true);
  } catch (refusal) {
    if (turn !== latest) return;
    fill(preview);
    showRefusal(refusal);
  }
}

function showDefaultPlayers() {
  const { players } = form.elements;
  const places = preview.querySelectorAll(".as-name, .leaf-pupil").length;
  if (players && !players.value) players.placeholder = places;
}

async function download({ target: button }) {
  if (button.hasAttribute("aria-disabled")) return;
  const label = button.textContent;
  button.setAttribute("aria-disabled", "true");
  fill(button, t("Making the PDF…"));
  fill(find("#problem"));
  try {
    const href = URL.createObjectURL(await send("sheet.pdf"));
    element("a", { href, download: `${fileStem() ?? "chicago-sheet"}.pdf` }).click();
    fill(find("#progress"), t("The PDF is ready."));
  } catch (refusal) {
    showRefusal(refusal);
  } finally {
    button.removeAttribute("aria-disabled");
    fill(button, label);
  }
}

if (LETTER_COUNTRIES.test(navigator.language)) form.elements.paper.value = "letter";
if (document.querySelector("#roster")) {
  const roster = readRoster(find("#roster"), (found, seats) => {
    names = found;
    teams = Object.fromEntries(seats.filter(({ team }) => team).map(({ name, team }) => [name, team]));
    // So they outlast a reload and a visit to another page, but not the tab.
    if (names) history.replaceState({ names, teams: seats.map(({ team }) => team) }, "");
    refresh();
  });
  offerSeated((seated) => roster.take(seated));
  const kept = history.state;
  if (kept?.names?.length) roster.take(kept.names.map((name, i) => ({ name, team: kept.teams?.[i] })));
}
if (location.search === "?kind=pupils") form.elements.kind.value = "pupils";
form.addEventListener("input", ({ target }) => target.name && refresh());
form.addEventListener("submit", (event) => event.preventDefault());
find("#print").addEventListener("click", () => window.print());
find("#download").addEventListener("click", download);
refresh();
