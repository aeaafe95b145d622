// Runs rehearsal.py under the Pyodide that the site ships, since only that can compile for it.

import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";

const [pyodideFolder, work] = process.argv.slice(2);
const { loadPyodide } = await import(pathToFileURL(join(pyodideFolder, "pyodide.mjs")).href);
// Compiled code is a sixth smaller without the columns that a traceback would point at.
const env = { PYTHONDONTWRITEBYTECODE: "1", PYTHONNODEBUGRANGES: "1" };
const pyodide = await loadPyodide({ env });
for (const name of ["game", "later", "site"]) pyodide.mountNodeFS(`/${name}`, join(work, name));
pyodide.pyimport("sys").path.append("/game");
try {
  pyodide.runPython(readFileSync(new URL("rehearsal.py", import.meta.url), "utf8"));
  await pyodide.runPythonAsync("await prepare()");
} catch (error) {
  console.error(String(error));
  process.exit(1);
}
// The tables' timers would keep Node running.
process.exit(0);
