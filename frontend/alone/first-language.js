// On a first visit the page comes from a host that only hands out files, so this goes on to the
// file in the reader's language.

const offered = Array.from(document.querySelectorAll(".languages a"), (link) =>
  link.getAttribute("hreflang"),
);

/** Tells whether the page is on its way out. */
export function goToOwnLanguage() {
  const wishes = [new URLSearchParams(location.search).get("lang") || "", ...navigator.languages];
  const tags = wishes.map((wish) => wish.split("-")[0].toLowerCase());
  const tag = tags.find((each) => offered.includes(each));
  if (!tag || tag === document.documentElement.lang) return false;
  location.replace(`index.${tag}.html${location.search}${location.hash}`);
  return true;
}
