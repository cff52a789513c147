import { commands, type ExtensionContext, window, workspace } from "vscode";
import { LanguageClient } from "vscode-languageclient/node";

import { MapPanel, seedCommand } from "./panel";

let client: LanguageClient | undefined;

function program(): string {
  return workspace.getConfiguration("mapgen").get("program", "mapgen");
}

export async function activate({ subscriptions }: ExtensionContext): Promise<void> {
  const panel = new MapPanel(program);
  const fileEvents = workspace.createFileSystemWatcher("**/*.struct");
  const documentSelector = ["file", "untitled"].map((scheme) => ({ scheme, language: "mapgen" }));
  subscriptions.push(
    panel,
    fileEvents,
    commands.registerCommand("mapgen.showMap", () => panel.show(window.activeTextEditor?.document)),
    commands.registerCommand(seedCommand, (seed: number) => panel.chooseSeed(seed)),
    workspace.onDidChangeTextDocument(({ document }) => panel.noteEdit(document)),
    workspace.onDidSaveTextDocument(() => panel.redraw()),
    workspace.onDidChangeConfiguration(async (change) => {
      if (change.affectsConfiguration("mapgen.program")) await startServer();
    }),
  );

  async function startServer(): Promise<void> {
    await deactivate();
    const server = { command: program(), args: ["lsp"] };
    client = new LanguageClient("mapgen", server, {
      documentSelector,
      synchronize: { fileEvents },
    });
    try {
      await client.start();
    } catch {
      void window.showErrorMessage(
        `Cannot run "${program()} lsp". Install mapgen, or give its path in the setting mapgen.program.`,
      );
    }
  }
  await startServer();
}

export async function deactivate(): Promise<void> {
  if (client?.isRunning()) await client.stop();
}
