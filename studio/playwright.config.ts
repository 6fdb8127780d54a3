import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { defineConfig } from "@playwright/test";

const PORT = Number(process.env.STUDIO_PORT ?? 8791);
const SUB_PATH = "some/where";

const folders = (process.env.PATH ?? "").split(delimiter);
const onPath = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  folders.map((folder) => join(folder, name)),
);

export default defineConfig({
  testDir: "tests",
  // An unoptimised engine on a busy machine is slow, and no test is of speed.
  timeout: 300_000,
  expect: { timeout: 120_000 },
  fullyParallel: true,
  workers: 2,
  reporter: "list",
  projects: [
    { name: "tests", testMatch: "*.spec.ts" },
    { name: "bench", testMatch: "bench.ts" },
  ],
  use: {
    baseURL: `http://127.0.0.1:${PORT}/${SUB_PATH}/`,
    viewport: { width: 1360, height: 860 },
    reducedMotion: "reduce",
    launchOptions: {
      executablePath: process.env.CHROMIUM ?? onPath.find(existsSync),
      args: ["--disable-gpu", "--disable-quic"],
    },
  },
  webServer: { command: `node serve ${PORT} ${SUB_PATH}`, url: `http://127.0.0.1:${PORT}/${SUB_PATH}/` },
});
