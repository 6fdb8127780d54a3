import { expect, test, WALK, WALK_FILES } from "./studio.ts";

test("strokes become text, text becomes the picture, and comments survive", async ({ page, studio }) => {
  const header = "// Above.\nrules: cogo-rally\nset: robots = 1\n\n";
  await studio.openFiles({ "yard.board": `${header}S 0 0 1  // Beside.\n// Between.\n0 0 0 0\n` });
  await studio.view("Paint");
  const expectRows = (first: string, second: string) =>
    expect
      .poll(async () => (await studio.text()).replace(/ +/g, " "))
      .toBe(`${header}${first} // Beside.\n// Between.\n${second}\n`);

  await studio.button("belt east").click();
  await studio.drag([0, 1], [3, 1]);
  await expectRows("S 0 0 1", "CR CR CR CR");
  await studio.button("Undo").click();
  await expectRows("S 0 0 1", "0 0 0 0");
  await studio.button("Redo").click();

  await studio.button("checkpoint").click();
  await studio.field("Number").fill("2");
  await page.getByLabel("Stack on what is there").check();
  await studio.click(1, 1);
  await expectRows("S 0 0 1", "CR CR+2 CR CR");
  await studio.button("Erase").click();
  await studio.drag([2, 1], [3, 1]);
  await studio.button("Walls").click();
  await studio.drag([1.45, 0], [1.45, 1]);
  await expectRows("S 0 | 0 1", "CR CR+2 | 0 0");
  await expect(page.locator('.paint path[d="M80 0v40M80 40v40"]').first()).toBeAttached();
  await studio.click(1.45, 1);
  await studio.field("Width").fill("5");
  await studio.press("Enter");
  await expectRows("S 0 | 0 1 0", "CR CR+2 0 0 0");

  await studio.button("robot facing east").click();
  await studio.click(0, 0);
  await expect(studio.editor).toContainText("A = start + robot facing east");
  await studio.retype(`${header}S 1 H\n`);
  await expect(page.locator(".paint svg.board title")).toContainText(["hole"]);
  await expect(studio.field("Width")).toHaveValue("3");
});

test("it says whether the board can be won, and in how many turns", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  await studio.view("Paint");
  const verdict = page.locator(".paint .verdict");
  await expect(verdict).toContainText("the fewest turns to win are 4");
  await studio.button("rock").click();
  await studio.click(2, 0);
  await expect(verdict).toContainText("the fewest turns to win are 6");
  await studio.click(2, 1);
  await expect(verdict).toContainText("it cannot be won");
});

test("a longer search stops if Cancel is pressed at once", async ({ page, studio }) => {
  // No search comes to an end, since nobody wins and no position repeats.
  const endless = WALK.replace("end: win, winner: walker", "set: { laps: laps + 1 }").replace(
    "turn: [act, finish]",
    "vars: { laps: 0 }\nturn: [act, finish]",
  );
  await studio.openFiles({ ...WALK_FILES, "walk.yaml": endless });
  await studio.view("Paint");
  const verdict = page.locator(".paint .verdict");
  await expect(verdict).toContainText("no win was found");
  // Both presses come in one task, so no pause can pass between them, however slow the machine is.
  await studio.button("Search longer").evaluate((longer: HTMLElement) => {
    const place = longer.parentElement!;
    longer.click();
    [...place.querySelectorAll("button")].find((it) => it.textContent === "Cancel")!.click();
  });
  await expect(verdict).toContainText("Cancelled.");
  await expect(verdict.locator(".problems")).toHaveCount(0);
  await studio.button("Search again").click();
  await expect(verdict).toContainText(/Looking for a win|no win was found/);

  await studio.field("File").selectOption("walk.yaml");
  await studio.retype(WALK);
  await expect(verdict).toContainText("the fewest turns to win are 4");
});
