// The words that stick out of the screen or of their own box, or that are broken or cut short,
// as a list of sentences.
() => {
  const { scrollWidth, clientWidth } = document.documentElement;
  const faults = Math.max(scrollWidth, clientWidth) > screen.width ? ["It scrolls sideways"] : [];
  const isCutOnPurpose = (element) => {
    for (let each = element; each && !each.matches("dialog, body"); each = each.parentElement) {
      const { overflowX, textOverflow, clip } = getComputedStyle(each);
      if (overflowX === "auto" || textOverflow === "ellipsis" || clip !== "auto") return true;
    }
    return false;
  };
  const texts = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data, parentElement: element } = texts.currentNode;
    if (!data.trim() || !element.checkVisibility({ visibilityProperty: true })) continue;
    if (element.closest(".unseen, svg, select") || isCutOnPurpose(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    const { left, right, width } = range.getBoundingClientRect();
    const holder = element.closest("button, .button, td, th, .card, dialog, body");
    const box = holder.getBoundingClientRect();
    if (width && Math.max(box.left - left, right - box.right) > 1)
      faults.push(`${data} spills out`);
    if (range.getClientRects().length < 2 || element.closest("bdi, code")) continue;
    for (const word of data.matchAll(/[\p{sc=Latin}\p{sc=Cyrillic}\p{sc=Arabic}\xad]{2,}/gu)) {
      if (word[0].includes("\xad")) continue;
      range.setStart(texts.currentNode, word.index);
      range.setEnd(texts.currentNode, word.index + word[0].length);
      const lines = new Set(Array.from(range.getClientRects(), (each) => Math.round(each.top / 8)));
      if (lines.size > 1) faults.push(`${word[0]} is broken`);
    }
  }
  const pen = document.createElement("canvas").getContext("2d");
  for (const field of document.querySelectorAll("input:placeholder-shown")) {
    if (!field.checkVisibility()) continue;
    const { font, paddingLeft, paddingRight } = getComputedStyle(field);
    const room = field.clientWidth - parseFloat(paddingLeft) - parseFloat(paddingRight);
    pen.font = font;
    if (pen.measureText(field.placeholder).width > room + 1)
      faults.push(`${field.placeholder} is cut short`);
  }
  return faults;
};
