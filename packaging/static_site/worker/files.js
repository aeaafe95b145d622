// One version's files, fetched once and then kept for flight mode.

const WHOLE = "whole";
// The worker's own scripts, which the browser keeps, and what is fetched on first use.
const NOT_AHEAD = /^\w+\/([\w.]+\.js|(numpy|chardet)\.gz)$/;

export class Files {
  /**
   * @param {URL} root
   * @param {import("./serve.js").Build} build
   */
  constructor(root, build) {
    this.root = root;
    this.languages = build.languages;
    const ofLanguages = Object.values(build.languages).flat();
    this.paths = Object.keys(build.files).filter(
      (path) => !NOT_AHEAD.test(path) && !ofLanguages.includes(path),
    );
    /** @type {Map<string, Promise<boolean>>} */
    this.fetchedLanguages = new Map();
    // Several copies of the game may share one host.
    this.family = `chicago ${root.pathname} `;
    this.name = this.family + build.version;
    /** @type {Promise<boolean> | null} */
    this.keeping = null;
  }

  /**
   * A file that is not kept yet is fetched. If there is no room to keep it, it is still given.
   * @param {string} path
   * @param {(bytes: number) => void} [onBytes] Told of each part as it arrives.
   */
  async get(path, onBytes = () => {}) {
    const url = new URL(path, this.root);
    const cache = await caches.open(this.name).catch(() => null);
    const kept = await cache?.match(url);
    if (kept) return kept;
    const response = await download(url, onBytes);
    await cache?.put(url, response.clone()).catch(() => {});
    return response;
  }

  /** Fetches and keeps a language's files, and says whether that could be done. @param {string} tag */
  has(tag) {
    const fetchAll = async () => {
      try {
        await Promise.all(this.languages[tag].map((path) => this.get(path)));
        return true;
      } catch (_offline) {
        this.fetchedLanguages.delete(tag);
        return false;
      }
    };
    const fetched = this.fetchedLanguages.get(tag) ?? fetchAll();
    this.fetchedLanguages.set(tag, fetched);
    return fetched;
  }

  /** Says whether there was room for every file. Only a failed download is tried again. */
  keepAll() {
    const keep = async () => {
      const cache = await caches.open(this.name);
      const at = (/** @type {string} */ path) => new URL(path, this.root);
      if (await cache.match(at(WHOLE))) return true;
      const areKept = await Promise.all(
        this.paths.map(
          async (path) => (await cache.match(at(path))) ?? this.tryToKeep(path, cache),
        ),
      );
      if (!areKept.every(Boolean)) return false;
      await cache.put(at(WHOLE), new Response());
      return true;
    };
    this.keeping ??= keep().catch((error) => {
      this.keeping = null;
      throw error;
    });
    return this.keeping;
  }

  /**
   * @private
   * @param {string} path
   * @param {Cache} cache
   */
  async tryToKeep(path, cache) {
    await this.get(path);
    return cache.match(new URL(path, this.root));
  }

  async hasWholeOtherVersion() {
    const mark = new URL(WHOLE, this.root);
    const others = await this.otherVersions();
    const marks = await Promise.all(others.map((cacheName) => caches.match(mark, { cacheName })));
    return marks.some(Boolean);
  }

  async dropOtherVersions() {
    await Promise.all((await this.otherVersions()).map((name) => caches.delete(name)));
  }

  /** @private */
  async otherVersions() {
    const names = await caches.keys().catch(() => []);
    return names.filter((name) => name.startsWith(this.family) && name !== this.name);
  }
}

/**
 * The large files are gzipped by the build, since not every host compresses. Some hosts then
 * declare that, and the browser has undone it already.
 * @param {URL} url
 * @param {(bytes: number) => void} onBytes
 */
async function download(url, onBytes) {
  const response = await fetch(url);
  if (!response.ok || !response.body) throw new Error(`${url} gave ${response.status}.`);
  const parts = [];
  const reader = response.body.getReader();
  for (let read = await reader.read(); !read.done; read = await reader.read()) {
    parts.push(read.value);
    onBytes(read.value.length);
  }
  const content = new Blob(parts);
  if (!url.pathname.endsWith(".gz")) {
    return new Response(content, { headers: { "Content-Type": typeOf(url, response) } });
  }
  const [first, second] = new Uint8Array(await content.slice(0, 2).arrayBuffer());
  const gzipped = first === 0x1f && second === 0x8b;
  const plain = gzipped ? content.stream().pipeThrough(new DecompressionStream("gzip")) : content;
  const headers = { "Content-Type": typeOf(url, response) };
  return new Response(await new Response(plain).arrayBuffer(), { headers });
}

/**
 * @param {URL} url
 * @param {Response} response
 */
function typeOf(url, response) {
  if (url.pathname.endsWith(".wasm.gz")) return "application/wasm";
  return response.headers.get("Content-Type") ?? "application/octet-stream";
}
