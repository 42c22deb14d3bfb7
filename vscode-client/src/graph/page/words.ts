import type { GraphBlock, GraphEdge } from "../../protocol";
import { cut } from "./svg";

export function count(number: number, noun: string): string {
  return `${number} ${noun}${number === 1 ? "" : "s"}`;
}

/** The gravest first, as the block has room for only one or two. */
export function marksOf(block: GraphBlock, index: number): { kind: string; text: string }[] {
  const loop = block.loop === index ? "loop header, depth" : "loop depth";
  return [
    block.errors > 0 && { kind: "error", text: count(block.errors, "error") },
    block.statepoints > 0 && { kind: "statepoint", text: count(block.statepoints, "statepoint") },
    !block.reachable && { kind: "unreachable", text: "unreachable" },
    block.pad && { kind: "pad", text: "exception pad" },
    block.loopDepth > 0 && { kind: "loop", text: `${loop} ${block.loopDepth}` },
  ].filter((mark) => mark !== false);
}

export function labelOf(edge: GraphEdge, longestCondition = Infinity): string {
  return [cut(edge.condition, longestCondition), percentOf(edge)].filter(Boolean).join(": ");
}

/** A rare edge is not called impossible, nor the other one certain. */
function percentOf({ probability }: GraphEdge): string {
  if (probability === undefined) return "";
  const rounded = Math.round(100 * probability);
  if (rounded === 0 && probability > 0) return "<1%";
  return rounded === 100 && probability < 1 ? ">99%" : `${rounded}%`;
}
