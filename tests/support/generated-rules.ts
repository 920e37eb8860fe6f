/** Well-typed rules and tiny worlds for them, made from a seed. */

import { Random } from '../../engine/math/random.ts';

type Scope = Record<'number' | 'tile' | 'dot' | 'tiles' | 'dots' | 'lets', string[]>;
type Option = string | false | (() => string);

/** With `inBulk` it keeps to what can be run for all tiles at once, and with `acts` it moves, breeds and so on. */
function generatedRule(random: Random, name: string, whom: string, { inBulk = false, acts = false } = {}) {
  const order = inBulk ? 'together' : ['random', 'oldest', 'together'][random.below(3)];
  const [isDot, isFree] = [whom !== 'tiles', order !== 'together'];
  let [names, draws] = [0, 0];
  const one = (...options: Option[]): string => {
    const open = options.filter((option) => option !== false);
    const option = open[random.below(open.length)];
    return typeof option === 'function' ? option() : (option as string);
  };
  const withLocal = (s: Scope, type: string, use: (local: string, inner: Scope) => string) => {
    const local = `n${names++}`;
    return use(local, { ...s, [type]: [...s[type], local] });
  };
  const drawing = (text: () => string) =>
    (!inBulk || draws === 0) &&
    (() => {
      draws++;
      return text();
    });
  const reach = () => one('1', '1', '2', !inBulk && '0');

  // biome-ignore format: a kind a line
  const list = (s: Scope, d: number, type: string): string => type === 'number' ? `range(${one('0', '2', '3')})` : type === 'tile'
    ? one(() => `${one('around', 'square', 'cross')}(${reach()})`, !inBulk && (() => one('tiles', ...s.tiles, `${place(s, d - 1, 'tile')}.around(1)`)),
      d > 0 && !inBulk && (() => `where(${over(s, d - 1, type, test)})`))
    : one('dot', 'here(dot)', `near(dot, ${one('1.1', '2.6')})`, 'on(square(1), dot)', ...s.dots, d > 0 && (() => `where(${over(s, d - 1, type, test)})`));
  const over = (s: Scope, d: number, type: string, body: (s: Scope, d: number) => string): string =>
    `${list(s, d, type)}, ${withLocal(s, type, (o, inner) => {
      if (inBulk) return `${o} => ${one(`${o}.f`, `${o}.c == 'on'`, `${o}.g > w`, `${o}.f * ${o}.column`)}`;
      const value = () => body(inner, d);
      return `${o} => ${one(value, value, value, () => `{ if (${test(inner, 0)}) return ${value()}; return 1 }`)}`;
    })}`;
  const anyType = () => (inBulk ? 'tile' : one('tile', 'dot', 'dot', 'number'));
  const maybe = (s: Scope, d: number, type: string): string =>
    one(
      // A whole species, or all the tiles, is sampled and not listed, which draws differently.
      () => `pick(${acts ? list(s, d, type) : `true ? ${list(s, d, type)} : ${list(s, 0, type)}`})`,
      () => `best(${over(s, d, type, number)})`,
      () => `nearest(${list(s, d, type)})`,
      type === 'tile' && `offset(${one('-1', '0', '3')}, ${one('1', '-2')})`,
    );
  const place = (s: Scope, d: number, type: string): string => {
    const own = type === 'tile' ? 'tile' : isDot ? 'self' : 'nearest(dot)';
    return one(
      s[type].at(-1) ?? own,
      s[type].at(-1) ?? own,
      ...s[type],
      own,
      d > 0 && (() => `(${maybe(s, d - 1, type)} || ${own})`),
    );
  };
  // biome-ignore format: a kind a line
  const choice = (s: Scope, d: number): string => one('c', isDot && 'm', !inBulk && (() => `${place(s, d, 'tile')}.c`), !inBulk && (() => `${place(s, d, 'dot')}.m`),
    () => `(${test(s, d - 1)} ? 'on' : 'off')`);
  // biome-ignore format: a kind a line
  const test = (s: Scope, d: number): string => one(
    () => `(${number(s, d - 1)} ${one('<', '<=', '>', '>=', '==', '!=')} ${number(s, d - 1)})`, () => number(s, d - 1),
    () => `${one('c', isDot && 'm', ...s.tile.map((t) => `${t}.c`), ...s.dot.map((o) => `${o}.m`))} ${one('==', '!=')} ${one("'on'", isDot ? 'm' : 'c')}`,
    drawing(() => `chance(${one('0.5', '0.2', 'f / 4')})`),
    d > 0 && (() => one(`!(${test(s, d - 1)})`, `${choice(s, d - 1)} == 'off'`)), d > 0 && (() => `(${test(s, d - 1)} ${one('&&', '||')} ${test(s, d - 1)})`),
    d > 0 && (() => `any(${over(s, d - 1, anyType(), test)})`), d > 0 && !inBulk && (() => `!${maybe(s, d - 1, one('tile', 'dot'))}`));
  // biome-ignore format: a kind a line
  const number = (s: Scope, d: number): string => d <= 0
    ? one(one('0', '1', '3', '0.3', 'true'), one('f', 'g'), one('w', 'tick', 'column', 'y'), isDot && one('v', 'u'), ...s.number,
      one('(w / 2)', 'mean(dot, o => o.v)', 'mean(tiles, t => t.f)', "count(dot, o => o.m == 'on')"),
      ...s.tile.map((t) => `${t}.${one('f', 'g', 'row')}`), ...s.dot.map((o) => `${o}.${one('v', 'u', 'f', 'x')}`))
    : one(() => number(s, 0), () => `(${number(s, d - 1)} ${one('+', '-', '*')} ${number(s, d - 1)})`,
      () => `(${number(s, d - 1)} ${one('/', '%')} ${one('3', '0.7', '2', () => number(s, 0))})`, () => `(${test(s, d - 1)})`,
      () => one(`${one('abs', 'floor', 'round', 'sign', '-')}(${number(s, d - 1)})`, `${one('min', 'max')}(${number(s, d - 1)}, ${number(s, 0)})`),
      () => `(${test(s, d - 1)} ? ${number(s, d - 1)} : ${number(s, d - 1)})`, drawing(() => one('random()', 'whole(1, 4)', `uniform(${number(s, 0)}, 2)`)),
      () => `${one('sum', 'sum', 'mean', !inBulk && one('highest', 'lowest'))}(${over(s, d - 1, anyType(), number)})`,
      () => one(`count(${over(s, d - 1, anyType(), test)})`, `count(where(${over(s, d - 1, anyType(), test)}))`, `count(${list(s, d - 1, anyType())})`),
      !inBulk && (() => one(`${place(s, d, 'dot')}.v`, `${place(s, d, 'tile')}.f`, `distance(${place(s, d, 'dot')})`)));
  // biome-ignore format: a kind a line
  const action = (s: Scope): string => {
    const [who, amount] = [place(s, 1, 'dot'), `${number(s, 1)} % 9`];
    return one(`${who}.${one('turn', 'forward', 'forward', 'gain', 'pay')}(${amount})`, `${who}.moveTo(${place(s, 1, one('tile', 'dot'))})`,
      `${who}.${one('give', 'take')}(${place(s, 1, 'dot')}, ${amount})`, `if (chance(0.3)) ${who}.die('bad luck')`, `${who}.become(${one('grub', 'moth')})`,
      `if (chance(0.4) && count(dot) < 9) ${one(`${who}.breed()`, `${who}.breed(${place(s, 0, 'dot')})`, `spawn(${one('grub', 'moth')})`)}`);
  };
  // biome-ignore format: a kind a line
  const statements = (s: Scope, d: number, left: number): string => {
    if (left === 0) return '';
    const rest = (inner = s) => statements(inner, d, left - 1);
    const nested = (inner = s) => `{\n${statements(inner, d - 1, 1 + random.below(2))}}`;
    const target = () => one(isDot ? one('v', 'u') : one('f', 'g'), isFree && one('w', 'f', `${place(s, 1, 'dot')}.v`, `${place(s, 1, 'tile')}.f`), ...s.lets);
    const assignment = () => `;${target()} ${one('=', '=', '+=', '-=')} ${number(s, 2)}\n${rest()}`;
    const type = anyType();
    return one(assignment, assignment, () => `${isDot ? 'm' : 'c'} = ${choice(s, 2)}\n${rest()}`,
      acts && (() => `;${action(s)}\n${rest()}`), acts && (() => `;${action(s)}\n${rest()}`),
      () => withLocal(s, 'number', (n, inner) => `let ${n} = ${number(s, 2)}\n${rest({ ...inner, lets: [...s.lets, n] })}`),
      !inBulk && type !== 'number' && (() => one(withLocal(s, type, (n, inner) => `const ${n} = ${place(s, 2, type)}\n${rest(inner)}`),
        withLocal(s, `${type}s`, (n, inner) => `const ${n} = ${list(s, 1, type)}\n${rest(inner)}`))),
      d > 0 && (() => `if (${test(s, 2)}) ${one(nested, 'return', () => `${nested()} else ${nested()}`, () => `${nested()} else return`)}\n${rest()}`),
      d > 0 && !inBulk && (() => withLocal(s, type, (n, inner) => `for (const ${n} of ${list(s, 1, type)}) ${nested(inner)}\n${rest()}`)));
  };
  const scope = { number: [], tile: [], dot: [], tiles: [], dots: [], lets: [] };
  return { name, for: whom, order, phase: 'growth', do: statements(scope, 2, 3) };
}

