// Fetches one file whole, or fails.

import { Failure } from "./failure.js";

const SILENCE_MS = 30000;

/**
 * @param {URL} url
 * @param {number} size The whole file's, unzipped.
 * @param {(bytes: number) => void} onBytes Told how much has arrived so far.
 */
export async function download(url, size, onBytes) {
  const giveUp = new AbortController();
  const patience = () => setTimeout(() => giveUp.abort(), SILENCE_MS);
  let timer = patience();
  try {
    // A few files keep their address from one version to the next.
    const response = await fetch(url, { cache: "no-cache", signal: giveUp.signal });
    if (!response.ok || !response.body) {
      throw new Failure(response.status === 404 ? "outdated" : "network");
    }
    const parts = [];
    const reader = response.body.getReader();
    let bytes = 0;
    for (let read = await reader.read(); !read.done; read = await reader.read()) {
      clearTimeout(timer);
      timer = patience();
      parts.push(read.value);
      bytes += read.value.length;
      onBytes(bytes);
    }
    const content = await unzipped(new Blob(parts));
    if (!(await isWhole(url, content, size))) throw new Failure("network");
    return new Response(content, { headers: { "Content-Type": typeOf(url, response) } });
  } catch (error) {
    throw error instanceof Failure ? error : new Failure("network", error);
  } finally {
    clearTimeout(timer);
  }
}

/**
 * The large files are gzipped by the build, since not every host compresses. Some hosts then
 * declare that, and the browser has undone it already.
 * @param {Blob} content
 */
async function unzipped(content) {
  const [first, second] = new Uint8Array(await content.slice(0, 2).arrayBuffer());
  if (first !== 0x1f || second !== 0x8b) return content;
  const plain = new Response(content.stream().pipeThrough(new DecompressionStream("gzip")));
  return new Blob([await plain.arrayBuffer()]);
}

/**
 * Firefox may take a connection that was cut for the end of the file. A page is judged by its end
 * and not by its size, since some hosts rewrite HTML.
 * @param {URL} url
 * @param {Blob} content
 * @param {number} size
 */
async function isWhole(url, content, size) {
  if (url.pathname.endsWith(".html")) return (await content.text()).includes("</html>");
  return content.size >= size;
}

/**
 * @param {URL} url
 * @param {Response} response
 */
function typeOf(url, response) {
  if (url.pathname.endsWith(".wasm.gz")) return "application/wasm";
  return response.headers.get("Content-Type") ?? "application/octet-stream";
}
