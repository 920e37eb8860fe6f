/**
 * The code that runs inside QuickJS before any script, as text. It makes `self` out of numbers that the host leaves in
 * a shared array, and asks the host for the rest only if it is read. Nothing that it hands back is trusted.
 */

/** The numbers that describe one sighting. */
export const ROW = 12;
export const ROWS = 64;
/** Before the rows, these carry a call's arguments and results. */
export const HEAD = 4;
const FLAGS = ['solid', 'corpse', 'justCollided', 'trades', 'feeds'] as const;
export const STEERING = ['acceleration', 'rotation', 'thrustAngle'] as const;
export const OTHER_PARTS = ['transfer', 'spawn', 'fireTorpedo', 'memory', 'properties'] as const;
export const DETAILS = ['name', 'thrustAngle', 'color', 'eyeColor', 'coreColor', 'boundTo'] as const;
/** The host's functions, in the order in which the guest is given them. */
export const SERVICES = ['random', 'look', 'detail', 'log'] as const;
export const LONGEST_LINE = 500;
/** The variable in which `propose` notes which `return` it took, and the place in the head where a turn leaves that. */
export const RETURNED_AT = '$ecotoneReturn';
export const RETURN_SLOT = 3;

const HELPERS = `
const { sin, cos, atan2, sqrt, round, PI } = Math;
const length = ({ x, y }) => sqrt(x * x + y * y);
const scale = ({ x, y }, factor) => ({ x: x * factor, y: y * factor });
const sum = (list) => {
  let x = 0, y = 0;
  for (let i = 0; i < list.length; i++) { x += list[i].x; y += list[i].y; }
  return { x, y };
};
globalThis.vec = {
  length,
  scale,
  add: (...list) => sum(list),
  sub: (a, b) => ({ x: a.x - b.x, y: a.y - b.y }),
  dot: (a, b) => a.x * b.x + a.y * b.y,
  mean: (list) => scale(sum(list), 1 / (list.length || 1)),
  cap: (v, most) => scale(v, length(v) > most ? most / length(v) : 1),
  unit: (v) => scale(v, 1 / (length(v) || 1)),
  along: (angle, size = 1) => ({ x: size * sin(angle), y: -size * cos(angle) }),
  bearing: ({ x, y }) => atan2(x, 0 - y),
  velocity: ({ vx, vy }) => ({ x: vx, y: vy }),
  wrap: (angle) => angle - 2 * PI * round(angle / (2 * PI)),
};`;

/** A script may keep notes of its own on a sighting under any of these names, so writing to one replaces it. */
const replaceable = (name: string, value: string): string =>
  `get ${name}() { return ${value}; } set ${name}(value) { replace(this, '${name}', value); }`;

