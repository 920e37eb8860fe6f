/** JSON Schema for declared parameters. */
import type { Json } from '../../engine/base/json.ts';
import type { Param, Params } from '../../engine/define/params.ts';

type JsonType = 'object' | 'array' | 'string' | 'number' | 'integer' | 'boolean' | 'null';

/** The part of JSON Schema that is used here. */
export interface Schema {
  readonly $schema?: string;
  readonly $defs?: Readonly<Record<string, Schema>>;
  /** `#` for a whole scenario, or `#/$defs/name`. */
  readonly $ref?: string;
  readonly title?: string;
  readonly description?: string;
  readonly default?: Json;
  readonly type?: JsonType | readonly JsonType[];
  readonly enum?: readonly Json[];
  readonly anyOf?: readonly Schema[];
  readonly properties?: Readonly<Record<string, Schema>>;
  readonly additionalProperties?: Schema | false;
  readonly required?: readonly string[];
  readonly items?: Schema;
  readonly minimum?: number;
  readonly maximum?: number;
  readonly pattern?: string;
}

const KNOB = '^\\$';
const FORMULA = '^\\s*=';
const KNOB_OR_NUMBER = '^(\\$|\\s*[-+]?[.0-9])';
const KNOB_OR_FLAG = '^(\\$|[Tt]rue$|TRUE$|[Ff]alse$|FALSE$)';
const DATA_TYPES: Readonly<Record<string, JsonType>> = { array: 'array', tuple: 'array', record: 'object' };

function oneOf(choices: readonly string[], pattern = KNOB): Schema {
  return { anyOf: [{ enum: choices }, { type: 'string', pattern }] };
}

/** Text is allowed wherever it may be a knob's name, a formula or a quoted value. */
function shapeOf({ kind, whole, min, max, choices, schema, timing, refers }: Param, isLook: boolean): Schema {
  const orFormula = (pattern: string, may = timing !== 'restart'): string => (may ? `${pattern}|${FORMULA}` : pattern);
  const number: Schema = { type: [whole ? 'integer' : 'number', 'string'], pattern: orFormula(KNOB_OR_NUMBER) };
  switch (kind) {
    case 'number':
      return { ...number, minimum: min, maximum: max };
    case 'numbers':
      return { type: 'array', items: { ...number, pattern: KNOB_OR_NUMBER } };
    case 'flag':
      return { type: ['boolean', 'string'], pattern: orFormula(KNOB_OR_FLAG) };
    case 'choice':
      return oneOf(choices ?? [], refers === 'variables' ? '.' : orFormula(KNOB, isLook));
    case 'colour':
      return oneOf(choices ?? [], orFormula('^[$#]', isLook));
    case 'names':
      return { type: ['array', 'string'], items: choices ? oneOf(choices) : { type: ['string', 'number'] } };
    case 'text':
      return { type: ['string', 'number'] };
    default:
      return schema.def.type in DATA_TYPES ? { type: [DATA_TYPES[schema.def.type], 'string'] } : {};
  }
}

/** In a trait that only shows, a choice or a colour can be a formula too. */
export function paramSchema(param: Param, isLook = false): Schema {
  const { about, expects, unit, timing, kind } = param;
  const takes = kind === 'colour' ? "a colour's name, or such as '#4fd6e0'" : expects + (unit ? ` (${unit})` : '');
  const description = `${about}. Takes ${takes}.${timing === 'restart' ? ' Needs a restart.' : ''}`;
  return { description, default: param.default as Json | undefined, ...shapeOf(param, isLook) };
}

/** Nothing is required, since a field may be inherited or set from elsewhere. */
export function recordSchema(description: string, params: Params, more: Schema['properties'] = {}): Schema {
  const declared = Object.fromEntries(Object.entries(params).map(([name, param]) => [name, paramSchema(param)]));
  return { description, type: ['object', 'null'], properties: { ...declared, ...more }, additionalProperties: false };
}

export function areaSchema(description: string): Schema {
  return { description, $ref: '#/$defs/area' };
}

export function listSchema(description: string, items: Schema): Schema {
  return { description, type: ['array', 'null'], items };
}

export function namedSchema(description: string, each: Schema): Schema {
  return { description, type: ['object', 'null'], additionalProperties: each };
}
