// One version's files, fetched once and then kept for flight mode.

import { download } from "./download.js";

// A cache has this entry once it has all that an English game needs. Later versions look for it.
const WHOLE = "whole";

export class Files {
  /**
   * @param {URL} root
   * @param {import("./serve.js").Build} build
   * @param {(share: number) => void} onProgress Told how much of a game's files has arrived.
   */
  constructor(root, build, onProgress) {
    this.root = root;
    this.build = build;
    this.onProgress = onProgress;
    // Several copies of the game may share one host.
    this.family = `chicago ${root.pathname} `;
    this.name = this.family + build.version;
    /** @type {Map<string, Promise<Response>>} */
    this.downloads = new Map();
    /** The bytes that are here of each file. @type {Record<string, number>} */
    this.arrived = {};
    /** Those whose files have arrived. @type {Set<string>} */
    this.languages = new Set();
    this.hasRoom = true;
  }

  /**
   * A file that is not kept yet is fetched. If there is no room to keep it, it is still given.
   * @param {string} path
   */
  async get(path) {
    const kept = await this.find(path);
    if (kept) {
      this.arrived[path] = this.build.files[path];
      return kept;
    }
    const fetching = this.downloads.get(path) ?? this.fetchAndKeep(path);
    this.downloads.set(path, fetching);
    return (await fetching).clone();
  }

  /** Keeps all that a game in this language needs, and says whether there was room. @param {string} tag */
  async keepGame(tag) {
    const isWhole = await this.find(WHOLE);
    await this.keep([...(isWhole ? [] : this.build.game), ...this.build.languages[tag]]);
    if (!isWhole && this.hasRoom) await this.put(WHOLE, new Response());
    return this.hasRoom;
  }

  /** Keeps what the pages need, which is all but the archives of Python. @param {string} tag */
  keepPages(tag) {
    const paths = [...this.build.game, ...this.build.languages[tag]];
    return this.keep(paths.filter((path) => !path.endsWith(".gz")));
  }

  /** Says whether a language's files are kept or could be fetched. @param {string} tag */
  async has(tag) {
    if (this.languages.has(tag)) return true;
    try {
      await Promise.all(this.build.languages[tag].map((path) => this.get(path)));
      this.languages.add(tag);
      return true;
    } catch {
      return false;
    }
  }

  async hasWholeOtherVersion() {
    const others = await this.otherVersions();
    return (await Promise.all(others.map((name) => this.find(WHOLE, name)))).some(Boolean);
  }

  async dropOtherVersions() {
    await Promise.all((await this.otherVersions()).map((name) => caches.delete(name)));
  }

  /** @private @param {string[]} paths */
  async keep(paths) {
    if (this.hasRoom) await Promise.all(paths.map((path) => this.get(path)));
  }

  /** @private @param {string} path */
  async fetchAndKeep(path) {
    const { game, files, unzipped } = this.build;
    const sum = (/** @type {Record<string, number>} */ bytes) =>
      game.reduce((total, each) => total + Math.min(bytes[each] ?? 0, files[each]), 0);
    const size = unzipped[path] ?? files[path];
    try {
      const response = await download(new URL(path, this.root), size, (bytes) => {
        this.arrived[path] = bytes;
        if (game.includes(path)) this.onProgress(sum(this.arrived) / sum(files));
      });
      await this.put(path, response.clone());
      return response;
    } finally {
      this.downloads.delete(path);
    }
  }

  /** @private @param {string} path */
  find(path, cacheName = this.name) {
    return caches.match(new URL(path, this.root), { cacheName }).catch(() => null);
  }

  /** @private @param {string} path @param {Response} response */
  async put(path, response) {
    try {
      await (await caches.open(this.name)).put(new URL(path, this.root), response);
    } catch {
      this.hasRoom = false;
    }
  }

  /** @private */
  async otherVersions() {
    const names = await caches.keys().catch(() => []);
    return names.filter((name) => name.startsWith(this.family) && name !== this.name);
  }
}
