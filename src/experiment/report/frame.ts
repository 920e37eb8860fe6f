/** What the plots share: their size, axes and colours. */
import { grouped } from '../../../engine/base/limits.ts';
import { html, type Markup } from './markup.ts';

const [WIDTH, HEIGHT] = [520, 320];
const [LEFT, RIGHT, TOP, BOTTOM] = [66, WIDTH - 14, 12, HEIGHT - 46];
export const PLOT_WIDTH = RIGHT - LEFT;

/** Okabe and Ito's colours, which stay apart for most kinds of colour blindness. */
const COLOURS = ['#0072b2', '#d55e00', '#009e73', '#cc79a7', '#e69f00', '#56b4e9', '#333333'];
const DASHES = ['none', '7 3', '2 3', '9 3 2 3'];

export interface Scale {
  readonly title: string;
  readonly low: number;
  readonly high: number;
  readonly marks: readonly (readonly [at: number, label: string])[];
}

export function extent(values: readonly number[]): [low: number, high: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Takes in all the values with a margin, and is marked at round numbers. */
export function linearScale(title: string, values: readonly number[]): Scale {
  const [least, most] = extent(values);
  const span = Math.max(most - least, Math.abs(most) * 1e-6) || 1;
  const [low, high] = [least - span / 16, most + span / 16];
  const decade = Number((span / 6).toExponential().replace(/^[^e]+/, '1'));
  const step = decade * ([1, 2, 5].find((factor) => span / (factor * decade) <= 6) ?? 10);
  const marks: [number, string][] = [];
  for (let i = Math.ceil(low / step); i * step <= high; i++) {
    const at = Number((i * step).toPrecision(12));
    marks.push([at, Math.abs(at) >= 1e7 ? at.toExponential() : Number.isInteger(at) ? grouped(at) : String(at)]);
  }
  return { title, low, high, marks };
}

function place({ low, high }: Scale, value: number, from: number, to: number): number {
  return Math.round(10 * (from + ((value - low) / (high - low)) * (to - from))) / 10;
}

export const across = (scale: Scale, value: number): number => place(scale, value, LEFT, RIGHT);
export const up = (scale: Scale, value: number): number => place(scale, value, BOTTOM, TOP);

/** Draws in the colour and the dashes of the nth series. */
export function series(n: number, content: Markup): Markup {
  return html`<g color="${COLOURS[n % COLOURS.length]}" stroke-dasharray="${DASHES[n % DASHES.length]}">${content}</g>`;
}

export function legend(labels: readonly string[]): Markup {
  const sample = html`<polyline points="0,5 32,5"/>`;
  const items = labels.map(
    (label, n) => html`<li><svg width="32" height="10">${series(n, sample)}</svg> ${label}</li>`,
  );
  return html`${labels.length > 1 && html`<ul class="legend">${items}</ul>`}`;
}

export function figure(x: Scale, y: Scale, content: readonly Markup[]): Markup {
  const columns = x.marks.map(
    ([at, label]) => html`<text x="${across(x, at)}" y="${BOTTOM + 17}" text-anchor="middle">${label}</text>`,
  );
  const rows = y.marks.map(
    ([at, label]) => html`<path class="grid" d="M${LEFT} ${up(y, at)}H${RIGHT}"/>
<text x="${LEFT - 7}" y="${up(y, at) + 4}" text-anchor="end">${label}</text>`,
  );
  return html`<figure><figcaption>${y.title}</figcaption>
<svg viewBox="0 0 ${WIDTH} ${HEIGHT}" role="img" aria-label="${y.title} against ${x.title}">${rows}${columns}
<path class="axis" d="M${LEFT} ${TOP}V${BOTTOM}H${RIGHT}"/>
<text x="${(LEFT + RIGHT) / 2}" y="${HEIGHT - 8}" text-anchor="middle">${x.title}</text>${content}</svg></figure>
`;
}
