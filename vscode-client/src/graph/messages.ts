// What the view and its page say to each other.
import type { Graph } from "../protocol";
import type { Layout } from "./layout";

export type ToPage =
  /** Without a layout, the last one holds. The cursor is in a block, or in none. */
  | { kind: "graph"; graph: Graph; layout?: Layout; cursor: number }
  | { kind: "cursor"; cursor: number }
  /** The graph that is shown is about to be replaced. */
  | { kind: "busy"; text: string }
  | { kind: "empty"; text: string };

export type FromPage = { kind: "ready" } | { kind: "go"; block: number; takeFocus: boolean };

export const NO_BLOCK = -1;
