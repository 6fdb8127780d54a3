// The gallery: each built-in game and example as a project, with a picture that the core draws.

import { readdirSync, readFileSync } from "node:fs";
import { join, relative } from "node:path";
import { Core, initSync } from "../generated/core.js";

const EXAMPLES = join(import.meta.dirname, "../../examples");

function opened(files) {
  const core = Core.start();
  for (const [path, text] of Object.entries(files)) core.setFile(path, text);
  return (name, argument = {}) => {
    const { answer, problems } = JSON.parse(core.answer(JSON.stringify({ [name]: argument })));
    if (problems) throw new Error(`${name}: ${JSON.stringify(problems)}`);
    return answer;
  };
}

function builtIns() {
  const all = opened({})("gallery");
  return all.map(({ id, base, rules, files }) => ({ id, group: base ? "Variants" : "Games", rules, files }));
}

/** Each folder that has a rule file. Its game is the one that extends least. */
function examples() {
  const folders = readdirSync(EXAMPLES, { withFileTypes: true }).filter((entry) => entry.isDirectory());
  return folders.flatMap(({ name }) => {
    const folder = join(EXAMPLES, name);
    const paths = readdirSync(folder, { recursive: true })
      .sort()
      .map((path) => join(folder, path));
    const own = paths.filter((path) => /\.(yaml|board|snap)$/.test(path));
    const text = (path) => readFileSync(path, "utf8").replaceAll("\r\n", "\n");
    const files = Object.fromEntries(own.map((path) => [relative(folder, path).replaceAll("\\", "/"), text(path)]));
    const call = opened(files);
    const ruleFiles = Object.entries(call("kinds")).flatMap(([path, kind]) => (kind === "rules" ? [path] : []));
    const bases = (rules) => call("describe", { selection: { rules } }).rules.length;
    const [rules] = ruleFiles.sort((a, b) => bases(a) - bases(b));
    return rules ? [{ id: `examples/${name}`, group: "Examples", rules, files }] : [];
  });
}

/** The board alone, without its coordinates. */
function picture({ drawing, geometry: { rows, columns, step, outline } }) {
  const ends = rows.flatMap(([x, y]) => [
    [x, y],
    [x + (columns - 1) * step, y],
  ]);
  const corners = ends.flatMap(([x, y]) => outline.map(([across, down]) => [x + across, y + down]));
  const [left, top] = [0, 1].map((axis) => Math.min(...corners.map((corner) => corner[axis])) - 3);
  const [right, bottom] = [0, 1].map((axis) => Math.max(...corners.map((corner) => corner[axis])) + 3);
  const style = "<style>.coordinates { display: none }</style>";
  return `<svg xmlns="http://www.w3.org/2000/svg" viewBox="${left} ${top} ${right - left} ${bottom - top}">${style}${drawing}</svg>`;
}

/** `publish` takes a file's name and content, and gives its address. */
export function catalogue(wasm, publish) {
  initSync({ module: wasm });
  return [...builtIns(), ...examples()].map(({ id, group, rules, files }) => {
    const [call, selection] = [opened(files), { rules }];
    const { name, about, seats } = call("describe", { selection });
    const { position } = call("look", { sitting: { selection, rounds: null, bots: {}, programs: {} } });
    return {
      id,
      group,
      name,
      about,
      seats,
      picture: publish("picture.svg", picture(position.figure)),
      files,
      selection,
    };
  });
}
