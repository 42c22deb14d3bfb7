import { homedir } from "node:os";

/** A path as settings hold it, where `~/` is the home folder. */
export function expandHome(path: string): string {
  return path.trim().replace(/^~(?=[/\\])/, homedir);
}
