// Each of these gets a message, with the page alive and the work kept.

import { gzipSync } from "node:zlib";
import { expect, linkOf, PATH, test, WALK, WALK_FILES } from "./studio.ts";

test("markup in names and notes is shown as text", async ({ page, studio }) => {
  const markup = "</script><img src=x onerror=alert(1)><i>hi</i>";
  const quoted = JSON.stringify(markup);
  const rules = WALK.replace("name: walk", `name: ${quoted}`)
    .replace("end: win", `end: ${quoted}`)
    .replace("do: play", `do: [play, note: ${quoted}]`);
  const files = {
    "walk.yaml": rules,
    "path.board": `name: ${markup}\nabout: ${markup}\nrules: walk.yaml\n\n@ F\n`,
    "<img src=x>.board": PATH,
  };
  const expectOnlyText = async () => {
    for (const frame of page.frames()) await expect(frame.locator('img[src="x"], i')).toHaveCount(0);
  };
  await studio.open(linkOf(markup, files, { rules: "walk.yaml" }));
  await expect(studio.field("Project name")).toHaveValue(markup);
  await expect(page.locator(".play-heading :is(h2, p)")).toHaveText([markup, markup]);
  await studio.press("ArrowRight");
  await expect(studio.status).toContainText(`${markup} after 1 turn`);
  await expect(page.locator(".log")).toContainText(`walker#0 ${markup}`);
  await studio.button("Keep as a test").click();
  await studio.button("Replay").click();
  await expect(page.frameLocator("iframe").locator("h1")).toContainText(markup);
  await expectOnlyText();
  await studio.button("Close").click();

  const file = test.info().outputPath("game.html");
  await studio.download(() => studio.command("Share", "Export the game as one page"), file);
  await page.goto("./");
  await expect(page.locator(".projects b")).toHaveText(markup);
  await expectOnlyText();
  await page.goto(`file://${file}`);
  await expect(page.locator("h1")).toHaveText(markup);
  await expectOnlyText();
});

test("a damaged link", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.retype(`${WALK}# mine`);
  const whole = linkOf("Whole", WALK_FILES, { rules: "walk.yaml" });
  const packed = (text: string) => `#share=${gzipSync(text).toString("base64url")}`;
  const cases: [string, string][] = [
    [whole.slice(0, -9), "link is damaged"],
    [whole.slice(0, 90) + (whole[90] === "A" ? "B" : "A") + whole.slice(91), "link is damaged"],
    ["#share=%%%", "link is damaged"],
    [packed("null"), "link is damaged"],
    [linkOf("Outside", { "../walk.yaml": WALK }, {}), "link is damaged"],
    [packed('{"format": 99}'), "later release"],
    [packed(" ".repeat(33 << 20)), "larger than the limit of 32 MB"],
    ["#project=1", "not in this browser"],
  ];
  for (const [address, message] of cases) {
    await page.goto(`./${address}`);
    await expect(page.locator(".notice")).toContainText(message);
    await studio.button("Dismiss").click();
  }
  await page.locator(".projects a").click();
  await expect(studio.editor).toContainText("# mine");
});

test("rules that run away, or nest to the limit", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  const trouble = page.locator(".problems:visible").first();
  const withAct = (steps: string) => WALK.replace("do: play", `do: ${steps}`);
  const retypeAndMove = async (rules: string, name: string) => {
    await studio.retype(rules.replace("name: walk", `name: ${name}`));
    await expect(page.locator(".play-heading h2")).toHaveText(name);
    await studio.expectTurn(1);
    await studio.button("R").click();
  };

  const bouncing = WALK.replace(
    "symbol: F",
    "symbol: F }\n  - spring: { symbol: S, entering: [move: west, move: east]",
  );
  await studio.field("File").selectOption("path.board");
  await studio.retype(PATH.replace("@ .", "@ S"));
  await studio.field("File").selectOption("walk.yaml");
  await retypeAndMove(bouncing, "bouncing");
  await expect(trouble).toContainText(/nest deeper than a browser allows|limit/);

  const withSpring = (rules: string) => rules.replace("symbol: F", "symbol: F }\n  - spring: { symbol: S");
  await retypeAndMove(withSpring(withAct("{ repeat: unlimited, face: right, if: turn < 0 }")), "endless");
  // An optimised engine may come to its limit before it is stopped.
  await expect(async () => {
    if (await studio.button("Stop").isVisible()) await studio.button("Stop").click({ timeout: 2000 });
    await expect(page.locator(".play-status .problems")).toContainText(/was stopped|limit/, { timeout: 500 });
  }).toPass();

  const chain = (length: number) =>
    Array.from(
      { length },
      (_, index) => `  p${index}: { if: turn > 0, do: ${index + 1 < length ? `p${index + 1}` : "play"} }\n`,
    );
  await studio.retype(`${withSpring(withAct("p0"))}procedures:\n${chain(400).join("")}`);
  await expect(page.locator(".mistakes")).toContainText(/nest deeper than a browser allows|limit/);
  await page.reload();
  await expect(page.locator(".mistakes")).toContainText(/nest deeper than a browser allows|limit/);
  await expect(studio.editor).toContainText("do: p0");

  await retypeAndMove(withSpring(WALK), "mended");
  await studio.expectPiece("walker", 1, 0);
});

test("full storage", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.retype(`${WALK}# saved`);
  await page.evaluate(() => {
    for (let [size, count] = [1 << 20, 0]; size > 0; count++) {
      try {
        localStorage.setItem(`filler${count}`, "x".repeat(size));
      } catch {
        size >>= 1;
      }
    }
  });
  const longer = `${WALK}# ${"more ".repeat(40)}`;
  await studio.retype(longer);
  await expect(page.getByRole("alert")).toContainText("storage is full");
  await studio.button("R").click();
  await studio.expectTurn(2);
  await page.locator(".home").click();
  await expect(page.locator(".projects a")).toContainText("not saved");
  await page.locator(".projects a").click();
  await expect.poll(() => studio.text()).toBe(longer);

  await page.evaluate(() => localStorage.removeItem("filler0"));
  await studio.button("Try again").click();
  await expect(page.locator(".save-state")).toHaveText("Saved in this browser");
  await page.reload();
  await expect.poll(() => studio.text()).toBe(longer);
  await expect(studio.field("Project name")).toHaveValue("A project");
});
