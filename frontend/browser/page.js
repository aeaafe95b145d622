// What the core knows of the page that it runs in. core/no-page.js describes each field.

const { dataset, lang } = document.documentElement;

/** @type {typeof import("../core/no-page.js").page} */
export const page = {
  root: new URL(dataset.root || "./", location.href).href,
  language: lang,
  build: dataset.build || "",
  reload: () => location.reload(),
  onDoubt(listener) {
    const whenSeen = () => document.hidden || listener();
    document.addEventListener("visibilitychange", whenSeen);
    addEventListener("online", listener);
    addEventListener("offline", listener);
    return () => {
      document.removeEventListener("visibilitychange", whenSeen);
      removeEventListener("online", listener);
      removeEventListener("offline", listener);
    };
  },
};
