// The script of the graph's panel. It draws what the extension sends, and tells it where to go.
import type { Graph } from "../../protocol";
import type { Layout } from "../layout";
import { type FromPage, NO_BLOCK, type ToPage } from "../messages";
import { Drawing } from "./drawing";
import { moveFor } from "./moves";
import { listenToPointer } from "./pointer";
import { Viewport } from "./viewport";
import { count } from "./words";

declare function acquireVsCodeApi(): { postMessage(message: FromPage): void };

const ZOOM_STEP = 1.3;
/** A graph that fits only below this scale starts at its current block. */
const LEAST_FIRST_SCALE = 0.6;

const host = acquireVsCodeApi();
const canvas = byId("canvas");
const scene = byId("scene");
const viewport = new Viewport(canvas, scene);
let shown: { graph: Graph; drawing: Drawing } | undefined;
let current = NO_BLOCK;

function byId(id: string): HTMLElement {
  const element = document.getElementById(id);
  if (!element) throw new Error(`the page has no ${id}`);
  return element;
}

function receive(message: ToPage): void {
  if (message.kind === "graph") {
    show(message.graph, message.layout, message.cursor);
  } else if (message.kind === "cursor") {
    select(message.cursor);
  } else {
    byId("note").textContent = message.text;
    if (message.kind === "empty") {
      shown = undefined;
      byId("title").textContent = "";
      scene.replaceChildren();
    }
  }
}

function show(graph: Graph, layout: Layout | undefined, cursor: number): void {
  const before = shown;
  const drawing = layout ? new Drawing(scene, layout) : before?.drawing;
  if (!drawing) return;
  drawing.update(graph);
  shown = { graph, drawing };
  byId("title").textContent = byId("title").title = graph.function;
  byId("note").textContent =
    count(graph.blocks.length, "block") + (graph.sound ? "" : "; some edges may be missing");
  const corner = drawing.layout.blocks[Math.max(0, cursor)];
  const old = before?.drawing.layout.blocks[Math.max(0, current)];
  if (corner && old && before.graph.function === graph.function) {
    if (layout) viewport.keep(layout, old, corner);
  } else if (corner && viewport.scaleToFit(drawing.layout) < LEAST_FIRST_SCALE) {
    viewport.centre(drawing.layout, corner, 0.85);
  } else {
    viewport.fit(drawing.layout);
  }
  select(cursor);
}

/** The view moves only for another block, so that it stays where the user has dragged it. */
function select(block: number): void {
  if (block !== current) reveal(block);
  current = block;
  scene.querySelector("[aria-selected]")?.removeAttribute("aria-selected");
  const element = shown?.drawing.elementOf(block);
  element?.setAttribute("aria-selected", "true");
  canvas.setAttribute("aria-activedescendant", element?.id ?? "");
}

function reveal(block: number): void {
  const layout = shown?.drawing.layout;
  const corner = layout?.blocks[block];
  if (layout && corner) viewport.reveal(layout, corner);
}

function go(block: number, takeFocus: boolean): void {
  select(block);
  host.postMessage({ kind: "go", block, takeFocus });
}

const VIEWS: { button: string; keys: string[]; change(layout: Layout): void }[] = [
  {
    button: "in",
    keys: ["+", "="],
    change: (layout) => {
      viewport.zoom(layout, ZOOM_STEP);
    },
  },
  {
    button: "out",
    keys: ["-"],
    change: (layout) => {
      viewport.zoom(layout, 1 / ZOOM_STEP);
    },
  },
  {
    button: "fit",
    keys: ["0"],
    change: (layout) => {
      viewport.fit(layout);
    },
  },
  {
    button: "actual",
    keys: ["1"],
    change: (layout) => {
      viewport.centre(layout, layout.blocks[Math.max(0, current)] ?? { x: 0, y: 0 }, 1);
    },
  },
];

function press(event: KeyboardEvent): void {
  if (!shown || event.ctrlKey || event.metaKey || event.altKey) return;
  const { layout } = shown.drawing;
  const view = VIEWS.find(({ keys }) => keys.includes(event.key));
  const next = moveFor(event.key, current, shown.graph, layout);
  if (view) view.change(layout);
  else if (next !== undefined) go(next, false);
  else if (event.key === "Enter") go(Math.max(0, current), true);
  else return;
  event.preventDefault();
}

for (const view of VIEWS) {
  byId(view.button).addEventListener("click", () => {
    if (shown) view.change(shown.drawing.layout);
  });
}
listenToPointer(canvas, {
  click: (block) => {
    go(block, true);
  },
  pan: (right, down) => {
    viewport.pan(right, down);
  },
  zoom: (factor, at) => {
    if (shown) viewport.zoom(shown.drawing.layout, factor, at);
  },
});
canvas.addEventListener("keydown", press);
window.addEventListener("focus", () => {
  if (document.activeElement === document.body) canvas.focus();
});
window.addEventListener("resize", () => {
  reveal(current);
});
window.addEventListener("message", (event: MessageEvent<ToPage>) => {
  receive(event.data);
});
host.postMessage({ kind: "ready" });
