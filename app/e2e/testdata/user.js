// What the browser tests use to look at a page as a user would.
/* exported user */
const user = {
  /** @param {string} selector */
  all: (selector) =>
    /** @type {HTMLElement[]} */ ([...document.querySelectorAll(selector)]).filter((e) =>
      e.checkVisibility({ visibilityProperty: true }),
    ),

  /**
   * Is like all, but fails if nothing matches, so that a check of each match cannot pass by default.
   * @param {string} selector
   */
  some(selector) {
    const matches = user.all(selector);
    if (!matches.length) throw new Error(`nothing matches ${selector}`);
    return matches;
  },

  /**
   * Goes to a link as Back does, with nothing stored and the controls folded.
   * @param {string} query
   */
  async goTo(query) {
    const arrive = (/** @type {string} */ search) => {
      history.pushState(null, "", location.pathname + search);
      dispatchEvent(new PopStateEvent("popstate"));
    };
    localStorage.setItem("fizzbuzz round", "");
    sessionStorage.setItem("fizzbuzz mystery", "");
    if (document.querySelector(".unfolded")) {
      arrive("");
      await user.settled();
      /** @type {HTMLElement} */ (document.querySelector(".fold")).click();
    }
    arrive(query);
    await user.settled();
  },

  /**
   * Finds a visible control by its name, or a cell by its number.
   * @param {string} name
   */
  find(name) {
    const label = user.all("label").find((e) => e.textContent === name);
    if (label instanceof HTMLLabelElement) return label.control ?? undefined;
    const controls = user.all("button, summary, input, select, [data-n]");
    return controls.find((e) => e.ariaLabel === name) ?? controls.find((e) => (e.dataset.n ?? e.textContent) === name);
  },

  /**
   * Scrolls to an element, and gives the point a share of the way across it.
   * @param {Element} element
   * @param {number} share
   */
  point(element, share) {
    element.scrollIntoView({ block: "nearest", inline: "nearest" });
    const box = element.getBoundingClientRect();
    return [box.left + box.width * share, box.top + box.height / 2];
  },

  /** @param {string} selector */
  text: (selector) =>
    user
      .all(selector)
      .map((e) => e.textContent)
      .join("|"),

  /** @param {string} n */
  label: (n) => user.all(`[data-n="${n}"]`)[0]?.dataset.label ?? "",

  /**
   * Says whether the whole of a cell is on the screen, with nothing over it.
   * @param {string} n
   */
  sees(n) {
    const cell = user.all(`[data-n="${n}"]`)[0];
    const box = cell?.getBoundingClientRect();
    return (
      !!box &&
      cell.contains(document.elementFromPoint(box.left + 4, box.top + 4)) &&
      cell.contains(document.elementFromPoint(box.right - 4, box.bottom - 4))
    );
  },

  /** Lists the texts that stick out of their cells. */
  clipped: () =>
    user
      .some(".cell .numeral, .cell .word:not(.unseen)")
      .filter((text) => {
        const range = document.createRange();
        range.selectNodeContents(text);
        const inner = range.getBoundingClientRect();
        const outer = /** @type {Element} */ (text.parentElement).getBoundingClientRect();
        return (
          inner.left < outer.left ||
          inner.right > outer.right ||
          inner.top < outer.top - 2 ||
          inner.bottom > outer.bottom + 2
        );
      })
      .map((text) => text.textContent),

  /** Lists the page's visible texts, but for those that are marked as another language. */
  texts() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = /** @type {{ node: Node, parent: HTMLElement }[]} */ ([]);
    for (let node; (node = walker.nextNode());) {
      const parent = /** @type {HTMLElement} */ (node.parentElement);
      const shown = (parent.closest("select") ?? parent).checkVisibility({ visibilityProperty: true });
      if (shown && parent.closest("[lang]") === document.documentElement) texts.push({ node, parent });
    }
    return texts;
  },

  /** Lists the texts that stick out sideways from the window, their button, or a box that cuts them off. */
  cutOff: () =>
    user
      .texts()
      .filter(({ node, parent }) => {
        if (parent.closest(".unseen, .strip .pager, .skip, .name, .cell, .ends label, .preset select")) return false;
        if (parent instanceof HTMLOptionElement) return parent.selected && user.outgrowsMenu(parent);
        const range = document.createRange();
        range.selectNodeContents(node);
        const { left, right, width } = range.getBoundingClientRect();
        for (let box = /** @type {Element | null} */ (parent); box && width > 0; box = box.parentElement) {
          const bounds = box.getBoundingClientRect();
          const holds = box.matches("html, button, svg") || getComputedStyle(box).overflowX !== "visible";
          if (holds && (left < bounds.left - 1 || right > bounds.right + 1)) return true;
          if (box.matches("dialog")) break;
        }
        return false;
      })
      .map(({ node }) => node.textContent),

  /** @param {HTMLOptionElement} option */
  outgrowsMenu(option) {
    const menu = /** @type {HTMLSelectElement} */ (option.closest("select"));
    const pen = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
    const { fontSize, fontFamily } = getComputedStyle(menu);
    pen.font = `${fontSize} ${fontFamily}`;
    return pen.measureText(option.text).width > menu.clientWidth - 24; // its arrow
  },

  /** Lists what can be used now: the controls of the open dialog, or else those of the page and one cell. */
  usable() {
    const within = document.querySelector("dialog") ? "dialog " : ".app ";
    const controls = user.all(`${within}:is(button, a, select, textarea, input:not([type=file]))`);
    return [...controls, ...user.all(`${within}:is([data-n="3"], canvas)`)];
  },

  /** Names each of those. */
  controls: () => user.usable().map((e, index) => ({ name: e.ariaLabel || e.id || e.textContent, index })),

  /**
   * Presses a control, types in it, or chooses from it.
   * @param {number} index
   * @param {string} text
   * @param {number} share of the way along a menu or a slider
   */
  use(index, text, share) {
    const control = user.usable()[index];
    const fire = (/** @type {string} */ kind) => control.dispatchEvent(new Event(kind, { bubbles: true }));
    control?.focus();
    if (control instanceof HTMLSelectElement) {
      control.selectedIndex = Math.floor(share * control.length);
      fire("change");
    } else if (control instanceof HTMLInputElement || control instanceof HTMLTextAreaElement) {
      control.value = control.type === "range" ? String(Math.ceil(share * 30)) : text;
      fire("input");
    } else {
      control?.click();
    }
  },

  /** Waits until the next frame has been painted. */
  painted: () => new Promise((done) => requestAnimationFrame(() => setTimeout(done))),

  /** Waits for a frame, in which the page hears of any new size, and then until it has drawn all that it knows. */
  async settled() {
    const pages = () => [document, ...[...document.querySelectorAll("iframe")].map((frame) => frame.contentDocument)];
    do await user.painted();
    while (pages().some((page) => page?.documentElement?.hasAttribute("data-drawing")));
    await user.painted();
  },

  /**
   * Times an action until the page shows its effect, in milliseconds.
   * @param {() => void} act
   * @param {() => string} look
   */
  async time(act, look) {
    await new Promise((done) => setTimeout(done, 150 + Math.random() * 17)); // any phase of the frame
    const before = look();
    const changed = () =>
      new Promise((done) => {
        const observer = new MutationObserver(() => look() !== before && done(observer.disconnect()));
        observer.observe(document.body, { subtree: true, attributes: true, childList: true });
      });
    const start = performance.now();
    act();
    if (look() === before) await changed(); // Painting on a canvas changes no element.
    await user.painted();
    return performance.now() - start;
  },

  /**
   * Times an action until the frame after the page's last change, in milliseconds.
   * @param {() => void} act
   */
  async timeAll(act) {
    const wait = (/** @type {number} */ time) => new Promise((done) => setTimeout(done, time));
    await wait(150 + Math.random() * 17); // It may come at any phase of the frame.
    let end = Promise.resolve(NaN);
    const observer = new MutationObserver(() => (end = user.painted().then(() => performance.now())));
    observer.observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
    const start = performance.now();
    act();
    await wait(200);
    observer.disconnect();
    return (await end) - start;
  },
};
