import type { Shape } from "./layout";

/** The layout pays for each row that an edge crosses. Up to this sum, all edges are drawn. */
const MOST_CROSSED_ROWS = 1500;
const LONGEST_EDGE = 10;

/** Tells for each edge whether it is too long: nobody could follow it, and it slows the layout. */
export function longEdges(shape: Shape): boolean[] {
  const rows = rowsOf(shape);
  const lengths = shape.edges.map(([from, to]) => Math.abs((rows[from] ?? 0) - (rows[to] ?? 0)));
  const crossed = lengths.reduce((sum, length) => sum + Math.max(0, length - 1), 0);
  return lengths.map((length) => crossed > MOST_CROSSED_ROWS && length > LONGEST_EDGE);
}

/** The longest path to each block that goes round no cycle. */
function rowsOf(shape: Shape): number[] {
  const successors = Array.from({ length: shape.blocks }, (): number[] => []);
  for (const [from, to] of shape.edges) successors[from]?.push(to);
  const rows = successors.map(() => 0);
  const done = new Set<number>();
  for (const block of postOrder(successors).reverse()) {
    done.add(block);
    for (const next of successors[block] ?? []) {
      if (!done.has(next)) rows[next] = Math.max(rows[next] ?? 0, (rows[block] ?? 0) + 1);
    }
  }
  return rows;
}

function postOrder(successors: number[][]): number[] {
  const order: number[] = [];
  const seen = new Set<number>();
  const path: { block: number; taken: number }[] = [];
  const enter = (block: number) => {
    if (!seen.has(block)) path.push({ block, taken: 0 });
    seen.add(block);
  };
  successors.forEach((_, root) => {
    enter(root);
    for (let top = path.at(-1); top; top = path.at(-1)) {
      const next = successors[top.block]?.[top.taken++];
      if (next === undefined) {
        order.push(top.block);
        path.pop();
      } else {
        enter(next);
      }
    }
  });
  return order;
}
