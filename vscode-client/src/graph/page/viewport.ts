import { BLOCK, type Layout, type Point } from "../layout";

const MARGIN = 40;
const LARGEST = 2.5;
/** Below this, text cannot be read, and drawing it only slows the view. */
const READABLE = 0.35;

/** Which part of the drawing is in sight, and how large. */
export class Viewport {
  private x = 0;
  private y = 0;
  scale = 1;

  constructor(
    private readonly canvas: Element,
    private readonly scene: Element,
  ) {}

  private get size(): DOMRect {
    return this.canvas.getBoundingClientRect();
  }

  pan(right: number, down: number): void {
    this.x += right;
    this.y += down;
    this.scene.setAttribute("transform", `translate(${this.x},${this.y}) scale(${this.scale})`);
    this.canvas.classList.toggle("distant", this.scale < READABLE);
  }

  /** The point of the window, or else the middle, stays where it is. */
  zoom(layout: Layout, factor: number, at?: Point): void {
    const { left, top, width, height } = this.size;
    const fixed = at ? { x: at.x - left, y: at.y - top } : { x: width / 2, y: height / 2 };
    const smallest = Math.min(this.scale, this.scaleToFit(layout) / 2);
    const change = Math.max(smallest, Math.min(LARGEST, this.scale * factor)) / this.scale;
    this.scale *= change;
    this.pan((fixed.x - this.x) * (1 - change), (fixed.y - this.y) * (1 - change));
  }

  scaleToFit({ width, height }: Layout): number {
    const room = this.size;
    const fit = (have: number, need: number) => Math.max(1, have - MARGIN) / Math.max(1, need);
    return Math.min(1, fit(room.width - MARGIN, width), fit(room.height, height));
  }

  fit(layout: Layout): void {
    this.look({ x: layout.width / 2, y: layout.height / 2 }, this.scaleToFit(layout));
  }

  /** Puts a block as near the middle as can be without showing empty room for a part of the graph. */
  centre(layout: Layout, corner: Point, scale = this.scale): void {
    const { width, height } = this.size;
    const within = (wanted: number, extent: number, room: number) => {
      const half = Math.min(extent, (room - MARGIN) / scale) / 2;
      return Math.max(half, Math.min(extent - half, wanted));
    };
    this.look(
      {
        x: within(corner.x + BLOCK.width / 2, layout.width, width),
        y: within(corner.y + BLOCK.height / 2, layout.height, height),
      },
      scale,
    );
  }

  /** After a new layout, a block stays where it was on the screen, unless the whole graph fits. */
  keep(layout: Layout, old: Point, corner: Point): void {
    if (this.scaleToFit(layout) >= this.scale) this.centre(layout, corner);
    else this.pan((old.x - corner.x) * this.scale, (old.y - corner.y) * this.scale);
  }

  /** Moves only if the block is not wholly in sight. */
  reveal(layout: Layout, corner: Point): void {
    const { width, height } = this.size;
    const [left, top] = [this.x + corner.x * this.scale, this.y + corner.y * this.scale];
    const [right, bottom] = [left + BLOCK.width * this.scale, top + BLOCK.height * this.scale];
    if (left < 0 || top < 0 || right > width || bottom > height) this.centre(layout, corner);
  }

  private look(at: Point, scale: number): void {
    const { width, height } = this.size;
    this.scale = scale;
    this.pan(width / 2 - at.x * scale - this.x, height / 2 - at.y * scale - this.y);
  }
}
