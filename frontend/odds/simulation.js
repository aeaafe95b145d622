// The simulate button. The server throws the dice and draws the result.

import { element, fill } from "../ui/dom.js";
import { unreachable } from "../core/api.js";
import { language } from "../core/words.js";
import { find } from "../ui/find.js";

const form = find("#simulation-form");
const result = find("#simulation");
const button = form.querySelector("button");

/** The answer's content, whether that is a result or a refusal. */
async function simulate() {
  const query = new URLSearchParams(new FormData(form));
  query.set("lang", language);
  try {
    const response = await fetch(`${form.action}?${query}`, { method: "POST" });
    if (response.headers.get("Content-Type") === "application/json")
      return [element("p", { class: "problem" }, (await response.json()).message)];
    const answer = new DOMParser().parseFromString(await response.text(), "text/html");
    return Array.from((answer.querySelector("main") || answer.body).children);
  } catch (noAnswer) {
    return [element("p", { class: "problem" }, unreachable().message)];
  }
}

form.addEventListener("submit", async (event) => {
  event.preventDefault();
  if (button.getAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  const content = await simulate();
  fill(result, ...content);
  find("#simulation-status").textContent = content[0].textContent;
  button.removeAttribute("aria-disabled");
});
