// The requests that mirls adds to LSP: see docs/protocol.md.
import { RequestType, type TextDocumentIdentifier, type TextEdit } from "vscode-languageclient";

interface DocumentParams {
  textDocument: TextDocumentIdentifier;
}

/** A part that is unknown is the empty string. */
export interface Target {
  triple: string;
  cpu: string;
  attrs: string;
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

export const TARGETS = new RequestType<DocumentParams, Target[], void>("mirls/targets");
export const PASSES = new RequestType<DocumentParams, string[], void>("mirls/passes");
export const RUN_PASS = new RequestType<DocumentParams & { pass: string }, PassResult, void>(
  "mirls/runPass",
);
