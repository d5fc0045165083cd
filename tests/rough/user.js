/** Runs in the playground, and gives it `actAtRandom`: one action, then a reading of the widget. */
export function installUser({ seed, pastes }) {
  const random = () => (seed = (seed * 1664525 + 1013904223) % 2 ** 32) / 2 ** 32;
  const oneOf = (list) => list[Math.floor(random() * list.length)];
  const figure = document.querySelector("#own-run");
  let widget = figure.querySelector("sudoku-stepper");
  const inside = (selector) => [...widget.shadowRoot.querySelectorAll(selector)];
  const outside = (selector) => [...document.querySelectorAll(selector)];
  const frame = () => new Promise(requestAnimationFrame);
  const enter = (field, value, type) => {
    if (!field) return;
    field.value = value;
    field.dispatchEvent(new Event(type, { bubbles: true }));
  };
  const choose = (menu) => menu && enter(menu, oneOf([...menu.options]).value, "change");
  const key = (target, key) =>
    target.dispatchEvent(new KeyboardEvent("keydown", { key, bubbles: true, composed: true }));

  // While it plays, the page shows the position that it last announced.
  let announced = widget.position;
  figure.addEventListener("sudoku-step", ({ detail }) => (announced = detail.position));

  const tabs = () => outside("#own-run .figure-head [type=radio]");
  /** Editing takes the widget's place, and the run comes back as a new one. */
  async function atTheDesk(work) {
    const shown = tabs().findIndex((tab) => tab.checked);
    tabs()[0].click();
    await work();
    await frame();
    tabs()[shown].click();
    widget = figure.querySelector("sudoku-stepper");
  }

  let modesLeft = [];
  const actions = {
    zoom: () => inside(".zoomable").forEach((chart) => key(chart, oneOf(["+", "+", "-", "0"]))),
    digit: () => key(inside("[part~=widget]")[0], oneOf(["1", "2", "3", "4", "Backspace"])),
    play: () => widget.play(),
    pause: () => widget.pause(),
    next: () => widget.next(),
    previous: () => widget.previous(),
    seek: () => void widget.seek(10 ** (random() * 6)),
    seekEvent: () =>
      void widget
        .seek(oneOf(["lock", "backtrack", "deadend", "wipeout", "try 1,1"]))
        .catch(() => {}),
    point: () => (widget.highlight = oneOf([null, "row:1 2,2", "box:3 col:0"])),
    fit: () => (widget.fit = random() < 0.3),
    menu: () => inside(".menu summary")[0]?.click(),
    auto: () => (widget.speed = "auto"),
    reverse: () => inside(".menu button")[0]?.click(),
    key: () =>
      key(
        inside("[part~=widget]")[0],
        oneOf(["Home", "End", " ", "ArrowLeft", "ArrowRight", "PageDown", "PageUp"]),
      ),
    click: () =>
      oneOf(
        inside("button, td[tabindex]").filter(
          (one) => !/Cop|allowed|Full screen|Save SVG/.test(one.textContent + one.title),
        ),
      ).click(),
    slide() {
      const slider = oneOf(inside("[type=range]"));
      enter(slider, Number(slider.min) + random() * (slider.max - slider.min), "input");
    },
    language: () => choose(inside("select")[0]),
    strategy: () => choose(outside(".options [aria-label=Strategy]")[0]),
    option: () => choose(oneOf(outside(".options select"))),
    async mode() {
      // Each has its turn before any has another, so that a short run meets them all.
      if (!modesLeft.length) modesLeft = [0, 1, 2, 3, 4, 5];
      const [at] = modesLeft.splice(Math.floor(random() * modesLeft.length), 1);
      tabs()[at < 3 ? 1 : 2].click();
      await frame();
      const [menu] = outside(".options [aria-label=Activity]");
      enter(menu, menu.options[at % 3].value, "change");
    },
    edit: () =>
      atTheDesk(async () => {
        const cell = oneOf(outside("#editor [role=gridcell]"));
        cell.focus();
        await frame();
        key(cell, oneOf(["Delete", "Delete", "Delete", "3"]));
      }),
    paste: () =>
      atTheDesk(() => {
        enter(document.querySelector("#source textarea"), oneOf(pastes), "input");
        outside("#source button")
          .find((one) => one.textContent.trim() === "Load")
          .click();
      }),
    resize: () => (widget.style.width = oneOf(["", "0px", "290px", "500px", "700px"])),
    async "re-add"() {
      const after = widget.nextSibling;
      widget.remove();
      if (random() < 0.5) await frame();
      figure.insertBefore(widget, after);
    },
  };

  const textOf = (element) => element?.textContent.trim().replace(/\s+/g, " ");
  const digitOf = (cell) => /^(\w), (given|locked)/.exec(textOf(cell))?.[1] ?? ".";
  function read() {
    // A digit on trial hides what its cell holds, and a broken rule has its own word.
    const held = (cell) => (/trial|clashes/.test(cell.textContent) ? "?" : digitOf(cell));
    return {
      attributes: Object.fromEntries(
        [...widget.attributes].map(({ name, value }) => [name, value]),
      ),
      position: announced,
      isBusy: inside(".stage[aria-busy=true]").length > 0,
      error: textOf(inside("[part=error]")[0]),
      boards: inside("table").map((table) =>
        [...table.querySelectorAll("th ~ td")].map(held).join(""),
      ),
      code: inside("[part~=active-line] code")[0]?.textContent,
      chosenDepth: textOf(inside(".call[aria-pressed=true] .depth")[0]),
      caption: textOf(inside("[part=caption]")[0]),
      counter: textOf(inside("[part=counter]")[0]),
      stats: inside("dd").map(textOf),
    };
  }

  window.actAtRandom = async () => {
    const action = oneOf(Object.keys(actions));
    await actions[action]();
    widget.scrollIntoView();
    for (let frames = oneOf([0, 0, 1, 3]); frames > 0; frames--) await frame();
    await widget.ready;
    return { action, shown: read() };
  };
}
