import type { Point } from "../layout";

/** A press that moves less than this is a click. */
const SLACK = 4;

export interface Gestures {
  click(block: number): void;
  pan(right: number, down: number): void;
  zoom(factor: number, at: Point): void;
}

/** Dragging and the wheel pan. With Ctrl, which a pinch also sends, the wheel zooms. */
export function listenToPointer(canvas: HTMLElement, gestures: Gestures): void {
  let press: { at: Point; block: string | null | undefined; isDrag: boolean } | undefined;
  canvas.addEventListener("pointerdown", (event) => {
    if (event.button !== 0) return;
    const block = (event.target as Element).closest("[data-block]")?.getAttribute("data-block");
    press = { at: { x: event.x, y: event.y }, block, isDrag: false };
    canvas.setPointerCapture(event.pointerId);
  });
  canvas.addEventListener("pointermove", ({ x, y }) => {
    if (!press) return;
    const [right, down] = [x - press.at.x, y - press.at.y];
    press.isDrag ||= Math.hypot(right, down) > SLACK;
    if (!press.isDrag) return;
    press.at = { x, y };
    gestures.pan(right, down);
  });
  canvas.addEventListener("pointerup", () => {
    if (press?.block && !press.isDrag) gestures.click(Number(press.block));
    press = undefined;
  });
  canvas.addEventListener("pointercancel", () => (press = undefined));
  canvas.addEventListener(
    "wheel",
    (event) => {
      event.preventDefault();
      if (event.ctrlKey || event.metaKey) {
        gestures.zoom(2 ** (-Math.max(-50, Math.min(50, event.deltaY)) / 150), event);
      } else {
        gestures.pan(-event.deltaX, -event.deltaY);
      }
    },
    { passive: false },
  );
}
