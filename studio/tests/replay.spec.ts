// The page that `run --format html` writes, with a real pointer and keyboard. The studio shows the same page.

import { mkdirSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import type { Page } from "@playwright/test";
import { expect, gridrules, test } from "./studio.ts";

const GAMES = {
  // The moves are random, so these pages stay the same whatever becomes of the search bot.
  rally: "cogo-rally --seed 7 --bot random --max-turns 100",
  night: "classic-night-shift --bot random --max-turns 20",
  wide: "bsd-robots --bot random --seed 2 --max-turns 5",
};

/** Gives a way to the address of the first event, in a text trace, that matches a pattern. */
function write(game: keyof typeof GAMES) {
  const [folder, words] = [test.info().outputPath(), ["run", ...GAMES[game].split(" ")]];
  mkdirSync(folder, { recursive: true });
  writeFileSync(`${folder}/${game}.html`, gridrules(folder, ...words, "--format", "html").stdout);
  const turns = gridrules(folder, ...words)
    .stdout.split("\n\n")
    .filter((part) => part.startsWith("round"));
  const events = turns.flatMap((lines, turn) =>
    lines.split("\n").map((text, event) => ({ text, turn: turn + 1, event })),
  );
  const url = pathToFileURL(`${folder}/${game}.html`).href;
  function find(pattern: RegExp, later = 0) {
    const { turn, event, text } = events.find(({ text }) => pattern.test(text))!;
    return { text, address: `${url}#turn=${turn}&event=${event + later}` };
  }
  return { url, find };
}

const current = (page: Page) => page.locator("#events [aria-current]");
const row = (page: Page, event: number) => page.locator(`#events button[value="${event}"]`);

test("a reload during play comes back to the turn on screen", async ({ page }) => {
  await page.goto(write("rally").url);
  await page.keyboard.press("Space");
  await expect(page.locator("#link")).toContainText("Turn 3 of");
  const [onScreen, inAddress] = await page.evaluate(() => [
    document.querySelector<HTMLInputElement>("#scrubber")!.value,
    location.hash,
  ]);
  expect(inAddress).toBe(`#turn=${onScreen}`);
});

test("events hold still under the pointer, and keys work after a click", async ({ page }) => {
  const { url } = write("rally");
  await page.goto(`${url}#turn=6&event=1`);
  await row(page, 5).dblclick();
  await expect(current(page)).toHaveAttribute("value", "5");
  await expect(row(page, 5)).toBeFocused();

  await page.locator("#next-event").click();
  await page.locator("#speed").selectOption("0.5");
  await page.keyboard.press("Space");
  await expect(page.locator("#play")).toHaveText("Pause");
  await page.locator("#events").hover();
  await page.mouse.down();
  const pressed = await page.locator("#events button:hover").getAttribute("value");
  await page.waitForTimeout(1400);
  await page.mouse.up();
  await expect(current(page)).toHaveAttribute("value", pressed!);
  await expect(page.locator("#play")).toHaveText("Play");

  await page.goto(`${url}#turn=2`);
  await page.locator("#speed").focus();
  await page.keyboard.press("ArrowRight");
  await expect(page.locator("#link")).toContainText("Turn 3 of");
  await expect(page.locator("#speed")).toHaveValue("0.5");
});

test("hits, exits and the beam behind a damage are drawn, and only a card in play is lit", async ({ page }) => {
  const { find } = write("rally");
  await page.goto(find(/beam \w+ (\[\d+,\d+\]) -> \1, hitting/).address);
  await expect(page.locator("#marks .hit")).toBeVisible();
  await page.goto(find(/-> off the board/, 1).address);
  await expect(page.locator("#marks .exit")).toBeVisible();
  await page.goto(find(/fire: .* sends a beam/, 1).address);
  await expect(current(page)).toContainText("lives");
  await expect(page.locator("#beams path")).toHaveCount(1);
  await page.goto(find(/is sitting out/).address);
  await expect(page.locator(".spotlit .program li")).toHaveCount(5);
  await expect(page.locator(".spotlit [aria-current]")).toHaveCount(0);
});

test("a piece that changes sides is drawn as its new side's shape", async ({ page }) => {
  const folder = test.info().outputPath();
  const rules = `
grid: { width: 1, height: 1 }
seats: 2
tiles: { floor: { symbol: . } }
pieces: { stone: { sides: [{ symbol: X, look: disc }, { symbol: O, look: triangle }] } }
decision: { turns: true }
setup: { spawn: stone, at: "cell(0, 0)", owner: seat(0) }
actions: { flip: { for: stone, set: { owner: owner.rival } } }
turn: [play]
`;
  writeFileSync(`${folder}/flip.yaml`, rules);
  const { stdout } = gridrules(folder, "run", "flip.yaml", "--moves", "flip flip", "--format", "html");
  writeFileSync(`${folder}/flip.html`, stdout);
  await page.goto(pathToFileURL(`${folder}/flip.html`).href);
  // That part is a triangle's body, but only the pointer of a disc, which faces no way.
  const turning = page.locator('#pieces use[href^="#turning"]');
  for (const display of ["none", "inline", "none"]) {
    await expect(turning).toHaveCSS("display", display);
    await page.keyboard.press("ArrowRight");
  }
});

test("a zoomed board pans by keyboard", async ({ page }) => {
  await page.goto(write("wide").url);
  for (const key of ["+", "+", "+"]) await page.keyboard.press(key);
  const across = () => page.locator("#window").evaluate((view) => view.scrollLeft);
  await page.locator("#window").evaluate((view) => view.scrollTo(0, 0));
  await page.keyboard.press("Shift+ArrowRight");
  expect(await across()).toBeGreaterThan(100);
  await expect(page.locator("#link")).toHaveText("Start");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true });

  test("zooming moves no control", async ({ page }) => {
    await page.goto(write("wide").url);
    const boxes = () => Promise.all(["#zoom-in", "#events"].map((selector) => page.locator(selector).boundingBox()));
    const before = await boxes();
    await page.locator("#zoom-in").tap();
    await page.locator("#zoom-in").tap();
    await expect(page.locator("#board")).toHaveCSS("--zoom", "4");
    expect(await boxes()).toEqual(before);
  });

  test("the piece and the card of an event come into view, and answers are not cards", async ({ page }) => {
    const { url, find } = write("night");
    await page.goto(`${url}#turn=4&event=16`);
    await page.locator("#zoom-in").tap();
    for (let taps = 0; taps < 3; taps++) await page.locator("#next-event").tap();
    const name = await current(page).locator("b").textContent();
    await expect(page.locator("#pieces > g").filter({ hasText: name! })).toBeInViewport({ ratio: 0.9 });

    await page.goto(`${url}#turn=11&event=1`);
    await page.locator("#events button", { hasText: "robot#6" }).first().tap();
    await expect(page.locator(".card", { hasText: "robot#6" })).toBeInViewport({ ratio: 0.9 });

    await page.goto(find(/programs .* power_down=yes/).address);
    await expect(page.locator(".spotlit .answers")).toContainText("power_down: yes");
    await expect(page.locator(".spotlit .program li")).toHaveCount(5);
  });
});
