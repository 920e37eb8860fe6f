/** What a chart shows at one moment, apart from its size and theme. Colours are CSS, and may name variables. */

export type Range = readonly [low: number, high: number];

export interface Axis {
  readonly label: string;
  readonly range: Range;
  /** These stand at 0, 1, 2 and so on, in place of numbers. With none, the axis is left out. */
  readonly words?: readonly string[];
  readonly whole?: boolean;
  /** Makes it logarithmic. If the range reaches 0, it is linear between there and this size. */
  readonly logFrom?: number;
}

export interface KeyEntry {
  readonly label: string;
  readonly colour: string;
  /** Makes it a line, where it would be a patch. */
  readonly dash?: readonly number[];
  /** At the present tick, unless it names another. */
  readonly value?: string;
}

/** The key to colours that run from low to high. */
export interface Ramp {
  readonly label: string;
  readonly low: string;
  readonly high: string;
}

/** The inside of the axes. Lengths are in pixels of the page, however finely it is drawn. */
export interface Area {
  readonly context: CanvasRenderingContext2D;
  readonly width: number;
  x(value: number): number;
  y(value: number): number;
  /** As a canvas takes it. */
  colour(css: string): string;
  /** Fills whole pixels between these values, so that neighbours leave no seam. */
  box(across: Range, up: Range): void;
  /** Sets the colour of what is filled next, which costs more than a box does. */
  fillWith(css: string): void;
}

/** A creature that can be chosen, at its values on the axes. */
export interface Target {
  readonly uid: number;
  readonly x: number;
  readonly y: number;
}

export type Table = readonly (readonly unknown[])[];

export interface Figure {
  readonly title: string;
  readonly x: Axis;
  readonly y: Axis;
  readonly key?: readonly KeyEntry[];
  readonly ramp?: Ramp;
  readonly note?: string;
  /** The tick on show, which is marked if the figure goes on past it. */
  readonly now?: number;
  /** The share of the run's past that is in it so far. */
  readonly progress?: number;
  /** In the order in which the arrow keys go through them. */
  readonly targets?: readonly Target[];
  /** Lets marks at the ends of an axis stick out. */
  readonly unclipped?: boolean;
  paint(area: Area): void;
  /** Its numbers, under a row of headings. */
  table(): Table | Promise<Table>;
}
