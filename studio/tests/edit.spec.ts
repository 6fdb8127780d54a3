import { expect, test, WALK, WALK_FILES } from "./studio.ts";

test("a mistake is shown at its place with its cure, and the last good game stays playable", async ({
  page,
  studio,
}) => {
  await studio.openFiles(WALK_FILES);
  await studio.retype(WALK.replace("on(flag)", "on(flagg)"));
  await expect(page.locator(".mistakes")).toContainText("walk.yaml:16");
  await expect(page.locator(".cm-lintRange-error")).toHaveText("flagg");
  await studio.button("R").click();
  await studio.expectPiece("walker", 1, 0);

  await page.locator(".cm-lintRange-error").hover();
  await page.locator(".cm-diagnosticAction").first().click();
  await expect(page.locator(".mistakes")).toBeHidden();
  expect(await studio.text()).toBe(WALK);
});

test("names are completed and explained", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await page.locator(".cm-line").getByText("blocks", { exact: true }).hover();
  await expect(page.locator(".cm-tooltip .help")).toContainText("blocks");
  await studio.retype(`${WALK}score: params.`);
  await page.keyboard.type("st");
  await page.getByRole("option", { name: "stride" }).click();
  expect(await studio.text()).toBe(`${WALK}score: params.stride`);
});

test("a variant is one click, and a parameter's control edits it and not its base", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.button("R").click();
  await studio.button("Make a variant").click();
  await expect(studio.field("Rules")).toHaveValue("walk-variant.yaml");
  await expect(studio.editor).toContainText("extends: walk.yaml");
  await studio.field("stride").fill("3");
  await studio.press("Enter");
  await studio.expectPiece("walker", 3, 0);

  await studio.field("File").selectOption("walk.yaml");
  await studio.expectPiece("walker", 1, 0);
  expect(await studio.text()).toBe(WALK);
  await expect(page.locator(".mistakes")).toBeHidden();
});

test("files are made, renamed and deleted", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.command("Files", "New scenario");
  await studio.expectTurn(3);
  await studio.command("Files", "Rename this file…");
  await studio.field("New name").fill("path.board");
  await studio.press("Enter");
  await expect(page.locator(".notice")).toContainText("path.board is taken");
  await studio.command("Files", "Rename this file…");
  await studio.field("New name").fill("tests/two.yaml");
  await studio.press("Enter");
  await expect(studio.field("File")).toHaveValue("tests/two.yaml");
  await studio.command("Files", "Delete this file…");
  await studio.button("Delete").click();
  await expect(studio.field("File").locator("option")).toHaveText(["walk.yaml", "path.board"]);
  await studio.expectTurn(1);
});
