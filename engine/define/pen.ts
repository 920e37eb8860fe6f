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

/** The corners of a shape that points up, each from -1 to 1, with y running down. */
export type Polygon = readonly (readonly [x: number, y: number])[];

export interface AddedShape {
  readonly name: string;
  readonly corners: Polygon;
}

/** What an overlay or a picture draws with. Lengths are in world units and colours are 0xRRGGBB. */
export interface Pen {
  /** Screen pixels to a world unit, so that fine detail can be left out when it would not be seen. */
  readonly scale: number;
  /** `shape` is a stock one, or one that a trait has added. */
  shape(shape: string, x: number, y: number, radius: number, heading: number, rgb: number, opacity: number): void;
  line(x: number, y: number, dx: number, dy: number, width: number, rgb: number, opacity: number): void;
  label(x: number, y: number, text: string): void;
  /** @internal What is drawn from now on is part of this entity, and moves with it between ticks. */
  drawFor?(entity: number): void;
}

/** A drawing of one creature, for the inspector. Its units are screen pixels, from the top left. */
export interface Picture {
  readonly caption: string;
  /** What it shows, for those who cannot see it. The caption serves if this is left out. */
  readonly description?: string;
  readonly width: number;
  readonly height: number;
  draw(pen: Pen): void;
}
