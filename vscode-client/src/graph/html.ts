import { randomBytes } from "node:crypto";
import { readFile } from "node:fs/promises";
import path from "node:path";

/** The page holds its own script and style, may load nothing, and has no text of the user's. */
export async function pageHtml(folder: string): Promise<string> {
  const nonce = randomBytes(18).toString("base64");
  const read = (name: string) => readFile(path.join(folder, name), "utf8");
  const policy = `default-src 'none'; style-src 'nonce-${nonce}'; script-src 'nonce-${nonce}'; base-uri 'none'; form-action 'none'`;
  return `<!DOCTYPE html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta http-equiv="Content-Security-Policy" content="${policy}">
<title>Control flow</title>
<style nonce="${nonce}">${await read("page.css")}</style>
</head>
<body>
<header>
  <span id="title"></span>
  <span id="note" role="status"></span>
  <button id="out" title="Zoom out (-)" aria-label="Zoom out">&minus;</button>
  <button id="in" title="Zoom in (+)" aria-label="Zoom in">+</button>
  <button id="fit" title="Show the whole graph (0)">Fit</button>
  <button id="actual" title="Show the current block at full size (1)">100%</button>
</header>
<svg id="canvas" tabindex="0" role="listbox"
  aria-label="Blocks. Arrow keys follow the edges, and Enter goes to the code.">
  <defs>
    <marker id="arrow" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="9" markerHeight="9"
      markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0L8,4L0,8z"/></marker>
    <marker id="arrow-back" viewBox="0 0 8 8" refX="8" refY="4" markerWidth="9" markerHeight="9"
      markerUnits="userSpaceOnUse" orient="auto"><path d="M0,0L8,4L0,8z"/></marker>
  </defs>
  <g id="scene"></g>
</svg>
<script nonce="${nonce}">${await read("page.js")}</script>
</body>
</html>`;
}
