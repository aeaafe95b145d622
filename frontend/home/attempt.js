// Asking the server for something that it may refuse.

import { Refusal } from "../core/api.js";

/**
 * Runs `job`, and writes the reason for any refusal into `problem`.
 * While the job runs, a second press of `button` does nothing.
 */
export async function attempt(button, problem, job) {
  if (button.hasAttribute("aria-disabled")) return;
  button.setAttribute("aria-disabled", "true");
  problem.textContent = "";
  try {
    await job();
  } catch (refusal) {
    if (!(refusal instanceof Refusal)) throw refusal;
    problem.textContent = refusal.message;
  } finally {
    button.removeAttribute("aria-disabled");
  }
}
