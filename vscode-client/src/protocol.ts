// The requests that mirls adds to LSP: see docs/protocol.md.
import {
  type Range,
  RequestType,
  type TextDocumentIdentifier,
  type TextDocumentPositionParams,
  type TextEdit,
} from "vscode-languageclient";

interface DocumentParams {
  textDocument: TextDocumentIdentifier;
}

/** A part that is unknown is the empty string. */
export interface Target {
  triple: string;
  cpu: string;
  attrs: string;
}

export const NO_TARGET: Target = { triple: "", cpu: "", attrs: "" };

export type Verification =
  "off" | "unverified" | "running" | "accepted" | "rejected" | "edited" | "failed";

/** A folder or a message that there is none of is the empty string. */
export interface Status {
  version: { major: number; source: string; reason: string };
  tables: { major: number; folder: string; problem: string };
  targets: Target[];
  chosen: { file: Target; workspace: Target; notes: string[] };
  llvm: { folder: string; verification: Verification; failure: string; offered: string };
  dump: boolean;
}

export interface Name {
  name: string;
  description: string;
}

export interface TargetChoices {
  triples: Name[];
  cpus: Name[];
  features: Name[];
}

export interface PassResult {
  version: number;
  before: string;
  text: string;
  edits: TextEdit[];
  /** The passes and the CPU. */
  title: string;
  /** For the user. The server shows it itself, unless there are no edits. */
  message: string;
}

/** The functions that one pass changed, as it found and left them. */
export interface Change {
  title: string;
  before: string;
  after: string;
}

export interface Extract {
  function: string;
  language: "ll" | "mir";
  text: string;
}

export interface TestFailure {
  range: Range;
  message: string;
  /** The line of the output that FileCheck points to, or the empty string. */
  actual: string;
  /** The lines around that, or what a failing command printed. */
  output: string;
}

export interface TestResult {
  status: "pass" | "xfail" | "unsupported" | "fail" | "xpass" | "unresolved" | "timeout";
  milliseconds: number;
  failures: TestFailure[];
  notes: string[];
  log: string;
}

export interface GraphBlock {
  name: string;
  range: Range;
  /** The label. */
  selectionRange: Range;
  instructions: number;
  /** The text of the last one. */
  last: string;
  /** The header of its innermost loop, or -1. */
  loop: number;
  loopDepth: number;
  reachable: boolean;
  pad: boolean;
  statepoints: number;
  errors: number;
}

/** Its ends are indices of blocks. */
export interface GraphEdge {
  from: number;
  to: number;
  condition: string;
  probability?: number;
  back: boolean;
}

export interface Graph {
  version: number;
  function: string;
  range: Range;
  /** False if a broken line may hide an edge. */
  sound: boolean;
  /** False while the errors of this version are still to come. */
  checked: boolean;
  blocks: GraphBlock[];
  edges: GraphEdge[];
}

export const RUN_TEST = new RequestType<DocumentParams, TestResult, void>("mirls/runTest");
export const UPDATE_CHECKS = new RequestType<DocumentParams, PassResult, void>(
  "mirls/updateChecks",
);
export const CHANGE = new RequestType<TextDocumentPositionParams, Change, void>("mirls/change");
export const EXTRACT = new RequestType<TextDocumentPositionParams, Extract, void>("mirls/extract");
export const STATUS = new RequestType<DocumentParams, Status | null, void>("mirls/status");
export const TARGET_CHOICES = new RequestType<
  DocumentParams & { triple?: string },
  TargetChoices,
  void
>("mirls/targetChoices");
export const CHOOSE_TARGET = new RequestType<DocumentParams & { target: Target }, string[], void>(
  "mirls/chooseTarget",
);
export const PASSES = new RequestType<DocumentParams, string[], void>("mirls/passes");
export const RUN_PASS = new RequestType<DocumentParams & { pass: string }, PassResult, void>(
  "mirls/runPass",
);
export const GRAPH = new RequestType<TextDocumentPositionParams, Graph | null, void>("mirls/graph");
