// Joining with a typed code.

import { attempt } from "./attempt.js";
import { visit } from "./visit.js";
import { find } from "../ui/find.js";

export const typedCode = () => find("#code").value.toUpperCase().replace(/[^A-Z0-9]/g, "");

export function offerJoining() {
  const [form, input, problem] = ["#join", "#code", "#join-problem"].map((id) => find(id));
  input.addEventListener("input", () => (problem.textContent = ""));
  form.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (typedCode()) await attempt(form.querySelector("button"), problem, () => visit(typedCode()));
    else problem.textContent = problem.dataset.noCode;
    if (problem.textContent) input.focus();
  });
}
