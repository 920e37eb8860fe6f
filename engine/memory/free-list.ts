/** Every stretch starts on a multiple of this, which is a cache line, so that no two threads write to one by chance. */
export const ALIGNMENT = 64;

interface Stretch {
  start: number;
  end: number;
}

/** Hands out stretches of addresses and takes them back. It knows nothing of what they hold. */
export class FreeList {
  /** The end of the highest stretch in use. */
  top: number;
  /** Below `top`, in order, and none touching another. */
  private readonly gaps: Stretch[] = [];

  constructor(start: number) {
    this.top = start;
  }

  /** The start of the lowest stretch that fits. */
  take(bytes: number): number {
    const size = aligned(bytes);
    const place = this.gaps.findIndex(({ start, end }) => end - start >= size);
    if (place < 0) {
      this.top += size;
      return this.top - size;
    }
    const gap = this.gaps[place];
    gap.start += size;
    if (gap.start === gap.end) this.gaps.splice(place, 1);
    return gap.start - size;
  }

  giveBack(start: number, bytes: number): void {
    const { gaps } = this;
    const freed = { start, end: start + aligned(bytes) };
    let place = gaps.findLastIndex((gap) => gap.start < start) + 1;
    if (gaps[place]?.start === freed.end) freed.end = gaps.splice(place, 1)[0].end;
    if (gaps[place - 1]?.end === start) freed.start = gaps.splice(--place, 1)[0].start;
    if (freed.end === this.top) this.top = freed.start;
    else gaps.splice(place, 0, freed);
  }
}

export function aligned(bytes: number): number {
  return Math.max(1, Math.ceil(bytes / ALIGNMENT)) * ALIGNMENT;
}
