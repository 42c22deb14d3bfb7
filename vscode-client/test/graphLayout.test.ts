import assert from "node:assert/strict";
import { test } from "node:test";
import { arrange } from "../src/graph/arrange";
import { BLOCK, column, type Layout, type Shape } from "../src/graph/layout";
import { Layouts } from "../src/graph/layouts";

const WORKER = "./dist/graph/worker.js";
const DIAMOND: Shape = {
  blocks: 4,
  edges: [
    [0, 1],
    [0, 2],
    [1, 3],
    [2, 3],
    [3, 3],
    [3, 0],
  ],
};

/** A chain in which each tenth block may also leave for the last one. */
function withEarlyExits(blocks: number): Shape {
  const edges: Shape["edges"] = [];
  for (let block = 0; block + 1 < blocks; block++) {
    edges.push([block, block + 1]);
    if (block % 10 === 0) edges.push([block, blocks - 1]);
  }
  return { blocks, edges };
}

function refuse(complaint: string): never {
  throw new Error(complaint);
}

function assertApart({ blocks }: Layout): void {
  blocks.forEach((one, index) => {
    const covered = blocks
      .slice(0, index)
      .filter(
        (other) =>
          Math.abs(one.x - other.x) < BLOCK.width && Math.abs(one.y - other.y) < BLOCK.height,
      );
    assert.deepEqual(covered, []);
  });
}

test("a small graph has its entry on top, and every edge drawn", () => {
  const layout = arrange(DIAMOND);
  const [entry, left, right, exit] = layout.blocks.map(({ y }) => y);
  assert.ok(entry !== undefined && left !== undefined && exit !== undefined);
  assert.ok(entry < left && left === right && left < exit);
  assert.ok(layout.edges.every((route) => route && route.points.length > 1));
  assertApart(layout);
});

test("of 1,000 blocks, only the long edges become stubs", async () => {
  const shape = withEarlyExits(1000);
  const layout = await new Layouts(WORKER, refuse).of(shape);
  assert.ok(layout);
  assertApart(layout);
  shape.edges.forEach(([from, to], edge) => {
    assert.equal(layout.edges[edge] === null, to - from > 10);
  });
});

test("a shape is laid out once, and a newer one ends the work on an older", async () => {
  const layouts = new Layouts(WORKER, refuse);
  const older = layouts.of(withEarlyExits(1000));
  const newer = await layouts.of(DIAMOND);
  assert.equal(await older, undefined);
  assert.ok(newer);
  assert.equal(await layouts.of(structuredClone(DIAMOND)), newer);
});

test("a layout that fails gives way to a column", async () => {
  const complaints: string[] = [];
  const layouts = new Layouts("./dist/graph/missing.js", (message) => complaints.push(message));
  assert.deepEqual(await layouts.of(DIAMOND), column(DIAMOND));
  assert.match(complaints.join(), /shown as a column/);
});
