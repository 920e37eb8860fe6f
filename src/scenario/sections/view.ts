/** What a scenario says about itself and about how the page opens it. None of it affects a run. */

import * as z from 'zod/mini';
import {
  choice,
  data,
  flag,
  names,
  numbers,
  optional,
  quantity,
  text,
  type ValuesOf,
  wholeNumber,
} from '../../../engine/define/params.ts';
import type { Plan } from '../../../engine/run/plan.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { show, suggest } from '../problems.ts';
import { SUBJECTS, type Subject } from '../subjects.ts';
import { valuesIn } from '../value-names.ts';
import { type ChartSpec, MOST_CHARTS, readCharts, resolveCharts } from './charts.ts';

const PANELS = [
  'inspector',
  'tree',
  'charts',
  'web',
  'diets',
  'editor',
  'script',
  'experiment',
  'compare',
  'arena',
  'evaluate',
  'builder',
] as const;
const TOOLS = ['inspect', 'move', 'place', 'remove', 'wall', 'food', 'scent', 'world', 'field', 'region'] as const;

const COLOURINGS = ['species', 'lineage', 'energy', 'age', 'generation', 'children', 'genes'];

export const VIEW = {
  intro: optional(text({ about: 'A few lines shown beside the world, in place of `about`' })),
  question: optional(text({ about: 'A question that stands out above the controls' })),
  tries: data<readonly string[]>(z.array(z.string()), 'a list of sentences', {
    default: [],
    about: 'Things to try, shown in the gallery and beside the world',
  }),
  knobs: optional(
    names({
      about: 'The knobs and parameters that are pinned under the introduction; the first four sliders if left out',
    }),
  ),
  controls: optional(
    names({ about: 'Shows only these knobs and parameters, and only the `panels` and `tools` listed' }),
  ),
  panels: names({ default: [], choices: PANELS, about: 'Panels that start open' }),
  tools: names({ default: [], choices: TOOLS, about: 'With `controls`: the tools to offer beside `inspect`' }),
  chart: text({ default: 'meanEnergy', about: 'The measure that the Charts panel starts on' }),
  charts: optional(
    data<readonly ChartSpec[]>(z.array(z.any()), `a list of up to ${MOST_CHARTS} charts`, {
      about: 'Charts that it opens with',
    }),
  ),
  colourBy: optional(
    text({
      about:
        'Colours the creatures by species, lineage or any quantity, such as energy or genes, in place of their looks',
    }),
  ),
  camera: optional(numbers(['x', 'y', 'width', 'height'], { about: 'The part of the world in view as it opens' })),
  pauseOnStart: flag({ default: false, about: 'Opens paused' }),
  scale: optional(
    quantity({
      min: 0.001,
      max: 1000,
      about: 'Pixels to a world unit as it opens, if the window has room; it fills the window if left out',
    }),
  ),
  speed: quantity({ default: 30, min: 1, max: 100_000, unit: 'ticks a second', about: 'The speed at which it opens' }),
  tickLength: optional(
    quantity({ min: 0.01, max: 1000, unit: 'ms', about: 'The speed as a time for each tick, in place of `speed`' }),
  ),
  hide: names({ default: [], about: 'Fields, scents and overlays that start switched off' }),
  logScale: flag({ default: false, about: 'Plots the populations on a logarithmic scale' }),
  pictureAt: wholeNumber({
    default: 300,
    min: 0,
    max: 100_000,
    unit: 'ticks',
    about: "When a built-in's picture for the gallery is taken",
  }),
  specimen: flag({ default: false, about: 'It is one kept creature, which the page offers to put in My creatures' }),
  subject: optional(
    choice(Object.keys(SUBJECTS) as Subject[], { about: 'Among the built-ins, the group that it is listed in' }),
  ),
  featured: flag({ default: false, about: 'Among the built-ins, the one that the page opens on' }),
};

export interface Presentation {
  readonly name: string;
  readonly about: string;
  readonly view: ValuesOf<typeof VIEW>;
}

export function readPresentation(context: CompileContext, root: Field): Presentation | undefined {
  const name = context.literal(root.get('name'), text({ default: 'Untitled', about: 'Its title' }));
  const about = context.literal(root.get('about'), text({ default: '', about: 'A line on what it shows' }));
  const view = context.record(context.fields(root.get('view')), VIEW);
  if (name === undefined || about === undefined || !view) return undefined;
  if (!view.charts) return { name, about, view };
  const charts = readCharts(context, root.get('view').get('charts'));
  if (!charts) return undefined;
  const panels = [...new Set([...view.panels, ...charts.map(({ tree }) => (tree ? 'tree' : 'charts'))])];
  return { name, about, view: { ...view, charts, panels } };
}

/** Call it once all knobs and parameters are known. It gives the presentation with each chart's species filled in. */
export function checkView(
  context: CompileContext,
  field: Field,
  presentation: Presentation | undefined,
  plan: Plan | undefined,
): Presentation | undefined {
  const { camera, colourBy, charts } = presentation?.view ?? {};
  for (const list of ['knobs', 'controls'] as const)
    for (const name of presentation?.view[list] ?? []) {
      if (!context.knobs.has(name) && !context.addresses.has(name) && !context.usedOverrides.has(name))
        context.unknown(field.get(list), 'knob or parameter', name, [
          ...context.knobs.keys(),
          ...context.addresses.keys(),
        ]);
    }
  // Quantities of a genome's parts have a colon in their names, and are known only once creatures have been born.
  if (plan && colourBy && !COLOURINGS.includes(colourBy) && !colourBy.includes(':')) {
    const quantities = [...(valuesIn(context, plan)?.values() ?? [])].flatMap((one) => [...one.quantities().keys()]);
    if (!quantities.includes(colourBy))
      context.unknown(field.get('colourBy'), 'colouring', colourBy, new Set([...COLOURINGS, ...quantities]));
  }
  if (camera && (camera[2] <= 0 || camera[3] <= 0))
    context.complain(field.get('camera'), 'expected a width and height above 0');
  if (!presentation || !charts) return presentation;
  const view = { ...presentation.view, charts: resolveCharts(context, field.get('charts'), charts, plan) };
  return { ...presentation, view };
}

/** A setting may take away the trait that gives the measure, and is not to be refused for the sake of a chart. */
export function checkChart(
  context: CompileContext,
  field: Field,
  presentation: Presentation | undefined,
  plan: Plan | undefined,
  hasSettings: boolean,
): void {
  const chart = presentation?.view.chart ?? VIEW.chart.default;
  // A cause of death, like a genome's part, has a colon in its name and is known only once the run has had it.
  const values = chart === VIEW.chart.default || chart?.includes(':') ? undefined : valuesIn(context, plan);
  if (!values || chart === undefined) return;
  const own = (plan?.measures ?? []).map(({ name }) => name);
  const names = new Set([...own, ...[...values.values()].flatMap((one) => Object.keys(one.measures()))]);
  if (names.has(chart)) return;
  const message = `there is no measure called ${show(chart)}. ${suggest(chart, names)}`;
  if (field.conventions.knownChart && !hasSettings) context.complain(field.get('chart'), message);
  else context.warn(field.get('chart'), message.replace(/\.$/, ''));
}

/** In ticks a second. */
export function speedOf({ view }: Presentation): number {
  return view.tickLength === undefined ? view.speed : 1000 / view.tickLength;
}
