/** Every function and stock value of the language. Checking, the editor and the reference all go by these. */

export type ArgumentKind =
  | 'number'
  | 'list'
  | 'tiles'
  /** Arrow functions, of an item of the list. */
  | 'test'
  | 'value'
  /** A species or a tag; one species. */
  | 'kind'
  | 'species'
  /** A creature or a tile. */
  | 'place'
  | 'creature'
  /** A gene of one's own or of another's, and then one of its alleles. */
  | 'gene'
  | 'allele'
  | 'region'
  | 'trait'
  | 'scent'
  | 'text';

/** To `enable` and `disable`, whichever trait is a creature's way of moving. */
export const ANY_MOTION = 'motion';

/** The parts of the world that an action can change: who is alive, where they are, their energy, and scents. */
export type Aspect = 'life' | 'place' | 'energy' | 'scent';

export interface FunctionDeclaration {
  readonly name: string;
  readonly group: string;
  readonly about: string;
  /** By name. One that ends in ? may be left out, and one that begins with ... may be repeated. */
  readonly takes: Readonly<Record<string, ArgumentKind>>;
  /** `item` is one of the list that it was given, and `items` some of it. */
  readonly gives:
    | 'number'
    | 'flag'
    | 'tile'
    | 'tiles'
    | 'creature'
    | 'creatures'
    | 'item'
    | 'items'
    | 'numbers'
    | 'nothing';
  /** Whom it is said of. */
  readonly of?: 'place' | 'creature';
  /** Whether it draws random numbers. A measure may use one that draws only for `ties`. */
  readonly draws?: 'always' | 'ties';
  readonly reads?: readonly Aspect[];
  /** It is an action if it has this. */
  readonly changes?: readonly Aspect[];
}

type Shared = Omit<FunctionDeclaration, 'name' | 'group' | 'about' | 'takes'>;
type Entry = readonly [takes: FunctionDeclaration['takes'], about: string, more?: Partial<Shared>];

function group(title: string, shared: Shared, entries: Record<string, Entry>): [string, FunctionDeclaration][] {
  return Object.entries(entries).map(([name, [takes, about, more]]) => [
    name,
    { name, group: title, takes, about, ...shared, ...more },
  ]);
}

const x = { x: 'number' } as const;
const angle = { angle: 'number' } as const;
const ofEach = { list: 'list', 'f?': 'value' } as const;
const ALL: readonly Aspect[] = ['life', 'place', 'energy'];

