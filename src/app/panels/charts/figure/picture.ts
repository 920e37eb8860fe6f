/** A figure as a PNG for a report: on white, with its title, axes and key. */

import { make } from '../../../shell/dom.ts';
import { BACKGROUND, coloursAt, MUTED, RAMP, TEXT } from './colours.ts';
import type { Figure, KeyEntry, Ramp } from './figure.ts';
import { FigurePlot, FONT } from './figure-plot.ts';

/** It is laid out as on the page, and has this many pixels for each of those. */
const SCALE = 3;
const [WIDTH, PLOT_HEIGHT, MARGIN, HEADING, ROW] = [640, 330, 16, 52, 18];
const [MARK, RAMP_LENGTH, GAP] = [22, 140, 6];
const ROOM = WIDTH - 2 * MARGIN;

/** Something under the plot, which is drawn from the middle of its left edge. */
interface Item {
  readonly width: number;
  draw(): void;
}

type Colours = ReturnType<typeof coloursAt>;

function entryItem(context: CanvasRenderingContext2D, colours: Colours, { label, colour, dash }: KeyEntry): Item {
  const length = dash ? MARK : 10;
  return {
    width: length + GAP + context.measureText(label).width + 2 * GAP,
    draw() {
      Object.assign(context, { strokeStyle: colours(colour), lineWidth: dash ? 2 : 10 });
      context.setLineDash([...(dash ?? [])]);
      context.stroke(new Path2D(`M0 0h${length}`));
      context.fillText(label, length + GAP, 0, ROOM - length - GAP);
    },
  };
}

function rampItem(context: CanvasRenderingContext2D, colours: Colours, { label, low, high }: Ramp): Item {
  const before = `${label}:  ${low}`;
  const start = context.measureText(before).width + GAP;
  return {
    width: start + RAMP_LENGTH + GAP + context.measureText(high).width + 3 * GAP,
    draw() {
      const shades = context.createLinearGradient(start, 0, start + RAMP_LENGTH, 0);
      for (const [i, stop] of RAMP.entries()) shades.addColorStop(i / (RAMP.length - 1), colours(stop));
      context.fillText(before, 0, 0);
      context.fillText(high, start + RAMP_LENGTH + GAP, 0);
      context.fillStyle = shades;
      context.fillRect(start, -5, RAMP_LENGTH, 10);
    },
  };
}

function wordItem(context: CanvasRenderingContext2D, colours: Colours, word: string): Item {
  return {
    width: context.measureText(`${word} `).width,
    draw: () => Object.assign(context, { fillStyle: colours(MUTED) }).fillText(word, 0, 0, ROOM),
  };
}

function inRows(items: readonly Item[]): Item[][] {
  const rows: Item[][] = [];
  let left = 0;
  for (const item of items) {
    if (item.width > left) [rows[rows.length], left] = [[], ROOM];
    rows[rows.length - 1].push(item);
    left -= item.width;
  }
  return rows;
}

function compose(figure: Figure, run: string, plot: HTMLCanvasElement, colours: Colours): HTMLCanvasElement {
  const { title, ramp, key = [], note } = figure;
  const canvas = make('canvas');
  const context = canvas.getContext('2d') as CanvasRenderingContext2D;
  const font = `11px ${FONT}`;
  context.font = font;
  const rows = [
    ...inRows([
      ...(ramp ? [rampItem(context, colours, ramp)] : []),
      ...key.map((one) => entryItem(context, colours, one)),
    ]),
    ...inRows(note?.split(' ').map((word) => wordItem(context, colours, word)) ?? []),
  ];
  const height = HEADING + PLOT_HEIGHT + rows.length * ROW + MARGIN;
  Object.assign(canvas, { width: WIDTH * SCALE, height: height * SCALE });
  context.scale(SCALE, SCALE);
  Object.assign(context, { fillStyle: colours(BACKGROUND), textBaseline: 'middle' }).fillRect(0, 0, WIDTH, height);
  context.drawImage(plot, MARGIN / 2, HEADING, WIDTH - MARGIN, PLOT_HEIGHT);
  Object.assign(context, { font, fillStyle: colours(MUTED) }).fillText(run, MARGIN, 40, ROOM);
  Object.assign(context, { font: `600 15px ${FONT}`, fillStyle: colours(TEXT) }).fillText(title, MARGIN, 22, ROOM);
  context.font = font;
  rows.forEach((row, i) => {
    let x = MARGIN;
    for (const { width, draw } of row) {
      context.save();
      context.translate(x, HEADING + PLOT_HEIGHT + (i + 0.75) * ROW);
      draw();
      context.restore();
      x += width;
    }
  });
  return canvas;
}

/** `run` says which run and tick it is of. */
export async function pictureOf(figure: Figure, run: string): Promise<Blob> {
  const zoom = SCALE / devicePixelRatio;
  const holder = make('div', { className: 'chart-paper' });
  const plot = new FigurePlot(holder, zoom);
  Object.assign(holder.style, { width: `${(WIDTH - MARGIN) * zoom}px`, height: `${PLOT_HEIGHT * zoom}px` });
  document.body.append(holder);
  try {
    const drawn = plot.draw(figure);
    await Promise.resolve();
    const canvas = compose(figure, run, drawn, coloursAt(holder));
    return await new Promise((resolve, reject) =>
      canvas.toBlob((blob) => (blob ? resolve(blob) : reject(new Error('The browser could not make the picture.')))),
    );
  } finally {
    plot.clear();
    holder.remove();
  }
}
