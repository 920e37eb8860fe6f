/** A frame with fewer sprites than this is never held back. */
const HEAVY_SPRITES = 5000;
const STALL_MILLISECONDS = 200;
const LONGEST_SKIP_MILLISECONDS = 6000;

/** Without a GPU a heavy frame can stall the page for seconds. Skipping frames after a stall leaves time for the controls. */
export class DrawThrottle {
  private lastAsked: number | undefined;
  private skipUntil = 0;

  /** To be asked once in every animation frame, since a stall shows as a long gap between two. */
  mayDraw(sprites: number): boolean {
    const now = performance.now();
    const gap = now - (this.lastAsked ?? now);
    this.lastAsked = now;
    if (sprites < HEAVY_SPRITES) return true;
    if (gap > STALL_MILLISECONDS)
      this.skipUntil = Math.max(this.skipUntil, now + Math.min(2 * gap, LONGEST_SKIP_MILLISECONDS));
    return now >= this.skipUntil;
  }
}
