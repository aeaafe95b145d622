// The names on show that are cut, broken inside a word, or open to a browser's translation.
(names) => {
  const found = [];
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const text = texts.currentNode;
    const name = names.find((each) => text.data.includes(each));
    const holder = text.parentElement;
    if (!name || holder.closest(".unseen, option")) continue;
    if (!holder.checkVisibility({ visibilityProperty: true })) continue;
    const where = `${name} in #${holder.closest("[id]").id}`;
    if (holder.translate) found.push(`${where} may be translated`);
    for (const word of name.split(" ")) {
      const range = document.createRange();
      range.setStart(text, text.data.indexOf(word));
      range.setEnd(text, text.data.indexOf(word) + word.length);
      if (word.length <= 14 && range.getClientRects().length > 1) found.push(`${where} is broken`);
      const { left, right } = range.getBoundingClientRect();
      for (let box = holder; box; box = box.parentElement) {
        const edge = box.getBoundingClientRect();
        const clips = box === document.body || getComputedStyle(box).overflowX === "hidden";
        if (clips && (left < edge.left - 1 || right > edge.right + 1))
          found.push(`${where} is cut`);
      }
    }
  }
  return found;
};