export const FUNCTIONS: ReadonlyMap<string, FunctionDeclaration> = new Map([
  ...group(
    'maths',
    { gives: 'number' },
    {
      abs: [x, 'Its size, without its sign'],
      min: [{ a: 'number', '...b': 'number' }, 'The least of two or more numbers'],
      max: [{ a: 'number', '...b': 'number' }, 'The greatest of two or more numbers'],
      clamp: [{ ...x, low: 'number', high: 'number' }, 'The nearest number from low to high'],
      floor: [x, 'Rounds down'],
      ceil: [x, 'Rounds up'],
      round: [x, 'Rounds to the nearest whole number, and a half upwards'],
      sign: [x, '-1, 0 or 1'],
      sqrt: [x, 'The square root'],
      exp: [x, 'e to the power x'],
      log: [x, 'The natural logarithm'],
      sin: [angle, 'The sine of an angle in radians'],
      cos: [angle, 'The cosine of an angle in radians'],
      atan2: [{ y: 'number', ...x }, 'The angle from -pi to pi whose tangent is y / x'],
    },
  ),
  ...group(
    'chance',
    { gives: 'number', draws: 'always' },
    {
      random: [{}, 'From 0 up to 1'],
      uniform: [{ a: 'number', b: 'number' }, 'From a up to b'],
      whole: [{ a: 'number', b: 'number' }, 'A whole number from a to b, both included'],
      normal: [{ mean: 'number', sd: 'number' }, 'From a normal distribution'],
      chance: [{ p: 'number' }, 'True with probability p', { gives: 'flag' }],
    },
  ),
  ...group(
    'tiles',
    { gives: 'tiles', of: 'place' },
    {
      around: [{ n: 'number' }, 'The open tiles of the square within n, without its own'],
      square: [{ n: 'number' }, 'The open tiles of the square within n, with its own'],
      cross: [{ n: 'number' }, 'The open tiles within n along the four axes, without its own'],
      offset: [{ dx: 'number', dy: 'number' }, 'The tile so many to the right and down, or null', { gives: 'tile' }],
      ahead: [
        { distance: 'number', 'angle?': 'number' },
        'The tile at a distance along its heading, or at an angle to that; or null',
        { gives: 'tile', of: 'creature', reads: ['place'] },
      ],
    },
  ),
  ...group(
    'creatures',
    { gives: 'creatures', of: 'place', reads: ['life', 'place'] },
    {
      near: [{ kind: 'kind', r: 'number' }, 'The others of a kind whose centres are within r'],
      here: [{ kind: 'kind' }, 'The others of a kind on its tile'],
      on: [{ tiles: 'tiles', kind: 'kind' }, 'The others of a kind on some tiles', { of: undefined }],
    },
  ),
  ...group(
    'of a list',
    { gives: 'number' },
    {
      where: [{ list: 'list', f: 'test' }, 'Those for which f holds', { gives: 'items' }],
      count: [{ list: 'list', 'f?': 'test' }, 'How many there are, or for how many f holds'],
      any: [{ list: 'list', 'f?': 'test' }, 'Whether there are any, or any for which f holds', { gives: 'flag' }],
      sum: [ofEach, 'The sum of f, which is 0 for none'],
      mean: [ofEach, 'The mean of f'],
      sd: [ofEach, 'The standard deviation of f, over the whole list and so divided by n'],
      median: [ofEach, 'The middle value of f, or the mean of the middle two'],
      gini: [ofEach, 'How unequal f is, from 0 for all alike towards 1'],
      lowest: [ofEach, 'The least value of f'],
      highest: [ofEach, 'The greatest value of f'],
      clusters: [{ tiles: 'tiles' }, 'How many groups some tiles make, joined by their sides or corners'],
      range: [{ n: 'number' }, 'The whole numbers from 0 that are below n', { gives: 'numbers' }],
    },
  ),
  ...group(
    'one of a list',
    { gives: 'item', draws: 'ties' },
    {
      pick: [
        { list: 'list', 'weight?': 'value' },
        'One at random, or in proportion to its weight; or null',
        { draws: 'always' },
      ],
      best: [{ list: 'list', f: 'value' }, 'The one with the greatest f, or null'],
      nearest: [
        { list: 'list' },
        'The nearest, leaving out the creature that asks; or null',
        { of: 'place', reads: ['place'] },
      ],
    },
  ),
  ...group(
    'where',
    { gives: 'number', of: 'place', reads: ['place'] },
    {
      distance: [{ o: 'place' }, 'To a creature or the centre of a tile, the short way round'],
      bearing: [{ o: 'place' }, 'The heading that points at a creature or a tile, the short way round'],
      inside: [{ region: 'region' }, 'Whether it is in a region', { gives: 'flag' }],
      is: [{ kind: 'kind' }, 'Whether it is of a species or has a tag', { gives: 'flag', of: 'creature' }],
    },
  ),
  ...group(
    'moving',
    { gives: 'nothing', of: 'creature', changes: ['place'] },
    {
      turn: [angle, 'Turns clockwise at once'],
      forward: [{ distance: 'number' }, 'Moves along its heading, and is stopped as any mover is'],
      moveTo: [{ o: 'place' }, "Jumps to a tile's centre or a creature's spot, unless that is closed to it"],
      steer: [
        { heading: 'number', 'thrust?': 'number' },
        "Asks its body for this tick's heading and thrust, as a mind does",
        { changes: [] },
      ],
    },
  ),
  ...group(
    'energy',
    { gives: 'nothing', of: 'creature', changes: ['energy'] },
    {
      gain: [{ e: 'number' }, 'Gains energy from nowhere, up to the most that it can hold'],
      pay: [{ e: 'number' }, 'Loses energy, even if that puts it in debt'],
      give: [
        { o: 'creature', e: 'number' },
        'Gives another at most what it has, and says how much',
        { gives: 'number' },
      ],
      take: [
        { o: 'creature', e: 'number' },
        'Takes at most what another has, and says how much in its own units',
        { gives: 'number' },
      ],
    },
  ),
  ...group(
    'life',
    { gives: 'creature', of: 'creature', changes: ALL },
    {
      die: [{ 'cause?': 'text' }, 'Dies, which ends its own rule', { gives: 'nothing' }],
      spawn: [{ kind: 'species' }, 'Makes a founder here. It gives that, or null if there is no room', { of: 'place' }],
      breed: [
        { 'partner?': 'creature' },
        'Makes a child here, with no energy. It gives that, or null if there is no room',
      ],
      become: [
        { kind: 'species' },
        'Changes species, keeping its uid, age, place, energy and like-named variables',
        { gives: 'nothing' },
      ],
    },
  ),
  ...group(
    'other',
    { gives: 'nothing', of: 'creature', changes: [] },
    {
      enable: [{ trait: 'trait' }, 'Switches one of its traits on again'],
      disable: [
        { trait: 'trait' },
        'Switches one of its traits off, for this creature alone. `motion` is its way of moving, if it has any',
      ],
      mark: [
        { scent: 'scent', strength: 'number' },
        'Adds scent to its tile, up to 255',
        { of: 'place', changes: ['scent'] },
      ],
      stop: [{ 'reason?': 'text' }, 'Ends the run once this tick is over', { of: undefined }],
    },
  ),
  ...group(
    'senses',
    { gives: 'number', of: 'creature' },
    { reading: [{ sense: 'trait', n: 'number' }, "One of a sense's readings in this tick, counted from 0"] },
  ),
  ...group(
    'proposing',
    { gives: 'nothing', of: 'creature', changes: [] },
    {
      proposeChild: [{}, 'Asks for a child just behind it, which its trait spawning grants or refuses'],
      proposeShot: [{}, 'Asks to fire, which its trait gun grants or refuses'],
    },
  ),
  ...group(
    'genes',
    { gives: 'number' },
    { copies: [{ gene: 'gene', allele: 'allele' }, 'How many copies of an allele it has: 0, 1 or 2'] },
  ),
]);

