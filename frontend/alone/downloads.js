// Chromium takes a download link straight to the network, past the service worker.

import { platform } from "../core/platform.js";
import { showProblem } from "./notice.js";

const KEEP_MS = 60000;

export function saveDownloadsHere() {
  document.addEventListener("click", async (click) => {
    const link = click.target instanceof Element && click.target.closest("a[download]");
    if (!(link instanceof HTMLAnchorElement) || click.defaultPrevented) return;
    if (!link.href.startsWith(platform.root)) return;
    click.preventDefault();
    await platform.ready();
    const response = await fetch(link.href, { headers: { "Accept-Language": platform.language } });
    if (!response.ok) return showProblem((await response.json()).message);
    const named = /filename="([^"]+)"/.exec(response.headers.get("Content-Disposition") || "");
    const here = document.createElement("a");
    here.href = URL.createObjectURL(await response.blob());
    here.download = link.download || (named ? named[1] : "chicago");
    here.click();
    setTimeout(() => URL.revokeObjectURL(here.href), KEEP_MS);
  });
}
