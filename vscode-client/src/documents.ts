import * as vscode from "vscode";

/**
 * Files count by extension too, as other extensions claim `.ll` and `.mir` for their languages.
 * The schemes of previews are left out, or each would repeat the file's diagnostics.
 */
export const SERVED = [
  { scheme: "file", pattern: "**/*.{ll,mir}" },
  ...["file", "untitled"].flatMap((scheme) =>
    ["llvm", "llvm-mir", "llvm-dump"].map((language) => ({ scheme, language })),
  ),
];

export function isServed(document: vscode.TextDocument): boolean {
  return vscode.languages.match(SERVED, document) > 0;
}

export function activeDocument(): vscode.TextDocument | undefined {
  const document = vscode.window.activeTextEditor?.document;
  return document && isServed(document) ? document : undefined;
}
