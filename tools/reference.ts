/** Writes docs/reference.md from the declarations. A test fails when that page is stale; npm run docs renews it. */

import { optional, type Param, type Params, whyNoFormula } from '../engine/define/params.ts';
import { overridesOf } from '../engine/define/registry.ts';
import { isTrait, type Trait } from '../engine/define/trait.ts';
import { FUNCTIONS, signatureOf, VALUES } from '../engine/language/functions.ts';
import { VARIABLE } from '../src/scenario/language/declared.ts';
import { MUTATING, PLOIDY } from '../src/scenario/language/genes.ts';
import { FOR, RULE, RULE_NAME } from '../src/scenario/language/rules.ts';
import { RAMP, SPREADING } from '../src/scenario/language/variables.ts';
import { CHART } from '../src/scenario/sections/charts.ts';
import { CONVENTION_SWITCHES } from '../src/scenario/sections/conventions.ts';
import { AXIS, RUNS } from '../src/scenario/sections/layouts.ts';
import { LESSON } from '../src/scenario/sections/lesson.ts';
import { SPECIES } from '../src/scenario/sections/makeup-reader.ts';
import { PLACEMENT } from '../src/scenario/sections/placement.ts';
import { TIMETABLE } from '../src/scenario/sections/populate.ts';
import { SCENT } from '../src/scenario/sections/scents.ts';
import { SCOPE } from '../src/scenario/sections/scopes.ts';
import { SHAPE } from '../src/scenario/sections/shapes.ts';
import { VIEW } from '../src/scenario/sections/view.ts';
import { WORLD } from '../src/scenario/sections/world.ts';
import { defaultRegistry } from '../systems/schedule.ts';

function row(name: string, param: Param, more = ''): string {
  const fallback =
    param.default === undefined ? (param.optional ? '' : 'required') : `\`${JSON.stringify(param.default)}\``;
  const takes = param.kind === 'colour' ? 'a colour' : param.expects + (param.unit ? ` (${param.unit})` : '');
  return `| \`${name}\` | ${fallback} | ${takes} | ${param.about}${param.timing === 'restart' ? '. Needs a restart' : ''}${more} |`;
}

function formulaNote(param: Param): string {
  const reason = (param.kind === 'number' || param.kind === 'flag') && whyNoFormula(param);
  if (!reason) return '';
  return param.timing === 'restart' ? ', so it cannot be a formula' : `. It cannot be a formula, as ${reason}`;
}

function table(params: Params, note: (param: Param) => string = () => ''): string[] {
  const rows = Object.entries(params).map(([name, param]) => row(name, param, note(param)));
  return rows.length === 0 ? [] : [['| field | default | takes | meaning |', '|---|---|---|---|', ...rows].join('\n')];
}

function describeTrait(trait: Trait): string[] {
  const needs = (trait.needs ?? []).map((need) => (isTrait(need) ? `\`${need.name}\`` : need.what));
  const overlays = Object.entries(trait.overlays ?? {}).map(([name, { about }]) => `Overlay \`${name}\`: ${about}.`);
  const about = [trait.about, ...(needs.length > 0 ? [`Needs ${needs.join(', ')}.`] : [])].join(' ');
  return [`### ${trait.name}`, about, ...table(trait.params, formulaNote), ...overlays];
}

function describeLanguage(): string[] {
  const whose = { creature: 'a creature', place: 'a creature or a tile', world: 'the world' };
  const values = [...VALUES.values()].map(({ name, of, about }) => `| \`${name}\` | ${whose[of]} | ${about} |`);
  const functions = [...FUNCTIONS.values()].map(
    (one) => `| ${one.group} | \`${signatureOf(one)}\` | ${one.of ? whose[one.of] : ''} | ${one.about} |`,
  );
  return [
    '## The language',
    '[Rules](rules.md) teaches it by examples.',
    '### Variables and fields',
    'Beside its `start`, a variable takes:',
    ...table(VARIABLE),
    'A gene also takes `alleles`, and:',
    ...table({ ...MUTATING, ...PLOIDY }),
    'A field also takes:',
    ...table({ ...SPREADING, colour: optional(RAMP) }),
    '### A rule',
    'Beside its `do`:',
    ...table({
      name: RULE_NAME,
      for: { ...optional(FOR), about: `${FOR.about}. Only in the \`rules\` section` },
      ...RULE,
    }),
    '### Values',
    ['| value | of | meaning |', '|---|---|---|', ...values].join('\n'),
    '### Functions',
    'An argument with a `?` may be left out, and `f` is an arrow function of one item.',
    ['| group | function | said of | meaning |', '|---|---|---|---|', ...functions].join('\n'),
  ];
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
    'Any number or switch of a trait can be a [formula](rules.md#formulas), unless its row says otherwise.',
    ...traits.flatMap(describeTrait),
    ...describeLanguage(),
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
    'Beside these a placement takes `in`, `grid`, `deal`, `runs`, `with`, `vars` and `genes`. An entry of `populate` also takes `id`, `when` and the last three rows.',
    ...table({ ...PLACEMENT, ...Object.fromEntries(overrides), ...TIMETABLE }),
    'An axis of a `grid` is a number, or:',
    ...table(AXIS),
    '`runs` takes:',
    ...table(RUNS),
    '## Lesson',
    ...table(LESSON),
    '## View',
    ...table(VIEW),
    'Each of the `charts` takes:',
    ...table(CHART),
    '## Systems, in tick order',
    ['| phase | system | what it does |', '|---|---|---|', ...schedule].join('\n'),
  ];
  return `${blocks.join('\n\n')}\n`;
}
