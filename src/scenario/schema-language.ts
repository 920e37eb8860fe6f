/** JSON Schema for what is written in the scenario language: variables, fields, rules and measures. */

import { VARIABLE } from './language/declared.ts';
import { MUTATING, PLOIDY } from './language/genes.ts';
import { FOR, RULE, RULE_NAME } from './language/rules.ts';
import { RAMP, SPREADING } from './language/variables.ts';
import { areaSchema, listSchema, namedSchema, paramSchema, recordSchema, type Schema } from './schema-parts.ts';
import { FIELD_NAME, MOVE } from './sections/commands.ts';

const PLAIN = ['number', 'boolean', 'string'] as const;

const plain = (description: string): Schema => ({ description, type: PLAIN });

const START: Schema = {
  description: 'What it starts at: a number, a switch, one of its choices or a formula. 0 if left out',
  type: [...PLAIN, 'null'],
};
const STATEMENTS: Schema = { description: 'What it does, as statements of the scenario language', type: 'string' };
const SUBJECT: Schema = {
  description: FOR.about,
  anyOf: [{ enum: ['world', 'tiles'] }, { type: ['array', 'string'], items: { type: 'string' } }],
};

/** A mapping, or a start alone. */
const orStart = (schema: Schema): Schema => ({ ...schema, type: ['object', ...PLAIN, 'null'] });

export const VARIABLE_SCHEMA = orStart(recordSchema('A variable, or just its start', VARIABLE, { start: START }));

export const GENE_SCHEMA = orStart(
  recordSchema(
    'A gene, or just its start',
    { ...VARIABLE, ...MUTATING, ...PLOIDY },
    {
      start: START,
      alleles: namedSchema('Makes it one of these words, with founders drawn by their weights', plain('A weight')),
    },
  ),
);

const FIELD_START = recordSchema(
  'What each tile starts at: a value, a formula, a text map, or a value for an area',
  {},
  {
    map: { description: 'Rows of text, a character a tile. A digit stands for itself', type: 'string' },
    values: namedSchema("What the map's characters stand for", plain('A value')),
    in: areaSchema('The tiles that start at value'),
    value: plain('What the tiles in the area start at'),
    elsewhere: plain('What the other tiles start at'),
  },
);
const FIELD_COLOUR: Schema = {
  description: RAMP.about,
  anyOf: [...(paramSchema(RAMP).anyOf ?? []), { type: 'array', items: paramSchema(RAMP) }],
};

export const FIELDS_SCHEMA = namedSchema(
  'Values that each tile has, by name',
  orStart(
    recordSchema(
      'A field, or just its start',
      { ...VARIABLE, ...SPREADING },
      { start: orStart(FIELD_START), colour: FIELD_COLOUR },
    ),
  ),
);

function ruleSchema(more: Schema['properties'] = {}): Schema {
  return recordSchema('A rule', { name: RULE_NAME, ...RULE }, { ...more, do: STATEMENTS });
}

export const SPECIES_RULE_SCHEMA = ruleSchema();
export const RULES_SCHEMA = listSchema(
  'Rules for the world, its tiles or some creatures',
  ruleSchema({ for: SUBJECT }),
);
export const MEASURES_SCHEMA = namedSchema(
  'Measures of your own, for charts, tables and stop rules',
  plain('An expression, with or without its ='),
);
export const PLACED_VARS_SCHEMA = namedSchema(
  'Values for the variables of those placed, in place of their starts',
  plain('A value or a formula'),
);

export const PLACED_GENES_SCHEMA = namedSchema('Values for the genes of those placed, in place of their starts', {
  description: 'A value, a formula, or the two copies of a diploid gene',
  type: [...PLAIN, 'array'],
});

export const LANGUAGE_COMMANDS: Schema['properties'] = {
  field: recordSchema(
    "Sets a field's value on some tiles",
    { name: FIELD_NAME },
    { value: plain('A number, a switch or one of its choices'), in: areaSchema('Where') },
  ),
  execute: recordSchema(
    "Runs a rule's statements once",
    { uid: MOVE.uid, order: RULE.order, about: RULE.about },
    { for: SUBJECT, do: STATEMENTS },
  ),
};
