/** What the colours of a field, or of creatures, stand for. It has either `labels` or a `range`. */
export interface ColourKey {
  readonly name: string;
  /** As 0xRRGGBB: one for each label, or a ramp over the range. */
  readonly colours: readonly number[];
  readonly labels?: readonly string[];
  readonly range?: readonly [low: number, high: number];
  readonly unit?: string;
}
