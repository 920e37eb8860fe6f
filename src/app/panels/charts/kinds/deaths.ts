import { grouped } from '../../../../../engine/base/limits.ts';
import type { Deaths } from '../../../../sandbox/charts/deaths.ts';
import { seriesColour } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { percent, tickAxis } from './axes.ts';

export function deathsFigure(species: string, { ticks, causes }: Deaths, now: number): Figure {
  const periods = ticks
    .slice(1)
    .map((to, i) => ({ from: ticks[i], to, counts: causes.map(({ counts }) => counts[i]) }));
  // Periods differ in length, so a bar's height is a rate and its area a number.
  const rates = periods.map(({ from, to, counts }) => counts.reduce((sum, count) => sum + count, 0) / (to - from));
  const all = causes.reduce((sum, { total }) => sum + total, 0);
  return {
    title: `${species}: causes of death`,
    x: tickAxis(ticks),
    y: { label: 'deaths a tick', range: [0, 1.05 * Math.max(0, ...rates) || 1] },
    now,
    key: causes.flatMap(({ cause, total, counts }, i) =>
      total > 0 || counts.some((count) => count > 0)
        ? { label: cause, colour: seriesColour(i), value: `${grouped(total)} (${percent(total / all || 0)})` }
        : [],
    ),
    note: all === 0 ? 'None have died so far.' : `${grouped(all)} ${all === 1 ? 'has' : 'have'} died so far.`,
    paint(area) {
      for (const { from, to, counts } of periods) {
        let below = 0;
        for (const [i, count] of counts.entries()) {
          area.fillWith(seriesColour(i));
          area.box([from, to], [below / (to - from), (below + count) / (to - from)]);
          below += count;
        }
      }
    },
    table: () => [
      ['firstTick', 'lastTick', ...causes.map(({ cause }) => cause)],
      ...periods.map(({ from, to, counts }) => [from + 1, to, ...counts]),
    ],
  };
}
