// The language of each request. A worker sees no cookies, so it keeps the choice itself.

export class Languages {
  /**
   * @param {import("./files.js").Files} files
   * @param {import("./serve.js").Build} build
   */
  constructor(files, build) {
    this.files = files;
    this.known = Object.keys(build.languages);
    // Outside the family of a version's files, so that it outlasts an update.
    this.cacheName = `chicago-language ${files.root.pathname}`;
  }

  /**
   * As a server would choose. In flight mode, it passes over a language that was never fetched.
   * @param {URL} url
   * @param {string | null} [spoken] The Accept-Language of a page's script.
   */
  async of(url, spoken = null) {
    for (const tag of await this.wishes(url, spoken)) if (await this.files.has(tag)) return tag;
    return "en";
  }

  /**
   * The languages that we have, the most wanted first. English is always among them.
   * @param {URL} url
   * @param {string | null} [spoken]
   */
  async wishes(url, spoken = null) {
    const own = [url.searchParams.get("lang"), spoken, await this.chosen()];
    const tags = new Set([...own, ...navigator.languages, "en"].map(primary));
    return [...tags].filter((tag) => this.known.includes(tag));
  }

  /** A page that is asked for with `?lang=` makes that the choice. @param {URL} url */
  async note(url) {
    const tag = primary(url.searchParams.get("lang"));
    if (!this.known.includes(tag) || !(await this.files.has(tag))) return;
    const keep = (/** @type {Cache} */ cache) => cache.put(this.files.root, new Response(tag));
    await caches.open(this.cacheName).then(keep).catch(noStorage);
  }

  async chosen() {
    const { cacheName } = this;
    const kept = await caches.match(this.files.root, { cacheName }).catch(noStorage);
    return kept ? kept.text() : null;
  }
}

/** "pt" for "pt-BR,en;q=0.8". @param {string | null} wish */
const primary = (wish) => (wish ?? "").split(/[-_,;]/)[0].toLowerCase();

const noStorage = () => null;
