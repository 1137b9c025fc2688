// Runs in the page for layout.py. Returns what is wrong with the layout, one sentence a fault.
async ({ inView, ignore, largeText }) => {
  const CONTROLS = "a[href], button, input, select, textarea, summary, [role=button]";
  const LONGEST_WORD = 20; // anything longer is an address or a code, which may break anywhere
  const SHORTEST_NAME = 5; // letters that must show of a name that is shortened
  const PRINTED = ".pip, .court, .index, .far-index, .index-pip"; // on a card
  const EDGES = [[0.1, 0.5], [0.9, 0.5], [0.5, 0.1], [0.5, 0.9]];
  const SLACK = 1.5; // pixels

  const page = document.documentElement;
  // Resize listeners redraw within a frame, and nothing takes a tap just after a sheet has opened.
  for (let frames = 0; frames < 2 || page.classList.contains("ignoring-taps"); frames += 1) {
    await new Promise(requestAnimationFrame);
  }

  const root = [...document.querySelectorAll("dialog:modal")].at(-1) ?? document.body;
  const ignored = ["#toasts", "textarea *", "select *", ...ignore].join();
  const faults = new Set();
  const style = memoised((element) => getComputedStyle(element));
  const describe = (element) => [element.localName, ...element.classList].join(".");

  function memoised(compute) {
    const results = new Map();
    return (key) => (results.has(key) ? results : results.set(key, compute(key))).get(key);
  }

  function report(kind, element, detail = "") {
    const words = (element.textContent || element.ariaLabel || "").trim().slice(0, 40);
    const where = `${describe(element.parentElement)} > ${describe(element)}`;
    faults.add(`${kind}: "${words}" (${where}) ${detail}`.trim());
  }

  /** The element and its ancestors that have a box, nearest first, as far as one that is fixed. */
  const boxesAround = memoised((element) => {
    if (element === page) return [];
    const { display, position } = style(element);
    const outer = position === "fixed" ? [] : boxesAround(element.parentElement);
    return ["contents", "inline"].includes(display) ? outer : [element, ...outer];
  });

  const isShown = memoised((element) => {
    if (style(element).display === "contents") return isShown(element.parentElement);
    return (
      !element.closest(ignored) &&
      element.checkVisibility({ visibilityProperty: true, opacityProperty: true }) &&
      boxesAround(element).every((each) => style(each).clipPath !== "inset(50%)")
    );
  });

  const canScroll = memoised((element) => scrolls(style(element).overflowY));

  function isPainted(element) {
    if (element instanceof SVGGeometryElement) return style(element).fill !== "none";
    const { backgroundColor, backgroundImage } = style(element);
    return backgroundImage !== "none" || backgroundColor !== "rgba(0, 0, 0, 0)";
  }

  /** One rectangle a line, without the blank that a font leaves above and below its letters. */
  function lines(text, start = 0, end = text.length) {
    const range = new Range();
    range.setStart(text, start);
    range.setEnd(text, end);
    return [...range.getClientRects()]
      .filter((line) => line.width > SLACK)
      .map(({ x, y, width, height }) => new DOMRect(x, y + height * 0.2, width, height * 0.6));
  }

  const fitsAcross = (a, b) => a.left > b.left - SLACK && a.right < b.right + SLACK;
  const fitsDown = (a, b) => a.top > b.top - SLACK && a.bottom < b.bottom + SLACK;
  const screenBox = () => new DOMRect(0, 0, page.clientWidth, page.clientHeight);
  const scrolls = (overflow) => overflow === "auto" || overflow === "scroll";

  /** What hides part of a rectangle in such a way that no scrolling shows it. */
  function cutBy(rect, element) {
    let [across, down] = [true, true];
    const boxes = boxesAround(element);
    for (const each of boxes) {
      const { overflowX, overflowY } = style(each);
      const box = each.getBoundingClientRect();
      if (scrolls(overflowY) && down && rect.top + each.scrollTop < box.top - SLACK) return each;
      across &&= !scrolls(overflowX);
      down &&= !scrolls(overflowY);
      if (across && overflowX !== "visible" && !fitsAcross(rect, box)) return each;
      if (down && overflowY !== "visible" && !fitsDown(rect, box)) return each;
    }
    const isFixed = style(boxes.at(-1)).position === "fixed";
    const isOffScreen = isFixed ? !fitsDown(rect, screenBox()) : rect.top + scrollY < -SLACK;
    return (across && !fitsAcross(rect, screenBox())) || (down && isOffScreen) ? page : null;
  }

  /** Reports text that is cut, shortened or outside its background. Says whether it is whole. */
  function checkWhole(text) {
    const element = text.parentElement;
    const cutter = lines(text)
      .map((line) => cutBy(line, element))
      .find(Boolean);
    if (cutter && style(cutter).textOverflow === "ellipsis") {
      const room = cutter.getBoundingClientRect();
      room.width -= Number.parseFloat(style(cutter).fontSize); // the ellipsis is 1 em wide
      const start = lines(text, 0, Math.min(SHORTEST_NAME, text.length));
      const isName = !element.translate;
      if (!isName || !start.every((line) => fitsAcross(line, room))) report("shortened", element);
    } else if (cutter) {
      report("cut", element, `by ${describe(cutter)}`);
    } else if (element instanceof HTMLElement) {
      const holder = boxesAround(element).find(
        (each) => isPainted(each) || style(each).position !== "static" || canScroll(each),
      );
      const box = holder && isPainted(holder) && !canScroll(holder) && holder.getBoundingClientRect();
      if (box && !lines(text).every((line) => fitsAcross(line, box) && fitsDown(line, box))) {
        report("spills", element, `out of ${describe(holder)}`);
      }
    }
    return !cutter;
  }

  function checkWords(text) {
    const [first, second] = lines(text);
    if (!second) return;
    for (const { 0: word, index } of text.data.matchAll(/[\p{L}\p{N}][^\s/–—-]*/gu)) {
      const tops = lines(text, index, index + word.length).map((part) => part.top);
      const isBroken = Math.max(...tops) - Math.min(...tops) > first.height;
      if (isBroken && word.length <= LONGEST_WORD) report("broken", text.parentElement, word);
    }
  }

  /** More to scroll to needs a sign: the shadows of `.scrolls`, or a mark that sticks at the end. */
  function checkScrolling(element) {
    const sideways = element.scrollWidth > element.clientWidth + SLACK;
    const down = element.scrollHeight > element.scrollTop + element.clientHeight + SLACK;
    const hasSign =
      style(element).backgroundAttachment.includes("local") ||
      getComputedStyle(element, "::after").position === "sticky";
    if (sideways && !largeText) report("scrolls sideways", element);
    else if ((sideways || down) && !hasSign) report("scrolls with no sign", element);
  }

  /** What is drawn over the element at a point: null for nothing, `page` if it is not there. */
  function coverAt(element, x, y) {
    const stack = document.elementsFromPoint(x, y);
    const depth = stack.findIndex((each) => element.contains(each));
    if (depth < 0) return page;
    return stack.slice(0, depth).find((each) => isPainted(each) && isShown(each)) ?? null;
  }

  /** What covers a line of text, even after the reader has scrolled to it. */
  function coverOfLine(text, n) {
    const line = () => lines(text)[n];
    const look = () => {
      const { left, right, top, bottom, height } = line();
      const inset = Math.min(height / 2, (right - left) / 2);
      const element = text.parentElement;
      return (
        coverAt(element, left + inset, top + SLACK) ?? coverAt(element, right - inset, bottom - SLACK)
      );
    };
    return look() && tryScrolling(text.parentElement, line, look);
  }

  /** Scrolls a part of the element to the middle, top and bottom, until `look` finds no fault. */
  function tryScrolling(element, part, look) {
    let found;
    for (const share of [0.5, 0.1, 0.9]) {
      for (const box of [...boxesAround(element).filter(canScroll), page]) {
        const room = box === page ? screenBox() : box.getBoundingClientRect();
        const { x, y, height } = part();
        const top = y + height / 2 - room.y - share * room.height;
        box.scrollBy({ left: x - room.x, top, behavior: "instant" });
      }
      found = look();
      if (!found) break;
    }
    return found;
  }

  function checkOverlaps(texts) {
    // Text in different scrolling or sticking boxes may pass over each other.
    const layer = (text) =>
      boxesAround(text.parentElement).find(
        (each) => canScroll(each) || ["sticky", "fixed"].includes(style(each).position),
      );
    const all = texts.flatMap((text) => lines(text).map((line) => [text, line, layer(text)]));
    all.forEach(([text, a, layerOfA], n) => {
      for (const [other, b, layerOfB] of all.slice(n + 1)) {
        const across = Math.min(a.right, b.right) - Math.max(a.left, b.left);
        const down = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
        if (other !== text && layerOfA === layerOfB && across > SLACK && down > SLACK) {
          report("overlaps", text.parentElement, `"${other.data.slice(0, 20)}"`);
        }
      }
    });
  }

  /** A finger can land on it. */
  function checkReach(control) {
    const box = () => control.getBoundingClientRect();
    const isMissed = () =>
      ![...control.getClientRects()].some(({ left, top, width, height }) =>
        [Math.min(12, width / 2), width / 2].some((dx) =>
          control.contains(document.elementFromPoint(left + dx, top + height / 2)),
        ),
      );
    if (isMissed() && tryScrolling(control, box, isMissed)) report("out of reach", control);
  }

  /** All that is printed on a card shows whole. A fan that is only an ornament may overlap. */
  function checkCard(card) {
    // Most cards lie clear, which their corners and middle show at less cost.
    const { x, y, width, height } = card.getBoundingClientRect();
    const points = [[0.5, 0.5], [0.06, 0.06], [0.94, 0.06], [0.06, 0.94], [0.94, 0.94], ...EDGES];
    if (!points.some(([a, b]) => coverAt(card, x + a * width, y + b * height))) return;
    for (const part of card.querySelectorAll(PRINTED)) {
      const box = part.getBoundingClientRect();
      if (!box.width || !part.checkVisibility()) continue;
      const coverOfEdge = ([across, down]) => {
        const point = () => {
          const { x, y, width, height } = part.getBoundingClientRect();
          return new DOMRect(x + across * width, y + down * height);
        };
        const look = () => coverAt(card, point().x, point().y);
        return look() && tryScrolling(card, point, look);
      };
      const cover = cutBy(box, card) ?? EDGES.map(coverOfEdge).find(Boolean);
      if (cover) return report("half hidden", card, `${describe(part)} by ${describe(cover)}`);
    }
  }

  function checkInView(selector) {
    const found = [...root.querySelectorAll(selector)].filter(isShown);
    if (found.length === 0) faults.add(`not in view: nothing matches ${selector}`);
    for (const element of found) {
      const box = element.getBoundingClientRect();
      const frames = boxesAround(element).filter(canScroll);
      const rooms = [screenBox(), ...frames.map((each) => each.getBoundingClientRect())];
      const fits = rooms.every((room) => fitsAcross(box, room) && fitsDown(box, room));
      const cover = fits && coverAt(element, box.left + box.width / 2, box.top + box.height / 2);
      if (!fits || cover) report("not in view", element);
    }
  }

  const texts = [];
  for (const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT); walker.nextNode(); ) {
    const text = walker.currentNode;
    if (text.data.trim() && isShown(text.parentElement)) texts.push(text);
  }
  const controls = [...root.querySelectorAll(CONTROLS)].filter(isShown);
  const scrollers = [root, ...root.querySelectorAll(":not(textarea, input, select)")].filter(
    (each) => canScroll(each) && isShown(each),
  );
  const positions = [page, ...scrollers].map((each) => [each, each.scrollLeft, each.scrollTop]);

  if (page.scrollWidth > page.clientWidth) faults.add("scrolls sideways: the page");
  scrollers.forEach(checkScrolling);
  inView.forEach(checkInView);
  texts.forEach(checkWords);
  const wholeTexts = texts.filter(checkWhole);
  checkOverlaps(wholeTexts);
  for (const control of controls) {
    const cutter = cutBy(control.getBoundingClientRect(), control.parentElement);
    if (cutter) report("cut", control, `by ${describe(cutter)}`);
    else if (!control.closest("[inert]")) checkReach(control);
  }

  // Things that let a finger through still cover what is under them.
  const solid = new CSSStyleSheet();
  solid.replaceSync("* { pointer-events: auto !important }");
  document.adoptedStyleSheets.push(solid);
  for (const text of wholeTexts) {
    const cover = lines(text)
      .map((_, n) => coverOfLine(text, n))
      .find((each) => each && each !== page);
    if (cover) report("covered", text.parentElement, `by ${describe(cover)}`);
  }
  for (const card of root.querySelectorAll(".card[data-card]:not([aria-hidden=true] *)")) {
    if (isShown(card)) checkCard(card);
  }
  document.adoptedStyleSheets.pop();

  for (const [each, left, top] of positions) each.scrollTo({ left, top, behavior: "instant" });
  return [...faults];
};
