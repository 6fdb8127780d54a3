// Added to a replay page by replay.rs. It works the controls as a reader would, and logs what the page then shows.

/* global ACTIONS */

const all = (selector, root = document) => [...root.querySelectorAll(selector)];
const one = (selector, root = document) => root.querySelector(selector);
const wait = (milliseconds) => new Promise((done) => setTimeout(done, milliseconds));
const cell = (x, y) => [Math.floor(x / 40), Math.floor(y / 40)];

function piece(group) {
  const { e, f } = new DOMMatrix(getComputedStyle(group).transform);
  const { a, b } = new DOMMatrix(one("use", group).style.transform);
  const eighths = (Math.round(Math.atan2(b, a) / (Math.PI / 4)) + 8) % 8;
  return [one("title", group).textContent, { at: cell(e, f), eighths }];
}

function look() {
  const animations = document.getAnimations();
  animations.forEach((animation) => animation.finish());
  const variables = (card) => all("dl div", card).map((row) => [...row.children].map((it) => it.textContent));
  const tile = (use) => [cell(use.x.baseVal.value, use.y.baseVal.value), one(`${use.getAttribute("href")} title`).textContent];
  return {
    link: one("#link").getAttribute("href"),
    address: location.hash,
    scrubber: one("#scrubber").valueAsNumber,
    play: one("#play").textContent,
    ending: one("#ending").textContent,
    event: all("#events [aria-current] > span").map((span) => span.textContent).join(": "),
    animations: animations.length,
    beams: all("#beams path").length,
    pieces: Object.fromEntries(all("#pieces > g").filter((it) => getComputedStyle(it).opacity === "1").map(piece)),
    tiles: Object.fromEntries(all('#board use[href^="#cell"]').map(tile)),
    vars: Object.fromEntries(all(".card").map((card) => [one("h2", card).childNodes[1]?.data ?? "game", Object.fromEntries(variables(card))])),
    programs: all(".program").map((list) => all("li", list).map((it) => (it.ariaCurrent ? `(${it.textContent})` : it.textContent)).join(" ")),
    headings: [document.title, one("h1").textContent, one("header p").textContent],
    strays: all("img, b:not(#events b)").length,
    overflows: document.documentElement.scrollWidth > innerWidth,
  };
}

const VERBS = {
  look: () => {},
  click: (selector) => one(selector).click(),
  key: (key) => document.body.dispatchEvent(new KeyboardEvent("keydown", { key: key || " ", bubbles: true })),
  scrub: (turn) => Object.assign(one("#scrubber"), { value: turn }).dispatchEvent(new Event("input")),
  visit: (hash) => new Promise((done) => (addEventListener("hashchange", done), (location.hash = hash))),
  wait: (milliseconds) => wait(Number(milliseconds)),
};

addEventListener("load", async () => {
  const looks = [];
  for (const action of ACTIONS) {
    const [verb, ...words] = action.split(" ");
    await VERBS[verb](words.join(" "));
    looks.push(look());
  }
  console.log(`LOOKS${JSON.stringify(looks)}LOOKS`);
});
