import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { pathToFileURL } from "node:url";
import { unzipSync } from "fflate";
import { expect, gridrules, PATH, Studio, test, WALK, WALK_FILES } from "./studio.ts";

test("work survives a reload, and a link carries it without replacing the reader's own", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.retype(`${WALK}# sent`);
  await studio.button("R").click();
  await studio.expectTurn(2);
  await page.reload();
  await studio.expectTurn(2);
  expect(await studio.text()).toBe(`${WALK}# sent`);

  await studio.command("Share", "Copy a link");
  const link = await studio.field("Link").inputValue();
  await studio.button("Close").click();
  await studio.retype(`${WALK}# mine`);
  const own = page.url();
  await page.goto(link);
  await expect(studio.editor).toContainText("# sent");
  await expect(studio.field("File").locator("option")).toHaveText(["walk.yaml", "path.board"]);
  await studio.retype(`${WALK}# theirs`);
  await page.goto(own);
  await expect(studio.editor).toContainText("# mine");
  await page.goto("./");
  await expect(page.locator(".projects li")).toHaveCount(2);
});

test("two tabs follow each other, and if their edits cross both are kept", async ({ page, context, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.retype(`${WALK}# one`);
  await expect(page).toHaveURL(/#project=/);
  const other = new Studio(await context.newPage());
  // This tab can be made to miss the news of a save, as one that the browser has put to sleep does.
  await other.page.addInitScript(() =>
    addEventListener("storage", (event) => "isAsleep" in window && event.stopImmediatePropagation()),
  );
  await other.page.goto(page.url());
  await other.expectTurn(1);
  await other.retype(`${WALK}# two`);
  await expect(studio.editor).toContainText("# two");

  await other.page.evaluate(() => Object.assign(window, { isAsleep: true }));
  await studio.retype(`${WALK}# three`);
  await expect.poll(() => other.page.evaluate(() => JSON.stringify({ ...localStorage }))).toContain("# three");
  await other.retype(`${WALK}# four`);
  await expect(other.page.locator(".notice")).toContainText("Both are kept");
  for (const [tab, words] of [
    [studio, "# three"],
    [other, "# four"],
  ] as const) {
    await tab.page.reload();
    await expect(tab.editor).toContainText(words);
  }
});

test("dropped files are read as the command reads them, and replace nothing unasked", async ({ page, studio }) => {
  await page.goto("./");
  const asNotepadSaves = Buffer.from(`\ufeffname: Café\n${PATH}`.replaceAll("\n", "\r\n"), "utf16le");
  await studio.drop({ "walk.yaml": WALK, "path.board": asNotepadSaves, "photo.png": new Uint8Array([137, 0, 1]) });
  await expect(page.locator(".play-heading h2")).toHaveText("Café");
  await expect(page.locator(".notice")).toContainText("png is left out: this is not a text file");
  await studio.drop({ "path.board": `name: Other\n${PATH}` });
  await studio.button("Keep both").click();
  await expect(page.locator(".play-heading h2")).toHaveText("Other");
  await expect(studio.field("Board").locator("option")).toHaveText(["path-2.board", "path.board"]);
  await studio.drop({ "cut.zip": "PK\u0003\u0004" });
  await expect(page.locator(".notice")).toContainText("zip is damaged");
});

test("a downloaded project passes `gridrules test` as it is", async ({ page, studio }) => {
  async function expectToPass(name: string, scenarios: string, start: () => Promise<unknown>) {
    const folder = test.info().outputPath(name);
    await studio.download(start, `${folder}.zip`);
    for (const [path, content] of Object.entries(unzipSync(readFileSync(`${folder}.zip`)))) {
      mkdirSync(dirname(join(folder, path)), { recursive: true });
      writeFileSync(join(folder, path), content);
    }
    expect(gridrules(folder, "test")).toMatchObject({ status: 0, stdout: expect.stringContaining(scenarios) });
  }
  await studio.open("#game=sokoban");
  await expectToPass("untouched", "1 scenario: 1 passed", () => studio.command("Share", "Download a zip"));

  await studio.openFiles({ ...WALK_FILES, "new.yaml": "rules: walk.yaml\nmoves: D\n" });
  await studio.button("R").click();
  await studio.expectTurn(2);
  await studio.button("Keep as a test").click();
  await expect(page.locator(".notice")).toContainText("Kept");
  await studio.retype(WALK.replace("stride: 1", "stride: 2"));
  await studio.command("Share", "Download a zip");
  await expectToPass("edited", "2 scenarios: 2 passed", () => studio.button("Accept and download").click());
});

test("an exported game is one file that plays offline", async ({ page, context, studio }) => {
  await studio.open("#game=sokoban");
  const file = test.info().outputPath("game.html");
  await studio.download(() => studio.command("Share", "Export the game as one page"), file);
  await context.setOffline(true);
  await page.goto(pathToFileURL(file).href);
  await studio.expectTurn(1);
  await studio.press("ArrowRight ArrowRight ArrowUp ArrowRight ArrowDown");
  await studio.button("Next level").click();
  await expect(page.locator(".play-heading")).toContainText("Level 2");
});
