// Gathers what goes into the .vsix: the bundled client, and the server's jar with Java's flags for it.
import { cp } from "node:fs/promises";
import { build } from "esbuild";

await build({
  entryPoints: ["src/extension.ts"],
  outfile: "dist/extension.js",
  bundle: true,
  platform: "node",
  target: "node20",
  external: ["vscode"],
});
await cp("../server/target/mirls.jar", "server/mirls.jar");
await cp("../mirls.options", "server/mirls.options");
