// "This is the TV": a pad of letters that a remote's arrows and OK can work, and so can a keyboard.

import { attempt } from "./attempt.js";
import { typedCode } from "./join.js";
import { visit } from "./visit.js";
import { find } from "../ui/find.js";

const [opener, dialog, problem] = ["#be-tv", "#tv", "#tv-problem"].map((id) => find(id));
const boxes = Array.from(find("#tv-code").children);
const keys = Array.from(find("#tv-keys").children);
const STEPS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
let code = "";

export function offerTv() {
  opener.addEventListener("click", () => {
    dialog.showModal();
    enter(typedCode());
  });
  for (const key of keys.filter(({ value }) => value)) {
    key.addEventListener("click", () => enter(code + key.value));
  }
  find("#tv-erase").addEventListener("click", erase);
  addEventListener("keydown", (event) => {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (dialog.open ? press(event.key) : leadToOpener(event.key)) event.preventDefault();
  });
}

/** A remote has no Tab, so its first arrow goes to the button, unless that has scrolled away. */
function leadToOpener(key) {
  const idle = document.activeElement === document.body;
  const leads = idle && key in STEPS && opener.getBoundingClientRect().top >= 0;
  if (leads) opener.focus();
  return leads;
}

/** Tells whether the key means something on the pad. */
function press(key) {
  if (key in STEPS) move(...STEPS[key]);
  else if (key === "Backspace") erase();
  else if (/^[a-z]$/i.test(key)) enter(code + key.toUpperCase());
  else return false;
  return true;
}

function move(across, down) {
  const columns = keys.filter((key) => key.offsetTop === keys[0].offsetTop).length;
  const from = keys.indexOf(document.activeElement);
  const to = from < 0 ? 0 : from + across + down * columns;
  (down && !keys[to] ? find("#play-here") : keys[(to + keys.length) % keys.length]).focus();
}

const erase = () => enter(code.slice(0, -1));

function enter(letters) {
  code = letters.slice(0, boxes.length);
  boxes.forEach((box, index) => (box.textContent = code.charAt(index)));
  problem.textContent = "";
  if (code.length === boxes.length) attempt(opener, problem, () => visit(code, "/tv"));
}
