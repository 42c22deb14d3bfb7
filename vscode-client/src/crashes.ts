export const MOST_CRASHES = 5;
export const MINUTES = 3;

/** Tells a server that keeps crashing from one that is worth another start. */
export class Crashes {
  private times: number[] = [];

  /** Gives whether there have been too many. Then the count starts anew. */
  record(now: number): boolean {
    this.times = [...this.times.filter((time) => now - time <= MINUTES * 60_000), now];
    const isTooMany = this.times.length >= MOST_CRASHES;
    if (isTooMany) this.times = [];
    return isTooMany;
  }
}
