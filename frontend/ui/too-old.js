// Shows the notice for a browser that is too old for the page. Every browser must be able to read
// this file, so it is a classic script in the JavaScript of 1999.

/** @param {HTMLElement | null} notice */
function warnIfTooOld(notice) {
  if (!notice) return;
  if (!(notice.getAttribute("data-oldest-chrome") === "68" ? isLikeChrome68() : isLikeChrome88())) {
    notice.removeAttribute("hidden");
  }
}

function isLikeChrome68() {
  return "noModule" in document.createElement("script") && "AbortController" in window;
}

/** Firefox has all of this from version 98, and Safari from 15.4. */
function isLikeChrome88() {
  return (
    isLikeChrome68() &&
    "showModal" in document.createElement("dialog") &&
    CSS.supports("aspect-ratio", "1")
  );
}

warnIfTooOld(document.getElementById("too-old"));