/** A world with walls, in which `dot` is a tag. It has a creature rule and a tile rule. */
export function generatedWorld(seed: number, options = {}) {
  const random = new Random(seed, 'a generated world');
  const [width, height] = [0, 1].map(() => ('inBulk' in options ? random.whole(2, 7) : random.whole(1, 5)));
  const share = random.chance(0.5) ? 0.25 : 0;
  const all = Array.from({ length: width * height }, (_, i) => [i % width, Math.floor(i / width)]);
  const walls = all.filter((_, i) => i > 0 && random.chance(share));
  const open = all.filter((tile) => !walls.includes(tile));
  const onOff = { choices: ['off', 'on'], start: "= chance(0.5) ? 'on' : 'off'" };
  const vars = { v: '= whole(0, 3)', u: { start: 1, min: -2, max: 5, whole: true }, m: onOff };
  const grub = { tags: ['dot'], energy: { start: 20, upkeep: 0.5 }, vars };
  const document = {
    format: 2,
    world: { width, height, edges: random.chance(0.5) ? 'wrap' : 'wall' },
    terrain: walls.map((tile) => ({ wall: { rect: [...tile, 1, 1] } })),
    vars: { w: 2 },
    fields: { f: '= uniform(0, 4)', g: { ...vars.u, start: '= whole(0, 3)' }, c: onOff },
    species: { grub, ...('acts' in options && { moth: { ...grub, wander: { turn: 1 }, fly: { speed: '= u / 9' } } }) },
    populate: Array.from({ length: random.whole(1, 6) }, () => ({
      species: 'grub',
      at: open[random.below(open.length)].map((edge) => edge + random.whole(1, 3) / 4),
    })),
    rules: [
      generatedRule(random, 'first', 'inBulk' in options ? 'tiles' : 'dot', options),
      generatedRule(random, 'second', 'tiles', options),
    ],
  };
  return { document, open };
}
