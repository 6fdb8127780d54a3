// Starts `gridrules lsp` for boards and YAML. The server leaves other tools' YAML alone.
const { workspace } = require("vscode");
const { LanguageClient } = require("vscode-languageclient/node");

exports.activate = async (context) => {
  const command = workspace.getConfiguration("gridrules").get("path");
  const documentSelector = ["yaml", "gridboard"].map((language) => ({ scheme: "file", language }));
  const client = new LanguageClient("gridrules", { command, args: ["lsp"] }, { documentSelector });
  context.subscriptions.push(client);
  await client.start();
};
