/** A clip is held in memory, compressed, until it is saved. */
export const MOST_CLIP_MEGABYTES = 100;
export const MOST_CLIP_BYTES = 1_000_000 * MOST_CLIP_MEGABYTES;
/** A GIF counts time in hundredths of a second, so this is exact. */
export const GIF_FRAME_MILLISECONDS = 50;
