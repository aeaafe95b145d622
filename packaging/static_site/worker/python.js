// Starts our Python under Pyodide, and puts requests to it.

import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { Saved } from "./saved.js";

/**
 * `share` runs from 0 to 1. A `failure` is the step that failed; the next `start` tries again.
 * @typedef {{share: number, ready?: boolean, failure?: "network" | "storage" | "python"}} Progress
 */

const PARTS = ["pyodide.asm.wasm.gz", "stdlib.zip.gz", "game.gz"];
const ON_FIRST_USE = ["numpy", "chardet"];
// How much of the way is done once they have arrived, and once Pyodide runs.
const FETCHED = 0.7;
const RUNNING = 0.85;

export class Python {
  /**
   * @param {import("./files.js").Files} files
   * @param {import("./serve.js").Build} build
   * @param {(progress: Progress) => Promise<void>} onProgress
   */
  constructor(files, build, onProgress) {
    this.files = files;
    this.build = build;
    this.onProgress = onProgress;
    /** @type {Progress} */
    this.progress = { share: 0 };
    /** @type {Promise<{pyodide: import("pyodide").PyodideAPI, host: any}> | null} */
    this.running = null;
    /** @type {Map<string, Promise<void>>} */
    this.learnt = new Map([["en", Promise.resolve()]]);
  }

  /** Gives Pyodide, and the `Host` of web/in_browser/host.py. */
  start() {
    this.running ??= this.boot();
    return this.running;
  }

  /** As `start`, once Python also has that language's catalogue. @param {string} tag */
  async speaking(tag) {
    const running = await this.start();
    const learn = async () => {
      try {
        await unpack(running.pyodide, await this.files.get(`${this.build.version}/${tag}.gz`));
      } catch (error) {
        this.learnt.delete(tag);
        throw error;
      }
    };
    if (!this.learnt.has(tag)) this.learnt.set(tag, learn());
    await this.learnt.get(tag);
    return running;
  }

  /**
   * @param {Request} request
   * @param {string} address
   * @param {string} language
   */
  async answer(request, address, language) {
    const { pyodide, host } = await this.speaking(language);
    const headers = [...request.headers].filter(([name]) => name !== "accept-language");
    headers.push(["accept-language", language]);
    const given = [headers, await request.arrayBuffer()].map((each) => pyodide.toPy(each));
    const answer = await host.answer(request.method, address, ...given);
    const [status, fields, body] = answer.toJs();
    for (const proxy of [answer, ...given]) proxy.destroy();
    const response = new Response(body.length ? body : null, { status, headers: fields });
    const elsewhere = response.headers.get("Location");
    return elsewhere ? Response.redirect(new URL(elsewhere, request.url), status) : response;
  }

  /** @private */
  async boot() {
    const saved = new Saved(this.files.root);
    const [parts, stored] = await Promise.all([
      this.step("network", this.fetchParts()),
      this.step("storage", saved.load()),
    ]);
    await this.report({ share: FETCHED });
    const running = await this.step("python", this.run(parts, stored, saved));
    this.report({ share: 1, ready: true });
    return running;
  }

  /** @private */
  fetchParts() {
    const paths = PARTS.map((part) => `${this.build.version}/${part}`);
    const whole = paths.reduce((sum, path) => sum + this.build.files[path], 0);
    let arrived = 0;
    const onBytes = (/** @type {number} */ bytes) => {
      arrived += bytes;
      const share = Math.floor(Math.min(arrived / whole, 1) * FETCHED * 50) / 50;
      if (share !== this.progress.share) this.report({ share });
    };
    return Promise.all(paths.map((path) => this.files.get(path, onBytes)));
  }

  /**
   * @private
   * @param {Response[]} parts
   * @param {Uint8Array} stored
   * @param {Saved} saved
   */
  async run([engine, standardLibrary, game], stored, saved) {
    const pyodide = await withFiles(
      { "pyodide.asm.wasm": engine, "python_stdlib.zip": standardLibrary },
      () =>
        loadPyodide({
          indexURL: `${this.files.root}${this.build.version}/`,
          lockFileContents: { info: this.build.pyodide, packages: {} },
          createPyodideModule,
          env: { PYTHONDONTWRITEBYTECODE: "1" },
        }),
    );
    await Promise.all([this.report({ share: RUNNING }), unpack(pyodide, game)]);
    const save = (/** @type {any} */ pieces, /** @type {number} */ count) =>
      saved.save(pieces.toJs(), count);
    const fetchModule = async (/** @type {string} */ name) => {
      if (!ON_FIRST_USE.includes(name)) return false;
      await unpack(pyodide, await this.files.get(`${this.build.version}/${name}.gz`));
      pyodide.pyimport("importlib").invalidate_caches();
      return true;
    };
    pyodide.pyimport("sys").path.append("/game");
    const { Host } = pyodide.pyimport("chicago_dice.web.in_browser.host");
    const templates = "/game/compiled-templates";
    return { pyodide, host: await Host.start(pyodide.toPy(stored), save, fetchModule, templates) };
  }

  /**
   * @private
   * @template T
   * @param {Progress["failure"]} failure
   * @param {Promise<T>} work
   */
  async step(failure, work) {
    try {
      return await work;
    } catch (error) {
      console.warn(error);
      // Python itself would only fail again, and take more memory each time.
      if (failure !== "python") this.running = null;
      this.report({ share: 0, failure });
      throw error;
    }
  }

  /** @private @param {Progress} progress */
  report(progress) {
    this.progress = progress;
    return this.onProgress(progress);
  }
}

/**
 * Pyodide fetches its own files, and what a service worker fetches does not come past itself.
 * @template T
 * @param {Record<string, Response>} responses by file name
 * @param {() => Promise<T>} load
 */
async function withFiles(responses, load) {
  const plain = self.fetch;
  self.fetch = async (address, request) =>
    responses[String(address).split("/").pop() ?? ""] ?? plain(address, request);
  try {
    return await load();
  } finally {
    self.fetch = plain;
  }
}

/**
 * Unpacks what rehearsal.py packed.
 * @param {import("pyodide").PyodideAPI} pyodide
 * @param {Response} archive
 */
async function unpack(pyodide, archive) {
  const bytes = new Uint8Array(await archive.arrayBuffer());
  let at = bytes.indexOf("\n".charCodeAt(0)) + 1;
  for (const [name, size] of JSON.parse(new TextDecoder().decode(bytes.subarray(0, at)))) {
    const path = `/game/${name}`;
    pyodide.FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    pyodide.FS.writeFile(path, bytes.subarray(at, at + size));
    at += size;
  }
}
