import { execFile, spawn } from "node:child_process";
import { once } from "node:events";
import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import path from "node:path";
import { promisify } from "node:util";

/** The conda prefix that holds code-server: see .ci/editors. */
export const PREFIX = process.env.CODE_SERVER_PREFIX ?? "";

const USER_SETTINGS = {
  "workbench.startupEditor": "none",
  "workbench.colorTheme": "Default Dark Modern",
  "workbench.secondarySideBar.defaultVisibility": "hidden",
  "workbench.tips.enabled": false,
  "chat.disableAIFeatures": true,
  "breadcrumbs.enabled": false,
  "editor.minimap.enabled": false,
  "editor.wordWrap": "on",
  "editor.fontFamily": "DejaVu Sans Mono",
  "editor.fontSize": 13,
  "diffEditor.useInlineViewWhenSpaceIsLimited": false,
  "files.autoSave": "off",
  "files.hotExit": "off",
  "git.enabled": false,
  "security.workspace.trust.startupPrompt": "never",
};

export interface CodeServer {
  url: string;
  /** A copy of the examples. */
  workspace: string;
  /** Holds the folder of the extension. */
  extensions: string;
  /** The ids of the processes of mirls that serve this VS Code. */
  servers(): Promise<number[]>;
  stop(): Promise<void>;
}

export interface Installation {
  trusted?: boolean;
  machineSettings?: object;
  vsix?: string;
  /** Changes to the environment. */
  env?: NodeJS.ProcessEnv;
}

export async function writeSettings(folder: string, settings: object): Promise<void> {
  await mkdir(folder, { recursive: true });
  await writeFile(path.join(folder, "settings.json"), JSON.stringify(settings));
}

/** A VS Code of its own, with nothing installed but mirls. Its paths have spaces. */
export async function startCodeServer(installation: Installation): Promise<CodeServer> {
  const { trusted = true, machineSettings = {}, vsix = "mirls.vsix" } = installation;
  const home = await mkdtemp(path.join(tmpdir(), "mirls "));
  const extensions = path.join(home, "extensions");
  const workspace = path.join(home, "examples");
  await cp("../examples", workspace, { recursive: true });
  await writeSettings(path.join(home, "data/User"), USER_SETTINGS);
  // To code-server every window is remote, and so takes paths only from the machine's settings.
  await writeSettings(path.join(home, "data/Machine"), machineSettings);

  // code-server's own wrapper script splits arguments at spaces.
  const node = path.join(PREFIX, "bin/node");
  const args = [
    path.join(PREFIX, "share/code-server/out/node/entry.js"),
    `--user-data-dir=${home}/data`,
    `--extensions-dir=${extensions}`,
  ];
  const env = {
    ...process.env,
    EXTENSIONS_GALLERY: "{}",
    XDG_CONFIG_HOME: home,
    XDG_DATA_HOME: home,
    XDG_CACHE_HOME: home,
    ...installation.env,
  };
  await promisify(execFile)(node, [...args, "--install-extension", path.resolve(vsix)], {
    env,
  });

  args.push("--bind-addr=127.0.0.1:0", "--auth=none", "--ignore-last-opened");
  args.push("--disable-telemetry", "--disable-update-check", "--disable-proxy");
  if (trusted) args.push("--disable-workspace-trust");
  // In a process group of its own, which takes in the extension host and Java.
  const child = spawn(node, args, { env, detached: true, stdio: ["ignore", "pipe", "pipe"] });
  const exited = once(child, "exit");
  const url = await new Promise<string>((resolve, reject) => {
    let output = "";
    const read = (chunk: Buffer) => {
      output += chunk.toString();
      const address = /listening on (http:\S+:\d+\/)/.exec(output)?.[1];
      if (address) resolve(address);
    };
    child.stdout.on("data", read);
    child.stderr.on("data", read);
    exited.then(() => {
      reject(new Error(`code-server ended:\n${output}`));
    }, reject);
  });
  return {
    url,
    workspace,
    extensions,
    servers: () => serversFrom(extensions),
    async stop() {
      if (child.pid && child.exitCode === null) process.kill(-child.pid, "SIGKILL");
      await exited;
      await rm(home, { recursive: true, maxRetries: 10 });
    },
  };
}

async function serversFrom(folder: string): Promise<number[]> {
  const found = [];
  for (const id of (await readdir("/proc")).filter((name) => /^\d+$/.test(name))) {
    const command = await readFile(`/proc/${id}/cmdline`, "utf8").catch(() => "");
    if (command.includes(`\0@${folder}/`) && command.endsWith("\0lsp\0")) found.push(Number(id));
  }
  return found;
}
