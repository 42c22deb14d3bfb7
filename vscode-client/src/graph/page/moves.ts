import type { Graph } from "../../protocol";
import type { Layout } from "../layout";

/** The block that a key leads to from another. Undefined for any other key. */
export function moveFor(
  key: string,
  from: number,
  graph: Graph,
  layout: Layout,
): number | undefined {
  const last = graph.blocks.length - 1;
  const forward = graph.edges.filter((edge) => !edge.back && edge.from !== edge.to);
  const here = layout.blocks[from] ?? { x: 0, y: 0 };
  const offset = (block: number) => (layout.blocks[block]?.x ?? 0) - here.x;
  const distance = (block: number) =>
    Math.abs(offset(block)) + 10 * Math.abs((layout.blocks[block]?.y ?? 0) - here.y);
  const nearest = (blocks: number[]) => blocks.sort((a, b) => distance(a) - distance(b))[0] ?? from;
  const row = () => layout.blocks.flatMap(({ y }, block) => (y === here.y ? [block] : []));
  const moves = new Map<string, () => number>([
    ["ArrowDown", () => nearest(forward.filter((it) => it.from === from).map((it) => it.to))],
    ["ArrowUp", () => nearest(forward.filter((it) => it.to === from).map((it) => it.from))],
    ["ArrowLeft", () => nearest(row().filter((block) => offset(block) < 0))],
    ["ArrowRight", () => nearest(row().filter((block) => offset(block) > 0))],
    ["PageDown", () => Math.min(last, from + 1)],
    ["PageUp", () => Math.max(0, from - 1)],
    ["Home", () => 0],
    ["End", () => last],
  ]);
  const move = moves.get(key);
  return move && (from < 0 ? 0 : move());
}
