// The figures in docs/studio.md. They mean something only after `studio/build`, without --quick.

import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { expect, repository, test } from "./studio.ts";

const EDITS = 20;

test("the first load, gzipped", async ({ page, context, studio, baseURL }) => {
  const fetched = new Set<string>();
  context.on("request", (request) => fetched.add(request.url().replace(`${baseURL}`, "") || "index.html"));
  await page.goto("./");
  await expect(page.locator(".cards").first()).toBeVisible();
  for (const picture of await page.locator(".cards img").all()) await picture.scrollIntoViewIfNeeded();
  await page.locator('a[href="#game=cogo-rally"]').click();
  await studio.expectTurn(1);
  const sizes = [...fetched].map(
    (path) => [path, gzipSync(readFileSync(repository("studio/dist", path))).length] as const,
  );
  for (const [path, size] of sizes.filter(([, size]) => size > 10_000)) console.log(`${path}: ${size} bytes`);
  console.log(
    `first load, with every picture and a game open: ${sizes.reduce((total, [, size]) => total + size, 0)} bytes in ${sizes.length} files`,
  );
});

// After a second, Paint is searching for a win, which takes a core.
for (const [file, view, gap, line, letters] of [
  ["cogo-sample.board", "Play", 500, "0  0  0  0  0  0  0  0", ["W", "0"]],
  ["cogo-sample.board", "Paint", 500, "0  0  0  0  0  0  0  0", ["W", "0"]],
  ["cogo-sample.board", "Paint", 1000, "0  0  0  0  0  0  0  0", ["W", "0"]],
  ["cogo-rally.yaml", "Play", 500, "facing: north", ["south", "north"]],
] as const) {
  test(`from an edit of ${file} to the picture under ${view}, every ${gap} ms`, async ({ page, studio }) => {
    await studio.open("#game=cogo-rally");
    await studio.field("File").selectOption(file);
    await studio.view(view);
    const window = page.locator(`#panel-${view} .window`);
    await expect(window.locator("svg.board")).toBeVisible();
    await page.locator(".cm-line", { hasText: line }).first().click();
    const times: number[] = [];
    for (let edit = 0; edit < EDITS; edit++) {
      const word = letters[edit % 2]!;
      await studio.press(["End", ...Array.from(word, () => "Shift+ArrowLeft")].join(" "));
      // From the input event to the frame that has the new picture.
      const timing = await window.evaluateHandle((element) => ({
        taken: new Promise<number>((resolve) => {
          let start = 0;
          addEventListener("beforeinput", ({ timeStamp }) => (start = timeStamp), { once: true, capture: true });
          const observer = new MutationObserver((changes) => {
            // The marks on the picture are cleared before it changes.
            if (changes.every(({ target }) => target instanceof Element && target.matches(".marks"))) return;
            observer.disconnect();
            requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - start)));
          });
          observer.observe(element, { childList: true, subtree: true });
        }),
      }));
      await page.keyboard.insertText(word);
      times.push(await timing.evaluate(({ taken }) => taken));
      await page.waitForTimeout(gap);
    }
    const [first, sorted] = [times[0]!, times.toSorted((a, b) => a - b)];
    const [median, slowest] = [sorted[EDITS / 2]!, sorted.at(-1)!];
    console.log(
      `${file}, ${view}, every ${gap} ms: median ${median.toFixed(0)} ms, slowest ${slowest.toFixed(0)} ms, first ${first.toFixed(0)} ms, of ${EDITS} edits`,
    );
  });
}
