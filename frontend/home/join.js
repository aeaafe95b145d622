// Joining with a typed code.

import { byId } from "../ui/dom.js";
import { attempt } from "./attempt.js";
import { visit } from "./visit.js";

export const typedCode = () => byId("code").value.toUpperCase().replace(/[^A-Z0-9]/g, "");

export function offerJoining() {
  const [form, input, problem] = ["join", "code", "join-problem"].map(byId);
  input.addEventListener("input", () => (problem.textContent = ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (typedCode()) await attempt(form.querySelector("button"), problem, () => visit(typedCode()));
    else problem.textContent = problem.dataset.noCode;
    if (problem.textContent) input.focus();
  });
}
