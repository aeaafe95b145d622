// Starts our Python under Pyodide, and puts requests to it.

import { Failure } from "./failure.js";
import createPyodideModule from "./pyodide.asm.js";
import { loadPyodide } from "./pyodide.js";
import { Saved } from "./saved.js";

const PARTS = ["pyodide.asm.wasm.gz", "stdlib.zip.gz", "game.gz"];

export class Python {
  /**
   * @param {import("./files.js").Files} files
   * @param {import("./serve.js").Build} build
   * @param {() => Promise<void>} onRunning Called once Pyodide runs, before our own Python does.
   */
  constructor(files, build, onRunning) {
    this.files = files;
    this.build = build;
    this.onRunning = onRunning;
    this.isReady = false;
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

  /** Only fetching and loading are tried again: Python would fail again, and take more memory. @private */
  async boot() {
    const saved = new Saved(this.files.root);
    const [parts, stored] = await Promise.all([
      Promise.all(PARTS.map((part) => this.files.get(`${this.build.version}/${part}`))),
      saved.load().catch((error) => Promise.reject(new Failure("storage", error))),
    ]).catch((failure) => {
      this.running = null;
      throw failure;
    });
    const running = await this.run(parts, stored, saved);
    this.isReady = true;
    return running;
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
    await Promise.all([this.onRunning(), unpack(pyodide, game)]);
    const save = (/** @type {any} */ pieces, /** @type {number} */ count) =>
      saved.save(pieces.toJs(), count);
    const fetchModule = async (/** @type {string} */ name) => {
      const path = `${this.build.version}/${name}.gz`;
      if (!(path in this.build.files)) return "left_out";
      try {
        await unpack(pyodide, await this.files.get(path));
      } catch (error) {
        if (error instanceof Failure) return error.kind;
        throw error;
      }
      pyodide.pyimport("importlib").invalidate_caches();
      return "fetched";
    };
    pyodide.pyimport("sys").path.append("/game");
    const { Host } = pyodide.pyimport("chicago_dice.web.in_browser.host");
    const templates = "/game/compiled-templates";
    return { pyodide, host: await Host.start(pyodide.toPy(stored), save, fetchModule, templates) };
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
