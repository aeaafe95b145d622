// The service worker that stands in for the server. A browser runs only one for all its tabs, so
// they share one Python and cannot fork a game. It may end it at any moment; nothing is lost then.

import { Files } from "./files.js";
import { Languages } from "./languages.js";
import { Python } from "./python.js";
import { Sockets } from "./sockets.js";
import { StartUp } from "./start-up.js";

/**
 * What the build wrote: `files` has the size of each, by its path from the site's root, and
 * `unzipped` the size of what is in each archive. `game` has the paths that every game needs, and
 * `languages` those that each language adds.
 * @typedef {{version: string, files: Record<string, number>, unzipped: Record<string, number>,
 *   game: string[], languages: Record<string, string[]>, pyodide: any}} Build
 */

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
const root = new URL("./", worker.location.href);
// These are in the top folder, and the same for every version.
const FROM_THE_HOST = ["licences.txt", "manifest.json", "worker.js"];
// Some hosts take `.html` off an address.
const FIRST_PAGE = /^(index(\.\w+)?(\.html)?)?$/;

/** @param {Build} build */
export function serve(build) {
  const startUp = new StartUp(pages);
  const files = new Files(root, build, (share) => startUp.noteFetched(share));
  const languages = new Languages(files, build);
  const python = new Python(files, build, () => startUp.noteRunning());
  const sockets = new Sockets(python);

  // An update is fetched whole, and waits until it is chosen or no page is open. Where no version
  // is whole yet, this one takes over as soon as it can show the first page in flight mode.
  worker.addEventListener("install", (event) => {
    const install = async () => {
      // Beside another worker, Python must not read the games yet. A page's call reports a failure.
      if (!worker.registration.active) python.start().catch(() => {});
      const [language] = await languages.wishes(root);
      if (await files.hasWholeOtherVersion()) {
        if (!(await files.keepGame(language))) throw new Error("There is no room for the update.");
      } else {
        await files.keepPages(language);
        await worker.skipWaiting();
      }
    };
    event.waitUntil(install());
  });

  worker.addEventListener("activate", (event) => {
    event.waitUntil(Promise.all([worker.clients.claim(), files.dropOtherVersions()]));
  });

  // Pages that are in sight call every few seconds, which keeps the browser from ending the worker.
  worker.addEventListener("message", (event) => {
    const page = /** @type {Client} */ (event.source);
    if (event.data.takeOver) {
      event.waitUntil(takeOver());
    } else if (event.data.socket) {
      const url = new URL(event.data.socket);
      const open = (/** @type {string} */ language) =>
        sockets.open(page.id, addressOf(url), language, event.ports[0]);
      event.waitUntil(languages.of(url).then(open));
    } else {
      const answered = startUp.answer(page, () => prepare(new URL(page.url), event.data.language));
      const tidied = pages().then((open) => sockets.keepOnly(open.map(({ id }) => id)));
      event.waitUntil(Promise.all([answered, tidied]));
    }
  });

  worker.addEventListener("fetch", (event) => {
    const url = new URL(event.request.url);
    const path = url.pathname.slice(root.pathname.length);
    if (!url.href.startsWith(root.href) || FROM_THE_HOST.includes(path)) return;
    event.respondWith(answer(event.request, url, path));
  });

  /**
   * @param {Request} request
   * @param {URL} url
   * @param {string} path
   */
  async function answer(request, url, path) {
    if (path in build.files) return files.get(path);
    if (path.startsWith("static/")) return fetch(request);
    const isPage = request.mode === "navigate";
    if (isPage && path.endsWith("/")) {
      url.pathname = url.pathname.slice(0, -1);
      return Response.redirect(url);
    }
    if (isPage) await languages.note(url);
    const language = await languages.of(
      url,
      isPage ? null : request.headers.get("Accept-Language"),
    );
    if (FIRST_PAGE.test(path)) return page("home", language);
    if (isPage && !python.isReady) return page("loading", language);
    return python.answer(request, addressOf(url), language);
  }

  /**
   * Starts Python and keeps the game's files. Says whether there was room for them.
   * @param {URL} url
   * @param {string} [language] The page's. A page of release 2.0 names none.
   */
  async function prepare(url, language = "en") {
    const [kept] = await Promise.all([files.keepGame(language), python.start()]);
    // The very first page was loaded before there was a worker to see its `?lang=`.
    const isAskedFor = url.searchParams.get("lang") === language;
    if (isAskedFor && !(await languages.chosen())) await languages.note(url);
    return kept;
  }

  /**
   * One of the pages that can be shown without Python.
   * @param {string} name
   * @param {string} language
   */
  async function page(name, language) {
    const text = await (await files.get(`${build.version}/pages/${name}.${language}.html`)).text();
    const headers = { "Content-Type": "text/html; charset=utf-8" };
    return new Response(text.replaceAll("@ROOT@", root.pathname), { headers });
  }
}

/**
 * The path and the query, as a server at the root of its own host would see them. The language is
 * left out, since Python must use only one whose catalogue it has been given.
 * @param {URL} url
 */
function addressOf(url) {
  const query = new URLSearchParams(url.search);
  query.delete("lang");
  return `${url.pathname.slice(root.pathname.length - 1)}?${query}`;
}

/** The old worker gives way only once it is idle, so every page must first stop calling it. */
async function takeOver() {
  for (const page of await pages(true)) page.postMessage({ isTakingOver: true });
  await worker.skipWaiting();
}

/** Those that this worker answers. On a first visit nobody answers any yet, so it is all of ours. */
async function pages(includeUncontrolled = !worker.registration.active) {
  const all = await worker.clients.matchAll({ includeUncontrolled });
  return all.filter((page) => page.url.startsWith(root.href));
}
