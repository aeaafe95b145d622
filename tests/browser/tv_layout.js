// What is wrong with the TV's layout, as a list of sentences.
() => {
  const faults = [];
  const root = document.documentElement;
  if (root.scrollHeight > innerHeight || root.scrollWidth > innerWidth) faults.push("It scrolls");

  // Each line of text and each picture, as far as it is seen.
  const pieces = [];
  const shown = (element) => 
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .peak");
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
    // A name of more than 14 letters may shrink as far as it must, and so may a tag beside one.
    const mayShrink = element.closest(".name") && element.closest(".name").textContent.length > 14;
    if (parseFloat(getComputedStyle(element).fontSize) < innerHeight / 60 && !mayShrink) {
      faults.push(`${name} is too small to read`);
    }
    // Of players' names, only one that is far longer than a real one may go below 16 px at 720p.
    const size = parseFloat(getComputedStyle(element).fontSize);
    if (element.matches(".name > span > bdi") && name.length < 26 && size < innerHeight / 45 - 0.1) {
      faults.push(`${name} is smaller than a name may be`);
    }
  }
  for (const element of document.querySelectorAll("#screen :is(img, .cube, .dice > .die, .avatar)")) {
    const box = element.getBoundingClientRect().toJSON();
    if (shown(element)) pieces.push({ name: element.getAttribute("class") || "QR", element, box });
  }

  const overlap = (a, b) =>
    Math.min(a.right, b.right) - Math.max(a.left, b.left) > 1 &&
    Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top) > 1;
  const spills = (a, b) =>
    Math.max(b.left - a.left, a.right - b.right, b.top - a.top, a.bottom - b.bottom) > 1;
  pieces.forEach(({ name, element, box }, index) => {
    const holders = [".fit, li, .panel, section, header", "li, .panel, section, header", "section, header", "body"];
    if (holders.some((each) => spills(box, element.closest(each).getBoundingClientRect()))) {
      faults.push(`${name} spills out`);
    }
    for (const other of pieces.slice(index + 1)) {
      if (other.element !== element && overlap(box, other.box)) faults.push(`${name} is on ${other.name}`);
    }
  });
  return faults;
};
