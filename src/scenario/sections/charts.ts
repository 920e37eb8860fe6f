/** The charts that a scenario's `view` asks for. */

import { flag, names, numbers, optional, text, type ValuesOf } from '../../../engine/define/params.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import { DIED_OF, type NamedValues } from '../../../engine/state/named-values.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { valuesIn } from '../value-names.ts';

export const MOST_CHARTS = 8;

export const CHART = {
  title: optional(text({ about: 'Its heading' })),
  measures: optional(names({ about: 'Plots these against ticks, on one axis: such as sick, or hare.count' })),
  theory: optional(names({ about: 'With `measures`: further measures, drawn dashed and marked as theory' })),
  axis: optional(text({ about: 'With `measures`: what the upright axis shows, with its unit' })),
  range: optional(numbers(['low', 'high'], { about: 'With `measures`: the ends of that axis' })),
  log: optional(flag({ about: 'With `measures`: makes that axis logarithmic' })),
  histogram: optional(text({ about: "Shows this quantity's distribution now" })),
  heatmap: optional(text({ about: "Shows this quantity's distribution over time" })),
  scatter: optional(names({ about: 'Shows a dot for each creature, by two quantities: [across, up]' })),
  colourBy: optional(text({ about: 'With `scatter`: the quantity that colours the dots' })),
  muller: optional(
    text({ about: "Shows the shares over time of a gene's alleles, of a choice, or of each `lineage`" }),
  ),
  deaths: optional(text({ about: "Shows this species' deaths over time, by cause" })),
  tree: optional(text({ about: 'Colours the Tree panel by this quantity' })),
  species: optional(text({ about: 'Whose quantities are meant; if left out, the first in name order that has them' })),
};

/** One entry of `view.charts`. */
export type ChartSpec = Partial<ValuesOf<typeof CHART>>;

/** Each kind of chart, with the fields that it takes beside its own and `title`. */
const KINDS = {
  measures: ['theory', 'axis', 'range', 'log'],
  histogram: ['species'],
  heatmap: ['species'],
  scatter: ['species', 'colourBy'],
  muller: ['species'],
  deaths: [],
  tree: ['species'],
} as const;
const KIND_NAMES = Object.keys(KINDS) as (keyof typeof KINDS)[];

function readChart(context: CompileContext, field: Field): ChartSpec | undefined {
  const fields = context.fields(field, 'a chart, such as { measures: [hare.count] }');
  const chart = fields && context.record(fields, CHART);
  if (!fields || !chart) return undefined;
  const kinds = KIND_NAMES.filter((kind) => chart[kind] !== undefined);
  if (kinds.length !== 1) return context.complain(field, `expected exactly one of ${KIND_NAMES.join(', ')}`);
  const allowed: readonly string[] = ['title', kinds[0], ...KINDS[kinds[0]]];
  for (const [key, given] of fields.entries)
    if (!allowed.includes(key)) context.complain(given, `a chart of this kind takes only ${allowed.join(', ')}`);
  if (chart.measures?.length === 0) context.complain(field.get('measures'), 'expected at least one measure');
  if (chart.scatter && chart.scatter.length !== 2)
    context.complain(field.get('scatter'), 'expected two quantities, [across, up]');
  if (chart.range && chart.range[0] >= chart.range[1])
    context.complain(field.get('range'), 'expected the low end to be below the high end');
  return chart;
}

export function readCharts(context: CompileContext, field: Field): ChartSpec[] | undefined {
  const items = context.list(field);
  if (items.length > MOST_CHARTS) return context.complain(field, `over the limit of ${MOST_CHARTS} charts`);
  const charts = items.map((item) => readChart(context, item));
  return charts.every((chart) => chart !== undefined) ? charts : undefined;
}

function checkMeasures(
  context: CompileContext,
  field: Field,
  chart: ChartSpec,
  plan: Plan,
  values: ReadonlyMap<string, NamedValues>,
): void {
  const known = [
    ...(plan.measures ?? []).map(({ name }) => name),
    ...[...values].flatMap(([species, one]) => Object.keys(one.measures()).map((name) => `${species}.${name}`)),
  ];
  const isCause = (name: string): boolean => [...values.keys()].some((one) => name.startsWith(`${one}.${DIED_OF}`));
  for (const key of ['measures', 'theory'] as const)
    for (const name of chart[key] ?? [])
      if (!known.includes(name) && !isCause(name)) context.unknown(field.get(key), 'measure', name, known);
}

/** Gives the species whose quantities a chart shows. */
function speciesOf(
  context: CompileContext,
  field: Field,
  chart: ChartSpec,
  values: ReadonlyMap<string, NamedValues>,
): string | undefined {
  const named = chart.deaths ?? chart.species;
  if (named !== undefined && !values.has(named))
    return context.unknown(field.get(chart.deaths ? 'deaths' : 'species'), 'species', named, values.keys());
  let candidates = [...values]
    .filter(([name]) => name === (named ?? name))
    .map(([name, one]) => ({ name, quantities: [...one.quantities().keys()] }));
  for (const key of ['histogram', 'heatmap', 'scatter', 'colourBy', 'muller', 'tree'] as const) {
    for (const quantity of [chart[key] ?? []].flat()) {
      // Quantities of a genome's parts have a colon in their names, and are known only once creatures have been born.
      if (quantity.includes(':') || (key === 'muller' && quantity === 'lineage')) continue;
      const offered = new Set(candidates.flatMap(({ quantities }) => quantities));
      if (!offered.has(quantity)) return context.unknown(field.get(key), 'quantity', quantity, offered);
      candidates = candidates.filter(({ quantities }) => quantities.includes(quantity));
    }
  }
  return candidates[0]?.name ?? context.complain(field, 'this chart needs a species, and the world has none');
}

/** Checks the names in the charts, and gives them back with each one's species filled in. */
export function resolveCharts(
  context: CompileContext,
  field: Field,
  charts: readonly ChartSpec[],
  plan: Plan | undefined,
): readonly ChartSpec[] {
  const values = valuesIn(context, plan);
  if (!plan || !values) return charts;
  return field.items().map((item, i) => {
    if (!charts[i].measures) return { ...charts[i], species: speciesOf(context, item, charts[i], values) };
    checkMeasures(context, item, charts[i], plan, values);
    return charts[i];
  });
}
