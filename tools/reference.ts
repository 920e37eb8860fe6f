/** Writes docs/reference.md from the declarations. A test fails when that page is stale; npm run docs renews it. */

import type { Param, Params } from '../engine/define/params.ts';
import { overridesOf } from '../engine/define/registry.ts';
import { isTrait, type Trait } from '../engine/define/trait.ts';
import { CONVENTION_SWITCHES } from '../src/scenario/sections/conventions.ts';
import { AXIS, RUNS } from '../src/scenario/sections/layouts.ts';
import { LESSON } from '../src/scenario/sections/lesson.ts';
import { PLACEMENT } from '../src/scenario/sections/placement.ts';
import { TIMETABLE } from '../src/scenario/sections/populate.ts';
import { SCENT } from '../src/scenario/sections/scents.ts';
import { SCOPE } from '../src/scenario/sections/scopes.ts';
import { SHAPE } from '../src/scenario/sections/shapes.ts';
import { SPECIES } from '../src/scenario/sections/species.ts';
import { VIEW } from '../src/scenario/sections/view.ts';
import { WORLD } from '../src/scenario/sections/world.ts';
import { defaultRegistry } from '../systems/schedule.ts';

function row(name: string, param: Param): string {
  const fallback =
    param.default === undefined ? (param.optional ? '' : 'required') : `\`${JSON.stringify(param.default)}\``;
  const takes = param.kind === 'colour' ? 'a colour' : param.expects + (param.unit ? ` (${param.unit})` : '');
  return `| \`${name}\` | ${fallback} | ${takes} | ${param.about}${param.timing === 'restart' ? '. Needs a restart' : ''} |`;
}

function table(params: Params): string[] {
  const rows = Object.entries(params).map(([name, param]) => row(name, param));
  return rows.length === 0 ? [] : [['| field | default | takes | meaning |', '|---|---|---|---|', ...rows].join('\n')];
}

function describeTrait(trait: Trait): string[] {
  const needs = (trait.needs ?? []).map((need) => (isTrait(need) ? `\`${need.name}\`` : need.what));
  const overlays = Object.entries(trait.overlays ?? {}).map(([name, { about }]) => `Overlay \`${name}\`: ${about}.`);
  const about = [trait.about, ...(needs.length > 0 ? [`Needs ${needs.join(', ')}.`] : [])].join(' ');
  return [`### ${trait.name}`, about, ...table(trait.params), ...overlays];
}

export function referencePage(): string {
  const { traits, systems } = defaultRegistry;
  const overrides = [...overridesOf(defaultRegistry)].map(([name, { override }]) => [
    name,
    { ...override.param, optional: true },
  ]);
  const schedule = systems.map(({ phase, name, about }) => `| ${phase} | \`${name}\` | ${about} |`);
  const blocks = [
    '# Reference',
    'Generated from the declarations by `npm run docs`. [Scenario files](scenarios.md) explains how the parts fit together.',
    '## Traits',
    'Beside its traits a species takes `extend`, `about`, `tags` and these:',
    ...table(SPECIES),
    ...traits.flatMap(describeTrait),
    '## Conventions',
    'All are on in format 2 and off in [format 1](scenarios.md#formats). A parameter that follows one takes its default from it.',
    ...table(CONVENTION_SWITCHES),
    '## World',
    ...table(WORLD),
    '## Named includes',
    'Beside `scenario`, `as`, `set`, `species`, `in` and `border`:',
    ...table(SCOPE),
    '## Shapes',
    ...table(SHAPE),
    '## Scents',
    ...table(SCENT),
    '## Placement',
    'Beside these a placement takes `in`, `grid`, `deal`, `runs` and `with`. An entry of `populate` also takes `id`, `when` and the last three rows.',
    ...table({ ...PLACEMENT, ...Object.fromEntries(overrides), ...TIMETABLE }),
    'An axis of a `grid` is a number, or:',
    ...table(AXIS),
    '`runs` takes:',
    ...table(RUNS),
    '## Lesson',
    ...table(LESSON),
    '## View',
    ...table(VIEW),
    '## Systems, in tick order',
    ['| phase | system | what it does |', '|---|---|---|', ...schedule].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
