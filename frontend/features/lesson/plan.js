// The plan's page: printing it, and starting the lesson with a class list or without one.

import { draftSeats, lastSeats } from "../../browser/line-up.js";
import { wholeNumber } from "../../core/digits.js";
import { number, t } from "../../core/words.js";
import { attempt } from "../../home/attempt.js";
import { readRoster } from "../../roster/roster.js";
import { find, onPress, onSubmit } from "../../ui/find.js";
import { startLesson } from "./start.js";

const noDevices = find("#no-devices", HTMLInputElement);
const pupils = find("#pupils", HTMLInputElement);
/** Null while the list is being read, or needs mending. @type {string[] | null} */
let listed = [];

function draw() {
  find("#listed").textContent = listed?.length ? `(${number(listed.length)})` : "";
  pupils.disabled = !noDevices.checked || listed?.length !== 0;
  find("#class-size").hidden = pupils.disabled;
}

/** With no devices and no list, nobody can type a name, so the pupils go by numbers. */
const numbered = () =>
  Array.from({ length: pupils.disabled ? 0 : wholeNumber(pupils.value) }, (_, index) =>
    t("Player {number}", { number: String(index + 1) }),
  );

const roster = readRoster(find("#roster"), (names) => {
  listed = names;
  draw();
});
const known = (draftSeats() ?? lastSeats()).filter((seat) => seat.listed);
if (known.length) roster.write(known.map((seat) => seat.name).join("\n"));

noDevices.addEventListener("change", draw);
onPress("#print", () => print());
onSubmit("#begin", () => {
  const players = listed?.length === 0 ? numbered() : listed;
  if (!players) return find("#class-list").setAttribute("open", "");
  attempt(find("#start-lesson"), find("#problem"), () => startLesson(players, noDevices.checked));
});
draw();
