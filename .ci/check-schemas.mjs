// Usage: node check-schemas.mjs GRIDRULES
// The JSON Schemas must load in ajv's strict mode, and an editor's language server must name a misspelt key.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";

import Ajv from "ajv";
import { TextDocument } from "vscode-languageserver-textdocument";
import yamlServer from "yaml-language-server";

const SLIPS = {
  rules: [
    { typo: {} },
    { grid: { typo: 3 } },
    { tiles: { oil: { typo: "o" } } },
    { pieces: { ant: { vars: { legs: { typo: 6 } } } } },
    { phases: { chase: { typo: 2 } } },
    { phases: { chase: { do: [{ if: "x", else: { typo: "east" } }] } } },
    { turn: [{ typo: "east" }] },
    { turn: { typo: { act: "rest" } } },
  ],
  scenario: [
    { rules: "a", typo: 1 },
    { rules: "a", expect: { typo: "win" } },
    { rules: "a", pieces: [{ kind: "a", at: null, typo: "east" }] },
  ],
};
const SOUND = {
  rules: { extends: "a", grid: { replace: { width: 3 } }, turn: { after: { act: ["rest"] } }, phases: { act: null } },
  scenario: { rules: "a", seed: 7, moves: [["U", "D"]], expect: { scores: [1] } },
};

async function editorMessages(schemaText, file) {
  const service = yamlServer.getLanguageService({ schemaRequestService: async () => schemaText });
  service.configure({ validate: true, schemas: [{ uri: "file:///schema.json", fileMatch: ["*.yaml"] }] });
  const text = JSON.stringify(file);
  // The server remembers a parsed document by its address.
  const document = TextDocument.create(`file:///${Buffer.from(text).toString("hex")}.yaml`, "yaml", 1, text);
  const diagnostics = await service.doValidation(document, false);
  return diagnostics.map((diagnostic) => diagnostic.message);
}

for (const [name, slips] of Object.entries(SLIPS)) {
  const schemaText = execFileSync(process.argv[2], ["schema", name], { encoding: "utf8" });
  const validate = new Ajv({ strict: true, allErrors: true }).compile(JSON.parse(schemaText));
  assert.ok(validate(SOUND[name]), JSON.stringify(validate.errors));
  assert.deepEqual(await editorMessages(schemaText, SOUND[name]), []);
  for (const slip of slips) {
    const where = JSON.stringify(slip);
    assert.ok(!validate(slip), where);
    assert.equal(validate.errors[0].params.additionalProperty, "typo", where);
    assert.deepEqual(await editorMessages(schemaText, slip), ["Property typo is not allowed."], where);
  }
}
