import { readdirSync, readFileSync } from "node:fs";
import { zipSync } from "fflate";
import { expect, gridrules, repository, test, WALK, WALK_FILES } from "./studio.ts";

test("an edit shows the tests that differ, side by side with the rule marked, until it is accepted", async ({
  page,
  studio,
}) => {
  await studio.openFiles(WALK_FILES);
  await studio.press("ArrowDown");
  await studio.expectTurn(2);
  await studio.button("Keep as a test").click();
  await expect(page.locator(".badge")).toHaveText("✓");
  await studio.press("ArrowRight");
  await studio.expectTurn(3);
  await studio.button("Keep as a test").click();
  await studio.view("Tests");
  await expect(page.locator(".changes")).toContainText("2 tests: nothing changed");

  await studio.retype(WALK.replace("stride: 1", "stride: 2"));
  await expect(page.locator(".changes")).toContainText("2 of 2 tests changed");
  await studio.retype(WALK.replace("R: east", "R: west"));
  await expect(page.locator(".changes")).toContainText("1 of 2 tests changed");
  await page.reload();
  await expect(page.locator(".contrast")).toContainText("The games part at round 2, turn 2, phase act, walker#0");
  await expect(page.frameLocator('[title="Before"]').locator("#events [aria-current]")).toContainText("moves east");
  await expect(page.frameLocator('[title="Now"]').locator("#events [aria-current]")).toContainText("cannot go west");
  await expect(page.locator(".leads")).toContainText("The edit to actions.go at walk.yaml:12");
  await expect(page.locator(".marked-rule").first()).toContainText("R: west");

  await studio.button("Find a small game that differs").click();
  await expect(page.locator(".comparer .contrast")).toContainText("The games part at round 1, turn 1");
  await studio.button("Keep this game as a test").click();
  await expect(page.locator(".changes")).toContainText("1 of 3 tests changed");
  await studio.button("Accept").click();
  await expect(page.locator(".changes")).toContainText("3 tests: nothing changed");
  await expect(page.locator(".marked-rule")).toHaveCount(0);
});

test("the tests of a base are played under its variant", async ({ page, studio }) => {
  await studio.openFiles({ ...WALK_FILES, "long.yaml": "extends: walk.yaml\nparams: { stride: 2 }\n" });
  await studio.press("ArrowRight");
  await studio.expectTurn(2);
  await studio.button("Keep as a test").click();
  await studio.field("Rules").selectOption("long.yaml");
  await studio.view("Tests");
  await expect(page.locator(".tests [aria-current]")).toContainText("tests/walk.yaml under long.yaml");
  await expect(page.locator(".marked-rule")).toContainText("stride: 2");
  await studio.button("Accept for the variant").click();
  await expect(page.locator(".changes")).toContainText("2 tests: nothing changed");
});

test("every shipped scenario has the trace in the browser that it has natively", async ({ page, studio }) => {
  const folders = ["snapshots", "examples"];
  const native = gridrules(repository(), "test", ...folders);
  const count = Number(native.stdout.match(/(\d+) scenarios: \1 passed/)?.[1]);
  expect(count, native.stdout).toBeGreaterThan(0);

  const under = (folder: string) =>
    readdirSync(repository(folder), { recursive: true, encoding: "utf8" }).map((path) => `${folder}/${path}`);
  const paths = [...folders, "rules", "boards"].flatMap(under).filter((path) => /\.(yaml|board|snap)$/.test(path));
  await page.goto("./");
  await studio.drop({
    "all.zip": zipSync(Object.fromEntries(paths.map((path) => [path, readFileSync(repository(path))]))),
  });
  await studio.view("Tests");
  // The rules on show may be a variant, under which some tests are played a second time.
  const asWritten = page.locator(".tests li", { hasNotText: " under " });
  await expect(asWritten).toHaveCount(count, { timeout: 280_000 });
  expect(await asWritten.filter({ hasNot: page.locator(".same") }).allTextContents()).toEqual([]);
});