const PERCEPTION = `
const read = (index, what) => {
  numbers[0] = index;
  const text = detail(what);
  return text === undefined ? text : parse(text);
};
const kinds = [];
let shared;
const sharedValues = (index) => (shared ??= read(index, 'shared'));
const replace = (holder, key, value) => defineProperty(holder, key, { value, writable: true, enumerable: true, configurable: true });
class Sighting {
  #index; #flags; #kind;
  constructor(at, index) {
    const n = numbers;
    this.#index = index;
    this.#flags = n[at + 10];
    this.#kind = kinds[n[at + 11]] ??= read(index, 'kind');
    this.id = n[at];
    this.type = this.#kind[0];
    this.x = n[at + 1];
    this.y = n[at + 2];
    this.vx = n[at + 3];
    this.vy = n[at + 4];
    this.rotation = n[at + 5];
    this.radius = n[at + 6];
    this.energy = n[at + 7];
    this.steps = n[at + 8];
    this.mobile = n[at + 9] === 1;
  }
  ${FLAGS.map((flag, bit) => `get ${flag}() { return (this.#flags & ${1 << bit}) !== 0; }`).join('\n')}
  ${DETAILS.map((what) => `get ${what}() { return read(this.#index, '${what}'); }`).join('\n')}
  ${['vars', 'fields'].map((what) => replaceable(what, `freeze(read(this.#index, '${what}'))`)).join('\n')}
  is(word) { return this.#kind.includes(word); }
  toJSON() {
    const whole = { ...this };
    for (const key of ${JSON.stringify([...FLAGS, ...DETAILS])}) whole[key] = this[key];
    return whole;
  }
}
const sightings = (index, touching) => {
  const list = [];
  for (let total = 1; list.length < total; ) {
    numbers[0] = index; numbers[1] = touching; numbers[2] = list.length;
    look();
    total = numbers[0];
    const first = numbers[1], count = numbers[2];
    for (let i = 0; i < count; i++) list.push(new Sighting(${HEAD} + i * ${ROW}, first + i));
  }
  return list;
};
const recall = (index) => {
  const [memory, long] = read(index, 'memory');
  for (const key of long) {
    let value;
    defineProperty(memory, key, { enumerable: true, get: () => (value ??= read(index, 'memory.' + key)) });
  }
  return freeze(memory);
};
class Self extends Sighting {
  #index; #sensed; #overlaps; #memory; #inventory; #readings;
  constructor(index) { super(${HEAD}, index); this.#index = index; }
  get sensed() { return (this.#sensed ??= sightings(this.#index, 0)); }
  get overlaps() { return (this.#overlaps ??= sightings(this.#index, 1)); }
  get memory() { return (this.#memory ??= recall(this.#index)); }
  get inventory() { return (this.#inventory ??= read(this.#index, 'inventory')); }
  get readings() { return (this.#readings ??= read(this.#index, 'readings')); }
  get limits() { return read(this.#index, 'limits'); }
  ${['tick', 'knobs', 'worldVars'].map((what) => replaceable(what, `freeze(sharedValues(this.#index).${what})`)).join('\n')}
  fieldsAt(x, y) {
    const dx = +x, dy = +y;
    numbers[1] = dx; numbers[2] = dy;
    return read(this.#index, 'fieldsAt');
  }
  bearing(x, y) { return x === 0 && y === 0 ? (2 * draw() - 1) * PI : atan2(x, 0 - y); }
}`;

/** `turn` leaves the steering in the shared array, with NaN for what is left out, and returns any other parts as JSON. */
const PROPOSALS = `
const asks = [];
const worded = (value) => {
  if (typeof value === 'function') return 'a function';
  if (value instanceof Promise) return 'a promise';
  return (typeof value === 'object' || typeof value === 'string' ? stringify(value) : String(value)).slice(0, 60);
};
class BadProposal extends Error { name = ''; constructor(message, key) { super(message); this.key = key; } }
const finite = (key, value) => {
  if (typeof value === 'number' && value - value !== 0) throw new BadProposal('its proposal has ' + value + ' under ' + key, key);
  return value;
};
const steering = (key, value) => {
  if (value === undefined) return NaN;
  if (typeof value === 'number' && value >= -1e12 && value <= 1e12) return value;
  throw new BadProposal(key + ' must be a number from -1e12 to 1e12, but it is ' + worded(value), key);
};
const filed = (offer) => (typeof offer?.ask === 'function' ? { ...offer, ask: ['predicate', asks.push(offer.ask) - 1] } : offer);
const turn = () => {
  ${RETURNED_AT} = 0;
  const proposal = mind(new Self(numbers[0]));
  numbers[${RETURN_SLOT}] = ${RETURNED_AT};
  if (typeof proposal !== 'object' || proposal === null || isArray(proposal) || proposal instanceof Promise)
    throw new BadProposal('propose must return a proposal such as { acceleration: 1 }, but it returned ' + worded(proposal));
  let rest, text;
  for (const key in proposal) {
    if (${STEERING.map((key) => `key !== '${key}'`).join(' && ')}) (rest ??= {})[key] = proposal[key];
  }
  if (rest) {
    if (isArray(rest.transfer)) rest.transfer = rest.transfer.map(filed);
    text = stringify(rest);
    if (text.includes('null')) stringify(rest, finite);
  }
  ${STEERING.map((key) => `const ${key} = steering('${key}', proposal.${key});`).join('\n')}
  ${STEERING.map((key, i) => `numbers[${i}] = ${key};`).join('\n')}
  return text;
};
const ask = (bids) => (asks[numbers[0]](...parse(bids)) ? 'yes' : undefined);`;

const CONSOLE = `
const shown = (value) => {
  if (typeof value !== 'object' || value === null || value instanceof Error) return String(value);
  try { return stringify(value); } catch { return String(value); }
};
const write = (...values) => log(values.map(shown).join(' ').slice(0, ${LONGEST_LINE}));
globalThis.console = { log: write, info: write, warn: write, error: write, debug: write };
const explain = (error) => {
  const place = /\\bscript:(\\d+)/.exec(error?.stack ?? '');
  const badProposal = error instanceof BadProposal;
  const readOnly = error instanceof TypeError && /not extensible|read-only|no setter/.test(error.message);
  const advice = readOnly ? '. What self holds cannot be changed; to remember something, return { memory: { ... } }' : '';
  const message = error instanceof Error ? String(error) + advice : 'it threw ' + shown(error);
  return stringify([message.slice(0, ${LONGEST_LINE}), place ? +place[1] : 0, badProposal, badProposal ? error.key : undefined]);
};`;

export const ENTRIES = ['turn', 'ask', 'adopt', 'explain'] as const;

/** A function from the shared buffer and the services to the entries. */
export const GUEST = `let ${RETURNED_AT} = 0;
(buffer, ${SERVICES.join(', ')}) => {
'use strict';
const numbers = new Float64Array(buffer);
const { parse, stringify } = JSON, { freeze, defineProperty } = Object, { isArray } = Array;
const draw = () => (random(), numbers[0]);
Math.random = draw;
delete globalThis.Date;
let mind;
const adopt = () => {
  if (typeof propose !== 'function') throw new BadProposal('it must declare a function called propose');
  mind = propose;
};
${HELPERS}${PERCEPTION}${PROPOSALS}${CONSOLE}
return [${ENTRIES.join(', ')}];
}`;
