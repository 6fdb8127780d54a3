import { readdirSync } from "node:fs";
import { expect, repository, test, WALK, WALK_FILES } from "./studio.ts";

test("the gallery has every built-in game, with its picture, and a pack goes on to its next level", async ({
  page,
  studio,
}) => {
  await page.goto("./");
  const builtIns = readdirSync(repository("rules"), { recursive: true, encoding: "utf8" }).flatMap(
    (path) => path.match(/[\w-]+(?=\.yaml$)/) ?? [],
  );
  for (const name of [...builtIns, "examples%2Fvault"])
    await expect(page.locator(`a[href="#game=${name}"]`)).toHaveCount(1);
  const card = page.locator('a[href="#game=sokoban"]');
  await card.scrollIntoViewIfNeeded();
  await expect
    .poll(() => card.locator("img").evaluate((picture: HTMLImageElement) => picture.naturalWidth))
    .toBeGreaterThan(0);

  await card.click();
  await studio.expectTurn(1);
  await studio.press("ArrowRight ArrowRight Backspace");
  await studio.expectPiece("box#1", 4, 2);
  await studio.expectTurn(2);
  await studio.press("?");
  await expect(studio.status).toContainText("would play R");
  await studio.button("R").click();
  await studio.press("ArrowUp ArrowRight ArrowDown");
  await expect(studio.status).toContainText("Win after 5 turns");
  await studio.press("Enter");
  await expect(page.locator(".play-heading")).toContainText("Side by side Level 2 of");
  await studio.expectTurn(1);
});

test("registers are programmed with dealt numbers against bots, and the game can be watched again", async ({
  page,
  studio,
}) => {
  await studio.open("#game=cogo-rally");
  for (const seat of [1, 2, 3]) await studio.field(`Who plays seat ${seat}`).selectOption("random");
  await studio.expectTurn(1);
  const [first, second] = await studio.field("Number of register 1").locator("option").allTextContents();
  await studio.field("Number of register 1").selectOption(second!);
  await page.getByRole("application").focus();
  await studio.press("1 2 u Backspace ArrowLeft Space Space Enter");
  await studio.expectTurn(6);
  await expect(page.locator(".log")).toContainText(`robot#0 programs F1@${second} F2@${first} L@`);
  await expect(page.locator(".log")).toContainText("robot#3 programs");

  await studio.button("Replay").click();
  const replay = page.frameLocator("dialog iframe");
  await replay.getByRole("button", { name: "Next turn" }).click();
  await expect(replay.locator("#link")).toHaveText("Turn 1 of 5");
  await studio.button("Close").click();
  await studio.button("Undo").click();
  await studio.expectTurn(1);
});

test("two people lay cards, each with a hand that the other does not see", async ({ page, studio }) => {
  await studio.openFiles({ "two.board": "rules: classic-rally\nset: robots = 2\n. . F1\nD1 D2 .\n" });
  await studio.field("Who plays seat 1").selectOption("person");
  const cards = page.getByRole("group", { name: "Cards" }).getByRole("button");
  const programs = [];
  for (const seat of [0, 1]) {
    await expect(studio.button(`Show what seat ${seat} sees`)).toBeVisible();
    await expect(cards).toHaveCount(0);
    await studio.button(`Show what seat ${seat} sees`).click();
    const laid = [];
    for (const index of [8, 1, 2, 3, 4]) {
      laid.push(await cards.nth(index).getAttribute("aria-label"));
      await cards.nth(index).click();
    }
    await studio.field("power_down").selectOption("yes");
    await studio.button("Run the program").click();
    programs.push(`robot#${seat} programs ${laid.join(" ")} power_down=yes`);
  }
  for (const program of programs) await expect(page.locator(".log")).toContainText(program);
});

test("pieces and cells are picked by mouse, and by keyboard alone", async ({ page, studio }) => {
  await studio.open("#game=examples%2Fricochet");
  await studio.click(5, 5);
  await studio.press("ArrowLeft");
  await studio.expectPiece("blue", 0, 5);
  await studio.drag([0, 0], [2, 0]);
  await studio.expectPiece("red", 3, 0);

  const leaping = WALK.replace(/ {2}- go:.*/, "  - leap: { pick: cell where empty, do: { for: walker, jump: outer } }");
  await studio.openFiles({ ...WALK_FILES, "walk.yaml": leaping });
  await expect(page.locator(".marks .offered")).toHaveCount(9);
  await studio.click(2, 1);
  await studio.expectPiece("walker", 2, 1);
  await studio.press("ArrowRight ArrowRight ArrowRight ArrowRight ArrowRight Enter");
  await expect(studio.status).toContainText("Win after 2 turns");
});

