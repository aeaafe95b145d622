// What is wrong with the TV's layout, as a list of sentences.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("It scrolls");

  // Each line of text and each picture, as far as it is seen.
  const pieces = [];
  const shown = (element) => element.checkVisibility() && !element.closest(".unseen");
  const texts = document.createTreeWalker(document.getElementById("screen"), NodeFilter.SHOW_TEXT);
  while (texts.nextNode()) {
    const { data: name, parentElement: element } = texts.currentNode;
    if (!name.trim() || !shown(element)) continue;
    const range = new Range();
    range.selectNode(texts.currentNode);
    for (const { left, right, top, bottom, height } of range.getClientRects()) {
      // A font's box is taller than its letters.
      const box = { left, right, top: top + height / 5, bottom: bottom - height / 5 };
      pieces.push({ name, element, box });
    }
    if (parseFloat(getComputedStyle(element).fontSize) < innerHeight / 54 && !element.matches(".tag")) {
      faults.push(`${name} is too small to read`);
    }
  }
  for (const element of document.querySelectorAll("#screen :is(img, .die, .avatar)")) {
    const box = element.getBoundingClientRect().toJSON();
    if (shown(element)) pieces.push({ name: element.getAttribute("class") || "QR", element, box });
  }

  // Only a name may be cut short, with an ellipsis, and some of it must be left.
  for (const { name, element, box } of pieces.filter(({ element }) => element.matches("bdi"))) {
    for (let around = element; around.id !== "screen"; around = around.parentElement) {
      if (getComputedStyle(around).textOverflow !== "ellipsis") continue;
      const { left, right, width, height } = around.getBoundingClientRect();
      if (around.scrollWidth > width + 1 && width < 2 * height) faults.push(`${name} is lost`);
      Object.assign(box, { left: Math.max(box.left, left), right: Math.min(box.right, right) });
    }
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const spills = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1;
  pieces.forEach(({ name, element, box }, index) => {
    const holders = ["li, .panel, section, header", "section, header", "body"];
    if (holders.some((each) => spills(box, element.closest(each).getBoundingClientRect()))) {
      faults.push(`${name} spills out`);
    }
    for (const other of pieces.slice(index + 1)) {
      if (other.element !== element && overlap(box, other.box)) faults.push(`${name} is on ${other.name}`);
    }
  });
  return faults;
};
