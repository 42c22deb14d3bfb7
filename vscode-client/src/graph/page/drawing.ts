import type { Graph, GraphBlock, GraphEdge } from "../../protocol";
import { BLOCK, type Layout, type Point, type Route, STUB_WIDTH } from "../layout";
import { cut, svg } from "./svg";
import { count, labelOf, marksOf } from "./words";

const MOST_STUBS = 3;
const STUB_HEIGHT = BLOCK.height / MOST_STUBS;
const DEEPEST_SHADE = 4;

/** The end of an edge that is too long to draw. A click leads to the other end. */
interface Stub {
  text: string;
  title: string;
  block: number;
}

/** The elements of one layout. After an edit, only those whose text has changed are made anew. */
export class Drawing {
  private readonly drawn = new Map<string, { key: string; element: SVGElement }>();

  constructor(
    private readonly scene: Element,
    readonly layout: Layout,
  ) {
    scene.replaceChildren();
  }

  update(graph: Graph): void {
    graph.edges.forEach((edge, index) => {
      const route = this.layout.edges[index];
      if (route) this.put(`edge-${index}`, edge, () => drawEdge(edge, route));
    });
    const stubs = this.stubsOf(graph);
    graph.blocks.forEach((block, index) => {
      const corner = this.layout.blocks[index];
      const own = stubs.get(index) ?? [];
      const content = [{ ...block, range: 0, selectionRange: 0 }, own];
      if (corner) this.put(`block-${index}`, content, () => drawBlock(block, index, corner, own));
    });
  }

  elementOf(block: number): SVGElement | undefined {
    return this.drawn.get(`block-${block}`)?.element;
  }

  private put(id: string, content: unknown, draw: () => SVGElement): void {
    const key = JSON.stringify(content);
    const old = this.drawn.get(id);
    if (old?.key === key) return;
    const element = draw();
    element.id = id;
    if (old) old.element.replaceWith(element);
    else this.scene.append(element);
    this.drawn.set(id, { key, element });
  }

  /** Those that leave a block come first. */
  private stubsOf({ blocks, edges }: Graph): Map<number, Stub[]> {
    const stubs = new Map<number, Stub[]>();
    const add = (at: number, block: number, word: string, edge: GraphEdge) => {
      const text = `${word} ${blocks[block]?.name ?? ""}`;
      const all = stubs.get(at) ?? [];
      all.push({ text, title: `${text} ${labelOf(edge)}`.trim(), block });
      stubs.set(at, all);
    };
    const long = edges.filter((_, index) => !this.layout.edges[index]);
    for (const edge of long) add(edge.from, edge.to, edge.back ? "back to" : "to", edge);
    for (const edge of long) add(edge.to, edge.from, "from", edge);
    return stubs;
  }
}

function drawBlock(block: GraphBlock, index: number, { x, y }: Point, stubs: Stub[]): SVGElement {
  const marks = marksOf(block, index);
  const size = count(block.instructions, "instruction");
  const summary = [block.name, size, ...marks.map(({ text }) => text)].join(", ");
  const classes = ["block", ...marks.map(({ kind }) => kind)];
  classes.push(`depth-${Math.min(block.loopDepth, DEEPEST_SHADE)}`);
  if (block.loop === index) classes.push("header");
  return svg(
    "g",
    {
      class: classes.join(" "),
      transform: `translate(${x},${y})`,
      role: "option",
      "aria-label": summary,
      "data-block": index,
    },
    svg("title", {}, `${summary}\n${block.last}`),
    svg("rect", {
      class: "ring",
      x: -4,
      y: -4,
      width: BLOCK.width + 8,
      height: BLOCK.height + 8,
      rx: 7,
    }),
    svg("rect", { class: "box", ...BLOCK, rx: 4 }),
    ...(block.statepoints > 0
      ? [svg("rect", { class: "stripe", x: 1, y: 1, width: 4, height: BLOCK.height - 2 })]
      : []),
    svg("text", { class: "name", x: 9, y: 17 }, cut(block.name, 24)),
    svg("text", { class: "facts", x: 9, y: 33 }, ...factsOf(marks, size)),
    svg("text", { class: "last", x: 9, y: 49 }, cut(block.last, 29)),
    ...drawStubs(stubs),
  );
}

function factsOf(marks: { kind: string; text: string }[], size: string): SVGElement[] {
  let room = 29;
  return [...marks, { kind: "size", text: size }].flatMap(({ kind, text }, index) => {
    const spaced = index === 0 ? text : `, ${text}`;
    room -= spaced.length;
    return room >= 0 ? [svg("tspan", { class: kind }, spaced)] : [];
  });
}

function drawStubs(stubs: Stub[]): SVGElement[] {
  const rest = stubs.length > MOST_STUBS ? stubs.slice(MOST_STUBS - 1) : [];
  const shown = stubs.slice(0, stubs.length - rest.length);
  if (rest[0]) {
    const title = rest
      .map((stub) => stub.title)
      .slice(0, 30)
      .join("\n");
    shown.push({ text: `${rest.length} more`, title, block: rest[0].block });
  }
  return shown.map(({ text, title, block }, row) =>
    svg(
      "g",
      {
        class: "stub",
        transform: `translate(${BLOCK.width},${row * STUB_HEIGHT})`,
        "data-block": block,
      },
      svg("title", {}, title),
      svg("path", { d: `M0,${STUB_HEIGHT / 2}h10` }),
      svg("rect", { x: 10, y: 1, width: STUB_WIDTH - 14, height: STUB_HEIGHT - 2, rx: 8 }),
      svg("text", { x: 16, y: 13 }, cut(text, 16)),
    ),
  );
}

function drawEdge(edge: GraphEdge, { points, label }: Route): SVGElement {
  const text = labelOf(edge, edge.probability === undefined ? 12 : 8);
  const width = edge.probability === undefined ? 1.3 : 0.8 + 2.2 * edge.probability;
  return svg(
    "g",
    { class: edge.back ? "edge back" : "edge", "aria-hidden": "true" },
    svg("path", { d: curve(points), "stroke-width": width }),
    ...(text
      ? [svg("title", {}, labelOf(edge)), svg("text", { x: label.x, y: label.y + 3 }, text)]
      : []),
  );
}

/** Rounds each corner, by going from the middle of one stretch to the middle of the next. */
function curve(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (!next) return `L${x},${y}`;
      const middle = `${(x + next.x) / 2},${(y + next.y) / 2}`;
      return index === 0 ? `M${x},${y}L${middle}` : `Q${x},${y} ${middle}`;
    })
    .join("");
}
