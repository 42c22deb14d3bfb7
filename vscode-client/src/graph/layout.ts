// Where the blocks and edges of a graph go. Every block has one size, so no text can move it.
export const BLOCK = { width: 196, height: 58 };
/** The room beside a block for the ends of edges that are too long to draw. */
export const STUB_WIDTH = 124;
export const LABEL = { width: 74, height: 14 };

/** All that a layout depends on. */
export interface Shape {
  blocks: number;
  edges: [from: number, to: number][];
}

export interface Point {
  x: number;
  y: number;
}

export interface Route {
  points: Point[];
  label: Point;
}

export interface Layout {
  width: number;
  height: number;
  /** The top left corners. */
  blocks: Point[];
  /** Null for an edge that is shown only by a stub at each end. */
  edges: (Route | null)[];
}

/** The blocks in the order of the text, for a graph that is too large or too slow to arrange. */
export function column(shape: Shape): Layout {
  const step = BLOCK.height + 36;
  const middle = BLOCK.width / 2;
  return {
    width: BLOCK.width + STUB_WIDTH,
    height: shape.blocks * step,
    blocks: Array.from({ length: shape.blocks }, (_, block) => ({ x: 0, y: block * step })),
    edges: shape.edges.map(([from, to]) => {
      if (to !== from + 1) return null;
      const start = { x: middle, y: from * step + BLOCK.height };
      return {
        points: [start, { x: middle, y: to * step }],
        label: { x: middle, y: start.y + 14 },
      };
    }),
  };
}
