import { Worker } from "node:worker_threads";
import { column, type Layout, type Shape } from "./layout";

const MOST_ARRANGED_BLOCKS = 4000;
const PATIENCE = 20_000;
const MOST_KEPT = 8;

/** Makes layouts off the extension's thread, one at a time, and keeps the last few. */
export class Layouts {
  private readonly kept = new Map<string, Layout>();
  private running: { key: string; result: Promise<Layout | undefined>; stop(): void } | undefined;

  constructor(
    private readonly workerFile: string,
    private readonly complain: (message: string) => void,
  ) {}

  /** The same shape gives the same object. Undefined if another shape was asked for meanwhile. */
  async of(shape: Shape): Promise<Layout | undefined> {
    const key = JSON.stringify(shape);
    if (this.running?.key === key) return this.running.result;
    this.stop();
    if (shape.blocks === 0 || shape.blocks > MOST_ARRANGED_BLOCKS) {
      return this.keep(key, this.kept.get(key) ?? column(shape));
    }
    const known = this.kept.get(key);
    return known ? this.keep(key, known) : this.start(key, shape);
  }

  stop(): void {
    this.running?.stop();
  }

  private start(key: string, shape: Shape): Promise<Layout | undefined> {
    // dagre recurses as deep as the longest path.
    const worker = new Worker(this.workerFile, {
      workerData: shape,
      resourceLimits: { stackSizeMb: 64 },
    });
    let resolve: (layout: Layout | undefined) => void;
    const result = new Promise<Layout | undefined>((settle) => (resolve = settle));
    const finish = (layout?: Layout) => {
      if (this.running?.result !== result) return;
      this.running = undefined;
      clearTimeout(timer);
      void worker.terminate();
      resolve(layout && this.keep(key, layout));
    };
    const giveUp = (reason: string) => {
      this.complain(`The graph is shown as a column, as its layout ${reason}`);
      finish(column(shape));
    };
    const timer = setTimeout(giveUp, PATIENCE, "took too long.");
    worker.on("message", finish);
    worker.on("error", (failure) => {
      giveUp(`failed: ${failure.message}`);
    });
    this.running = { key, result, stop: finish };
    return result;
  }

  private keep(key: string, layout: Layout): Layout {
    this.kept.delete(key);
    this.kept.set(key, layout);
    for (const old of [...this.kept.keys()].slice(0, -MOST_KEPT)) this.kept.delete(old);
    return layout;
  }
}
