// Gathers what goes into the .vsix: the bundled client, and the server's jar with Java's flags for it.
import { cp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { build } from "esbuild";

const forNode = { bundle: true, platform: "node", target: "node20", metafile: true };
const bundles = [
  await build({
    ...forNode,
    entryPoints: ["src/extension.ts"],
    outfile: "dist/extension.js",
    external: ["vscode"],
  }),
  await build({ ...forNode, entryPoints: ["src/graph/worker.ts"], outdir: "dist/graph" }),
];
await build({
  entryPoints: ["src/graph/page/page.ts", "src/graph/page/page.css"],
  outdir: "dist/graph",
  bundle: true,
  platform: "browser",
  target: "es2022",
});
await writeFile("dist/NOTICES.txt", await notices());
await rm("server", { recursive: true, force: true });
await cp("../server/target/mirls.jar", "server/mirls.jar");
await cp("../mirls.options", "server/mirls.options");
await cp("../NOTICE.txt", "server/NOTICE.txt");

/** The licence of each package that went into a bundle. */
async function notices() {
  const folders = bundles
    .flatMap(({ metafile }) => Object.keys(metafile.inputs))
    .flatMap((input) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(input)?.[0] ?? []);
  // dagre comes with graphlib built in.
  const all = [...new Set([...folders, "node_modules/@dagrejs/graphlib"])].sort();
  const texts = all.map(async (folder) => {
    const file = (await readdir(folder)).find((name) => /^licen[cs]e/i.test(name));
    if (!file) throw new Error(`${folder} has no licence file`);
    const name = folder.replace(/^.*node_modules\//, "");
    return `${name}\n\n${await readFile(`${folder}/${file}`, "utf8")}`;
  });
  return (await Promise.all(texts)).join("\n\n");
}
