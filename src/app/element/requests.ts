/** What passes between an element and its worker, beside the page's protocol. An attribute that is absent is null. */

export interface OpenRequest {
  /** The address that the scenario's is relative to. */
  readonly base: string;
  readonly scenario: string | null;
  /** A scenario that is written inside the element. */
  readonly text: string | undefined;
  readonly seed: string | null;
  readonly knobs: string | null;
}

export type ExtrasRequest = Readonly<Record<'controls' | 'chart' | 'speed', string | null>>;

export interface Extras {
  readonly controls: readonly string[];
  /** The measures to plot. With none the chart is the scenario's own. */
  readonly chart: readonly string[] | undefined;
}