test("table games are played by their cells: hexagons, two cells to a move, long pieces and hidden ones", async ({
  page,
  studio,
}) => {
  await studio.open("#game=hex");
  await studio.field("Who plays seat 1").selectOption("person");
  await studio.expectTurn(1);
  // The centre of the hexagon [1, 4], in the squares that `click` counts in.
  await studio.click(3, 143 / 40);
  await studio.expectTurn(2);
  await expect(page.locator(".log")).toContainText("plays put[1,4]");
  await expect(studio.status).toContainText("Seat 1 to play");

  await studio.open("#game=draughts");
  await studio.field("Who plays seat 1").selectOption("random");
  await studio.expectTurn(1);
  await studio.click(2, 5);
  await expect(page.locator(".marks .offered")).toHaveCount(2);
  await studio.click(3, 4);
  await studio.expectTurn(3);
  await expect(page.locator(".log")).toContainText("plays step[2,5][3,4]");
  await studio.button("Undo").click();
  await studio.expectTurn(1);

  await studio.openFiles({ "jam.board": "rules: sliding-cars\nA A . .\n" });
  await studio.drag([1, 0], [3, 0]);
  await expect(studio.status).toContainText("Win after 1 turn");

  await studio.openFiles({ "field.board": "rules: minesweeper\n. * . *\n" });
  await studio.press("Enter Space");
  await studio.expectTurn(2);
  await expect(page.locator(".play svg.board title")).toHaveText(["clue 1"]);
});

test("every view can be reached and used by keyboard alone", async ({ page, studio }) => {
  await studio.openFiles(WALK_FILES);
  const tabTo = async (target: ReturnType<typeof page.locator>) => {
    for (let presses = 0; presses < 60 && !(await target.evaluate((it) => it === document.activeElement)); presses++)
      await studio.press("Escape Tab");
    await expect(target).toBeFocused({ timeout: 1 });
  };
  await studio.press("ArrowRight");
  await studio.expectTurn(2);
  await tabTo(studio.button("Keep as a test"));
  await studio.press("Enter");
  await expect(page.locator(".badge")).toHaveText("✓");
  await tabTo(page.getByRole("tab", { name: "Play" }));
  await studio.press("ArrowRight");
  await expect(studio.button("rock")).toBeVisible();
  await tabTo(page.getByRole("application"));
  await studio.press("ArrowDown Enter");
  await expect.poll(() => studio.text()).toContain("@ . . . F\n# . . . .");
  await tabTo(studio.editor);
  await tabTo(studio.field("stride"));
});

test.describe("on a phone, in the dark", () => {
  test.use({ viewport: { width: 390, height: 780 }, hasTouch: true, isMobile: true, colorScheme: "dark" });

  test("every view fits, and swipes and taps play and paint", async ({ page, studio }) => {
    await studio.openFiles(WALK_FILES);
    await expect(page.locator("body")).toHaveCSS("background-color", "rgb(21, 23, 28)");
    const [[x, y], touch] = [await studio.point(1, 1), await page.context().newCDPSession(page)];
    await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: [{ x, y }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: [{ x: x + 80, y }] });
    await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    await studio.expectPiece("walker", 1, 0);
    await studio.button("D").tap();
    await studio.expectPiece("walker", 1, 1);

    await studio.view("Paint");
    await studio.button("rock").tap();
    await page.touchscreen.tap(...(await studio.point(4, 1)));
    for (const view of ["Tests", "Study", "Paint", "Play", "Edit"]) {
      await studio.view(view);
      const overflowing = await page
        .locator("html, .views")
        .evaluateAll((all) => all.filter((it) => it.scrollWidth > it.clientWidth).length);
      expect(overflowing, view).toBe(0);
    }
    await expect.poll(() => studio.text()).toContain(". . . . #");
  });
});
