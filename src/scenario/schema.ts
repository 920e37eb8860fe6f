/** The JSON Schema of a scenario file, from the declarations that loading checks it by. Loading has the last word. */

import { Rules } from '../../components/authored/rules.ts';
import { DeclaredGenes, Vars } from '../../components/authored/vars.ts';
import { overridesOf, paramsOf, type Registry } from '../../engine/define/registry.ts';
import { isTrait, type Trait } from '../../engine/define/trait.ts';
import { FORMAT, FORMATS } from './scenario.ts';
import {
  FIELDS_SCHEMA,
  GENE_SCHEMA,
  LANGUAGE_COMMANDS,
  MEASURES_SCHEMA,
  PLACED_GENES_SCHEMA,
  PLACED_VARS_SCHEMA,
  RULES_SCHEMA,
  SPECIES_RULE_SCHEMA,
  VARIABLE_SCHEMA,
} from './schema-language.ts';
import { areaSchema as area, listSchema, namedSchema, paramSchema, recordSchema, type Schema } from './schema-parts.ts';
import { CLOSED_TO } from './sections/borders.ts';
import { CHART } from './sections/charts.ts';
import { DRIVING, MOVE, PAINT, REMOVAL, SEED, SWITCH } from './sections/commands.ts';
import { CONVENTION_SWITCHES } from './sections/conventions.ts';
import { PREFIX, TAKERS, WANTED } from './sections/includes.ts';
import { EXTEND, TAGS } from './sections/inheritance.ts';
import { DETAILS } from './sections/knobs.ts';
import { AXIS, DEAL, RUNS } from './sections/layouts.ts';
import { LESSON } from './sections/lesson.ts';
import { SPECIES } from './sections/makeup-reader.ts';
import { OFFSETS, PLACEMENT } from './sections/placement.ts';
import { ID, TIMETABLE } from './sections/populate.ts';
import { ABOUT, COLOUR } from './sections/regions.ts';
import { SCENT } from './sections/scents.ts';
import { AT } from './sections/schedule.ts';
import { SCOPE } from './sections/scopes.ts';
import { SHAPE } from './sections/shapes.ts';
import { TERRAIN } from './sections/terrain.ts';
import { VIEW } from './sections/view.ts';
import { WORLD } from './sections/world.ts';

export type { Schema };

const WHEN = namedSchema('It applies only if each knob named has the value given, or one of a list', {});
const SETTINGS = namedSchema('Values for knobs, and for paths such as species.animal.walk.cost', {});
const WORLD_AT_START = Object.fromEntries(
  Object.entries(WORLD).map(([name, param]) => [name, { ...param, timing: 'restart' as const }]),
);
const AREA: Schema = {
  ...recordSchema(
    "A region's name, everywhere, a shape, or a list of these",
    { ...SHAPE, colour: COLOUR, about: ABOUT },
    { of: area('Other areas, taken together') },
  ),
  type: ['object', 'string', 'array'],
  items: { $ref: '#/$defs/area' },
};

function traitSchema(registry: Registry, trait: Trait): Schema {
  const { about, needs = [] } = trait;
  const needed = needs.map((need) => (isTrait(need) ? need.name : need.what));
  const description = needed.length === 0 ? about : `${about} Needs ${needed.join(', ')}.`;
  const type = ['object', 'boolean', 'null'] as const;
  if (trait === DeclaredGenes) return { ...namedSchema('Values that children inherit, by name', GENE_SCHEMA), type };
  if (trait === Vars) return { ...namedSchema('Values that each member has, by name', VARIABLE_SCHEMA), type };
  if (trait === Rules)
    return { ...listSchema('Rules that run for each member', SPECIES_RULE_SCHEMA), type: ['array', ...type] };
  const params = Object.entries(paramsOf(registry, trait)).map(([name, one]) => [
    name,
    paramSchema(one, trait.cosmetic),
  ]);
  return { ...recordSchema(description, {}, Object.fromEntries(params)), type };
}

function placementSchema(registry: Registry, description: string, more: Schema['properties'] = {}): Schema {
  const overrides = [...overridesOf(registry)].map(
    ([
      name,
      {
        override: { param },
      },
    ]) => [name, param.refers === 'placements' ? { description: paramSchema(param).description } : paramSchema(param)],
  );
  const axis: Schema = { ...recordSchema('One number, or a range', AXIS), type: ['object', 'number', 'string'] };
  return recordSchema(
    description,
    { ...PLACEMENT, deal: DEAL },
    {
      ...Object.fromEntries(overrides),
      in: area('Spots are drawn from this area'),
      grid: recordSchema('One at every crossing of two axes', {}, { x: axis, y: axis }),
      runs: recordSchema('Runs of random place and length', RUNS),
      vars: PLACED_VARS_SCHEMA,
      genes: PLACED_GENES_SCHEMA,
      with: listSchema('Others that are placed around each one made', { $ref: '#/$defs/companion' }),
      ...more,
    },
  );
}

