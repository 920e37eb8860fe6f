import type { Muller } from '../../../../sandbox/charts/muller.ts';
import type { OverTime } from '../../../../sandbox/charts/run-charts.ts';
import { BACKGROUND, faded, HUES, REST, seriesColour, wordColours } from '../figure/colours.ts';
import type { Figure } from '../figure/figure.ts';
import { percent, tickAxis } from './axes.ts';
import { lineThrough, stroke } from './marks.ts';

type Group = Muller['bands'][number]['group'];

const COUNTED = { lineage: 'share of the living', choice: 'share of the living', allele: 'share of gene copies' };

/** The largest bands have the full hues, and a band keeps its colour for as long as that allows. */
export class BandColours {
  private places = new Map<Group, number>();

  of({ bands, totals }: Muller): string[] {
    const groups = bands.map(({ group }) => group);
    if (groups.every((group) => typeof group === 'string')) return wordColours(groups);
    const areas = bands.map(({ counts }) => counts.reduce((sum, count, i) => sum + (count && count / totals[i]), 0));
    const largest = [...groups.keys()]
      .sort((a, b) => areas[b] - areas[a])
      .slice(0, HUES)
      .map((i) => groups[i]);
    const suits = (group: Group, place: number): boolean => largest.includes(group) === place < HUES;
    const places = new Map([...this.places].filter(([group, place]) => groups.includes(group) && suits(group, place)));
    for (const group of groups.filter((one) => !places.has(one))) {
      let place = 0;
      while (!suits(group, place) || [...places.values()].includes(place)) place++;
      places.set(group, place);
    }
    this.places = places;
    return groups.map((group) => seriesColour(places.get(group) as number));
  }
}

export function mullerFigure(
  species: string,
  by: string,
  muller: OverTime<Muller>,
  now: number,
  bandColours: BandColours,
): Figure {
  const { of, ticks, totals, progress } = muller;
  const colours = bandColours.of(muller);
  const named = muller.bands.map(({ group, counts }, i) => ({
    heading: of === 'lineage' ? `founder ${group}` : group,
    label: of === 'lineage' ? `#${group}` : String(typeof group === 'number' ? +group.toPrecision(4) : group),
    colour: colours[i],
    counts,
  }));
  const rest = totals.map((total, i) => named.reduce((left, { counts }) => left - counts[i], total));
  const bands = rest.some((count) => count > 0)
    ? [...named, { heading: 'all others', label: 'all others', colour: REST, counts: rest }]
    : named;
  const present = ticks.findLastIndex((tick) => tick <= now);
  return {
    title: `${species}: ${of === 'lineage' ? 'lineages' : of === 'allele' ? `alleles of ${by}` : `shares of ${by}`}`,
    x: tickAxis(ticks),
    y: { label: `${COUNTED[of]} (%)`, range: [0, 100] },
    now,
    progress,
    key: bands.map(({ label, colour, counts }) => ({
      label,
      colour,
      value: counts[present] > 0 ? percent(counts[present] / totals[present]) : undefined,
    })),
    note: of === 'lineage' ? "A lineage is a founder's descendants by the first parent, and has its uid." : undefined,
    paint(area) {
      // A lone sample is drawn across the whole plot.
      const [xs, samples] =
        ticks.length > 1
          ? [ticks, [...ticks.keys()]]
          : [
              [ticks[0], ticks[0] + 1],
              [0, 0],
            ];
      let left = totals;
      // From the top down, each over the one before, so that no seam shows.
      for (const { colour, counts } of bands.toReversed()) {
        const tops = samples.map((i) => (100 * left[i]) / totals[i] || 0);
        const outline = lineThrough(area, [xs[0], ...xs, xs[xs.length - 1]], [0, ...tops, 0]);
        area.fillWith(colour);
        area.context.fill(outline);
        if (bands.length > 7) stroke(area, outline, { colour: faded(BACKGROUND, 45), width: 0.5 });
        left = left.map((count, i) => count - counts[i]);
      }
    },
    table: () => [
      ['tick', 'total', ...bands.map(({ heading }) => heading)],
      ...ticks.map((tick, i) => [tick, totals[i], ...bands.map(({ counts }) => counts[i])]),
    ],
  };
}
