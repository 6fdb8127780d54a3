// Works the studio as a user does. Every test fails if the page throws, or asks for anything outside the site.

import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { test as base, expect, type Page } from "@playwright/test";

export { expect };
export const repository = (...path: string[]) => join(import.meta.dirname, "../..", ...path);

/** Runs the command, which `cargo build` must have made. */
export function gridrules(folder: string, ...words: string[]) {
  const { status, stdout, stderr, error } = spawnSync(repository("target/debug/gridrules"), words, {
    cwd: folder,
    encoding: "utf8",
    maxBuffer: 64 << 20,
  });
  if (error) throw error;
  return { status, stdout, stderr };
}

export function linkOf(name: string, files: Record<string, string>, selection: object) {
  const project = JSON.stringify({ format: 1, name, selection, files: Object.entries(files) });
  return `#share=${gzipSync(project).toString("base64url")}`;
}

export class Studio {
  constructor(readonly page: Page) {}

  get status() {
    return this.page.locator(".play-status");
  }

  get editor() {
    return this.page.locator(".cm-content");
  }

  button(name: string | RegExp) {
    return this.page.getByRole("button", { name, exact: true });
  }

  field(label: string) {
    return this.page.getByLabel(label, { exact: true });
  }

  async open(address: string) {
    // What is found next must not be of the game before.
    await this.page.goto("about:blank");
    await this.page.goto(`./${address}`);
    await this.expectTurn(1);
  }

  /** Opens some files as a project. The first is the game. */
  async openFiles(files: Record<string, string>) {
    const [first = ""] = Object.keys(files);
    await this.open(linkOf("A project", files, first.endsWith(".board") ? { board: first } : { rules: first }));
  }

  async expectTurn(turn: number) {
    await expect(this.page.locator('.play[aria-busy="false"] .play-status strong')).toHaveText(
      new RegExp(`^Turn ${turn}( |$)`),
    );
  }

  async view(name: string) {
    await this.page.getByRole("tab", { name }).click();
  }

  async command(menu: string, name: string) {
    await this.button(menu).click();
    await this.button(name).click();
  }

  async press(keys: string) {
    for (const key of keys.split(" ")) await this.page.keyboard.press(key);
  }

  /** Of a file that is short enough to be all on the screen. */
  async text() {
    return (await this.page.locator(".cm-line").allTextContents()).join("\n");
  }

  async retype(text: string) {
    await this.editor.focus();
    await this.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  /** Where on the screen a cell of a square board is. Halves are its edges. */
  async point(x: number, y: number) {
    const board = this.page.locator(".window:visible");
    await board.scrollIntoViewIfNeeded();
    return board.evaluate(
      (view, [across = 0, down = 0]) => {
        const picture = view.querySelector("svg")!;
        const { x, y } = new DOMPoint(40 * across + 20, 40 * down + 20).matrixTransform(picture.getScreenCTM()!);
        return [x, y] as [number, number];
      },
      [x, y],
    );
  }

  async click(x: number, y: number) {
    await this.page.mouse.click(...(await this.point(x, y)));
  }

  async drag(from: [number, number], to: [number, number]) {
    const [start, end] = [await this.point(...from), await this.point(...to)];
    await this.page.mouse.move(...start);
    await this.page.mouse.down();
    await this.page.mouse.move(...end);
    await this.page.mouse.up();
  }

  async expectPiece(name: string, x: number, y: number) {
    const piece = this.page.locator(".play svg.board g[transform]").filter({ hasText: name });
    await expect(piece).toHaveAttribute("transform", `translate(${40 * x + 20} ${40 * y + 20})`);
  }

  async drop(files: Record<string, string | Uint8Array>) {
    const encoded = Object.entries(files).map(
      ([name, content]) => [name, Buffer.from(content).toString("base64")] as const,
    );
    const dataTransfer = await this.page.evaluateHandle((all) => {
      const transfer = new DataTransfer();
      for (const [name, base64] of all)
        transfer.items.add(new File([Uint8Array.from(atob(base64), (it) => it.charCodeAt(0))], name));
      return transfer;
    }, encoded);
    await this.page.locator("main").dispatchEvent("drop", { dataTransfer });
  }

  async download(start: () => Promise<unknown>, path: string) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), start()]);
    await download.saveAs(path);
  }
}

export const test = base.extend<{ studio: Studio }>({
  async studio({ page, context, baseURL }, use) {
    const faults: string[] = [];
    context.on("weberror", (error) => faults.push(String(error.error())));
    context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
    context.on("request", (request) => {
      const isOwn = [`${baseURL}`, "blob:", "data:", "file:"].some((start) => request.url().startsWith(start));
      if (!isOwn) faults.push(request.url());
    });
    await use(new Studio(page));
    expect(faults).toEqual([]);
  },
});

/** A small game of the tests' own, so that they hold whatever becomes of the built-in ones. */
export const WALK = `name: walk
about: Reach the flag.
board: path.board
params: { stride: 1 }
tiles:
  - floor: { symbol: "." }
  - rock: { symbol: "#", blocks: true }
  - flag: { symbol: F }
pieces:
  - walker: { symbol: "@", seat: true }
actions:
  - go: { choices: [U: north, D: south, L: west, R: east], move: choice, steps: params.stride }
turn: [act, finish]
phases:
  act: { for: walker, do: play }
  finish: { for: walker where on(flag), end: win, winner: walker }
`;
export const PATH = "rules: walk.yaml\n\n@ . . . F\n. . . . .\n";
export const WALK_FILES = { "walk.yaml": WALK, "path.board": PATH };