function commandSchema(registry: Registry): Schema {
  const { uid } = MOVE;
  return recordSchema(
    'One command, with its tick',
    { at: AT, reseed: SEED },
    {
      when: WHEN,
      set: SETTINGS,
      place: placementSchema(registry, 'Makes entities'),
      remove: recordSchema('Takes away some species, or one entity', { ...REMOVAL, uid }, { in: area('Where') }),
      wall: area('Walls an area'),
      open: area('Clears an area of walls'),
      scent: recordSchema('Paints a scent', PAINT, { in: area('Where') }),
      ...LANGUAGE_COMMANDS,
      move: recordSchema('Moves one entity', MOVE),
      name: recordSchema('Names one entity', { uid }, { as: { description: 'Its name', type: 'string' } }),
      switch: recordSchema('Switches a trait off or on for one creature', SWITCH),
      drive: recordSchema('Steers one creature, or with null lets go', DRIVING),
    },
  );
}

export function scenarioSchema(registry: Registry): Schema {
  const traits = Object.fromEntries(registry.traits.map((trait) => [trait.name, traitSchema(registry, trait)]));
  const switchSchema = (description?: string): Schema => ({ description, default: true, type: ['boolean', 'string'] });
  const switches = registry.systems.map(({ name, about }) => [name, switchSchema(about)]);
  const knob = recordSchema('A slider, a switch or a choice', DETAILS, { value: { description: 'What it starts at' } });
  const include = recordSchema(
    "A built-in's name or a file's path, alone or with these fields",
    { as: PREFIX, species: WANTED, for: TAKERS, border: CLOSED_TO, ...SCOPE },
    {
      scenario: {
        description: "A built-in's name, a file's path, or a scenario written in place",
        anyOf: [{ type: 'string' }, { $ref: '#' }],
      },
      set: SETTINGS,
      in: area('Where its world is placed'),
    },
  );
  const timing = recordSchema('', { id: ID, ...TIMETABLE }, { when: WHEN }).properties;
  return {
    $schema: 'https://json-schema.org/draft/2020-12/schema',
    title: 'Ecotone scenario',
    type: 'object',
    required: ['format'],
    additionalProperties: false,
    properties: {
      $schema: { description: 'Where an editor finds this schema', type: 'string' },
      format: { description: 'The version of the file format', default: FORMAT, enum: FORMATS },
      conventions: recordSchema('Rules that hold in this file unless they are switched off here', CONVENTION_SWITCHES),
      name: { description: 'Its title', type: ['string', 'number'] },
      about: { description: 'A line on what it shows', type: 'string' },
      include: listSchema('Other scenarios, whole or for their species', { ...include, type: ['object', 'string'] }),
      knobs: namedSchema('Its own controls, used as $name', {
        ...knob,
        type: ['object', 'number', 'boolean', 'string'],
      }),
      set: SETTINGS,
      world: recordSchema('Its size and edges', WORLD_AT_START),
      regions: namedSchema('Named areas', area('A region')),
      terrain: listSchema(
        'Walls and openings, laid in order',
        recordSchema('', TERRAIN, { wall: area('Walls an area'), open: area('Clears an area of walls'), when: WHEN }),
      ),
      scents: namedSchema('Pheromones, by name', recordSchema('A scent', SCENT)),
      fields: FIELDS_SCHEMA,
      vars: namedSchema('Values that the world has, by name', VARIABLE_SCHEMA),
      species: namedSchema(
        'By name, each a list of traits',
        recordSchema('A species', { extend: EXTEND, about: ABOUT, tags: TAGS, ...SPECIES }, traits),
      ),
      gives: recordSchema('Traits for the species that an include of this file names in `for`', { tags: TAGS }, traits),
      rules: RULES_SCHEMA,
      populate: listSchema(
        'Founders and running sources',
        placementSchema(registry, 'What to make, where and when', timing),
      ),
      schedule: listSchema('Commands, each applied once its tick has ended', commandSchema(registry)),
      systems: {
        ...recordSchema('Switches whole systems and rules off', {}, Object.fromEntries(switches)),
        additionalProperties: switchSchema('Switches a rule, written as NAME or as SPECIES.NAME'),
      },
      measures: MEASURES_SCHEMA,
      lesson: recordSchema("A goal for one species' script, and its score", LESSON),
      view: recordSchema('How the page opens it', VIEW, {
        charts: listSchema(VIEW.charts.about, recordSchema('A chart', CHART)),
      }),
      run: { description: 'What makes it a save. Only Ecotone writes this', type: 'object' },
    },
    $defs: { area: AREA, companion: placementSchema(registry, 'A companion', { offsets: paramSchema(OFFSETS) }) },
  };
}
