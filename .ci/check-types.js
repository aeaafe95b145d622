// Runs `tsc --checkJs`, and reports on every script but the older ones that biome.json leaves out.
// tsc cannot leave them out itself: it checks whatever a checked script imports.

import { spawnSync } from "node:child_process";
import { existsSync, readFileSync } from "node:fs";

/** @type {string[]} */
const older = JSON.parse(readFileSync("biome.json", "utf8"))
  .files.includes.filter((/** @type {string} */ entry) => /^![^!]/.test(entry))
  .map((/** @type {string} */ entry) => entry.slice(1));

/** @param {string} project */
function faultsIn(project) {
  const command = `tsc --checkJs --pretty false --project ${project}`;
  const tsc = spawnSync(command, { shell: true, encoding: "utf8" });
  // A report's further lines are indented.
  const reports = tsc.stdout.split(/\r?\n(?! )/).filter(Boolean);
  if (tsc.status !== 0 && !reports.length) return [`tsc did not run: ${tsc.stderr}`];
  return reports.filter((report) => !older.some((file) => report.startsWith(`${file}(`)));
}

const faults = [
  // Pages, the core with no DOM, the service worker and Node each have globals of their own.
  ...[".", "frontend/core", "packaging/static_site/worker", ".ci"].flatMap(faultsIn),
  ...older.filter((file) => !existsSync(file)).map((file) => `Take ${file} off biome.json.`),
];

console.log(faults.join("\n") || "The scripts' types are sound.");
process.exitCode = faults.length ? 1 : 0;