export function signatureOf({ name, takes }: FunctionDeclaration): string {
  return `${name}(${Object.keys(takes).join(', ')})`;
}

export interface ValueDeclaration {
  readonly name: string;
  readonly of: 'creature' | 'place' | 'world';
  readonly about: string;
}

function values(of: ValueDeclaration['of'], abouts: Record<string, string>): [string, ValueDeclaration][] {
  return Object.entries(abouts).map(([name, about]) => [name, { name, of, about }]);
}

export const VALUES: ReadonlyMap<string, ValueDeclaration> = new Map([
  ...values('creature', {
    energy: "In its species' own units",
    age: 'Ticks since its birth',
    heading: 'Radians clockwise from up. It can be assigned',
    radius: 'Of its body',
    generation: '0 for a founder',
    children: 'How many it has had',
    uid: 'Its number for good, in birth order',
  }),
  ...values('place', {
    x: "From the left; for a tile, its centre's",
    y: "From the top; for a tile, its centre's",
    column: "Its tile's, from 0",
    row: "Its tile's, from 0",
    tile: 'The tile that it is on',
    self: 'The creature or the tile that this runs for',
  }),
  ...values('world', {
    tick: '1 during the first',
    width: 'Of the world',
    height: 'Of the world',
    pi: 'Half a turn, in radians',
    tiles: 'The list of all the open tiles',
  }),
]);
