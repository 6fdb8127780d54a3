import { writeFileSync } from "node:fs";
import { expect, gridrules, test, WALK_FILES } from "./studio.ts";

test("a solution is found, and can be put on the board", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.view("Study");
  await studio.button("Solve").click();
  await expect(page.locator(".finding")).toContainText("Optimal: win after 4 turns");
  await studio.button("Show it on the board").click();
  await studio.expectPiece("walker", 4, 0);
  await studio.button("Undo").click();
  await studio.expectTurn(4);
});

test("a simulation shows progress, can be cancelled, and reports what the command does", async ({ page, studio }) => {
  const board = "rules: cogo-rally\nset: max_rounds = 2\nS 1 0 0\n0 0 0 S\n";
  await studio.openFiles({ "race.board": board });
  await studio.view("Study");
  await studio.field("Bot").selectOption("random");
  await studio.field("Games").fill("100000000");
  await studio.button("Simulate").click();
  await expect
    .poll(() => page.locator("progress").evaluate((bar: HTMLProgressElement) => bar.value))
    .toBeGreaterThan(0);
  await studio.button("Cancel").click();
  await expect(page.locator("#panel-Study")).toContainText("Cancelled.");

  await studio.field("Games").fill("400");
  await studio.button("Simulate").click();
  await expect(page.getByRole("group", { name: "Fairness" })).toContainText(
    /Start cells: unfair.*In favour of \[0,0\]/is,
  );
  await expect(page.getByRole("img", { name: "The heat map" }).locator("li").last()).toContainText("≤");
  const folder = test.info().outputPath();
  writeFileSync(`${folder}/race.board`, board);
  const native = gridrules(folder, "sim", "race.board", "--bot", "random", "--games", "400");
  expect(await page.locator("#panel-Study details pre").textContent()).toBe(native.stdout);

  await studio.button("Show one").first().click();
  await expect(studio.status).toContainText("Win after");
});
