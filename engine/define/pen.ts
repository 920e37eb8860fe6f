export const SHAPES = [
  'disc',
  'ring',
  'band',
  'half',
  'square',
  'diamond',
  'arrow',
  'leaf',
  'tuft',
  'drop',
  'ant',
  'cell',
] as const;
export type ShapeName = (typeof SHAPES)[number];

/** What an overlay draws with. Lengths are in world units and colours are 0xRRGGBB. */
export interface Pen {
  /** Screen pixels to a world unit, so that fine detail can be left out when it would not be seen. */
  readonly scale: number;
  shape(shape: ShapeName, x: number, y: number, radius: number, heading: number, rgb: number, opacity: number): void;
  line(x: number, y: number, dx: number, dy: number, width: number, rgb: number, opacity: number): void;
  label(x: number, y: number, text: string): void;
}
