import { type EdgeLabel, Graph, type GraphLabel, layout, type NodeLabel } from "@dagrejs/dagre";
import {
  BLOCK,
  LABEL,
  type Layout,
  type Point,
  type Route,
  type Shape,
  STUB_WIDTH,
} from "./layout";
import { longEdges } from "./longEdges";

/** How far a block's edge to itself stands out. */
const SELF_LOOP = 26;
/** An edge meets a block upright for this long, so that its arrow shows. */
const UPRIGHT = 16;

/** Puts the blocks in rows, with dagre. It can take seconds, so it runs in a worker. */
export function arrange(shape: Shape): Layout {
  const isLong = longEdges(shape);
  const hasStubs = new Set(shape.edges.filter((_, edge) => isLong[edge]).flat());
  const fanOut = new Map<number, number>();
  for (const [from] of shape.edges) fanOut.set(from, (fanOut.get(from) ?? 0) + 1);

  const graph = new Graph<GraphLabel, NodeLabel, EdgeLabel>();
  const whole: GraphLabel = { nodesep: 2 * SELF_LOOP, ranksep: 40, edgesep: 14 };
  graph.setGraph(whole);
  const nodes = Array.from({ length: shape.blocks }, (_, block) => {
    const node: NodeLabel = {
      width: BLOCK.width + (hasStubs.has(block) ? STUB_WIDTH : 0),
      height: BLOCK.height,
    };
    graph.setNode(nameOf(block), node);
    return node;
  });
  const edges = shape.edges.map(([from, to], index) => {
    if (isLong[index] || from === to) return null;
    const edge: EdgeLabel = (fanOut.get(from) ?? 0) > 1 ? { ...LABEL, labelpos: "c" } : {};
    graph.setEdge(nameOf(from), nameOf(to), edge);
    return edge;
  });
  layout(graph);

  const blocks = nodes.map(({ x = 0, y = 0, width }) => ({
    x: x - width / 2,
    y: y - BLOCK.height / 2,
  }));
  return {
    width: (whole.width ?? 0) + SELF_LOOP,
    height: whole.height ?? 0,
    blocks,
    edges: shape.edges.map(([from, to], index) => {
      const [start, end, edge] = [blocks[from], blocks[to], edges[index]];
      if (!start || !end) return null;
      return from === to ? selfLoop(start) : edge ? route(edge, start, end) : null;
    }),
  };
}

/** An object keeps keys that are numbers in another order than they came in. */
function nameOf(block: number): string {
  return `b${block}`;
}

function route(edge: EdgeLabel, from: Point, to: Point): Route {
  const between = (edge.points ?? []).slice(1, -1);
  const first = between[0] ?? to;
  const last = between.at(-1) ?? from;
  return {
    points: [...port(from, first), ...between, ...port(to, last).reverse()],
    label: { x: edge.x ?? first.x, y: edge.y ?? first.y },
  };
}

/** On the top or the bottom of a block, and towards where the edge goes on. */
function port(block: Point, towards: Point): Point[] {
  const middle = block.x + BLOCK.width / 2;
  const x = middle + (BLOCK.width / 2 - 8) * Math.tanh((towards.x - middle) / BLOCK.width);
  const isBelow = towards.y > block.y;
  const y = isBelow ? block.y + BLOCK.height : block.y;
  return [
    { x, y },
    { x, y: isBelow ? y + UPRIGHT : y - UPRIGHT },
  ];
}

/** On the left, as stubs take the right. */
function selfLoop({ x, y }: Point): Route {
  const [out, low, high] = [x - SELF_LOOP, y + BLOCK.height - 12, y + 12];
  return {
    points: [
      { x, y: low },
      { x: out, y: low },
      { x: out, y: high },
      { x, y: high },
    ],
    label: { x: out, y: y - 4 },
  };
}
