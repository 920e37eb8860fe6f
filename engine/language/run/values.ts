/** Reading the values of creatures, tiles and the world. */

import { Copies } from '../../define/gene.ts';
import { type Variable, variableComponent } from '../../define/variable.ts';
import type { World } from '../../ecs/world.ts';
import { type Node, NULL, SELF } from '../program.ts';
import { type Builders, type Evaluate, Fault, type Frame, isReference } from './frame.ts';

/** By species: its declaration of a variable, if it has one. */
export function declarationsOf({ species }: World, name: string | undefined): (Variable | undefined)[] {
  return species.map(({ makeup }) => makeup.vars.find((variable) => variable.name === name));
}

export function lacksVariable(world: World, entity: number, { at, name }: Node): Fault {
  return new Fault(at, `${world.speciesOf(entity).name} has no variable called ${name}`);
}

/** Whether every creature that a node can read a variable of has it. */
export function isAlwaysDeclared(world: World, { name, args: [owner] }: Node): boolean {
  const declared = declarationsOf(world, name);
  return (owner.type.kinds ?? []).every((kind) => declared[world.speciesNamed(kind).index]);
}

function variable(frame: Frame, node: Node): Evaluate {
  const { world, references } = frame;
  const [store, [owner]] = [world.columns(variableComponent(node.name as string)), node.args];
  const [of, slot, declared] = [frame.value(owner), owner.slot ?? SELF, declarationsOf(world, node.name)];
  if (isAlwaysDeclared(world, node))
    return owner.op === 'local' ? () => store.value[references[slot]] : () => store.value[of()];
  return () => {
    const entity = of();
    if (!declared[world.identity.species[entity]]) throw lacksVariable(world, entity, node);
    return store.value[entity];
  };
}

function copies(frame: Frame, { args: [gene, allele] }: Node): Evaluate {
  const { world } = frame;
  const [of, wanted] = [frame.value(gene.args[0]), frame.value(allele)];
  const bySpecies = declarationsOf(world, gene.name).map((declared) => declared && new Copies(world, declared).stores);
  return () => {
    const [entity, code] = [of(), wanted()];
    const stores = bySpecies[world.identity.species[entity]];
    if (!stores) throw lacksVariable(world, entity, gene);
    return +(stores[0].value[entity] === code) + +(stores[1]?.value[entity] === code);
  };
}

/** A sense's block has the name of its trait. */
function reading(frame: Frame, { at, name = '', args }: Node): Evaluate {
  const { world } = frame;
  const [of, nth] = args.map((arg) => frame.value(arg));
  return () => {
    const [entity, n] = [of(), nth()];
    const { blocks, name: species } = world.speciesOf(entity);
    const block = blocks.get(name);
    if (!block) throw new Fault(at, `${species} has no readings called ${name}`);
    if (!Number.isInteger(n) || n < 0 || n >= block.length)
      throw new Fault(at, `${name} has readings 0 to ${block.length - 1}, and no reading ${n}`);
    return block.values[world.identity.row[entity] * block.length + n];
  };
}

function own(frame: Frame, { name, args }: Node): Evaluate {
  const { world } = frame;
  const { body, lineage, identity } = world;
  const { box, scale } = frame.program.scope;
  const of = frame.value(args[0]);
  const readers: Record<string, Evaluate> = {
    energy: () => body.energy[of()],
    age: () => world.ageOf(of()),
    x: () => (body.x[of()] - box.x) / scale,
    y: () => (body.y[of()] - box.y) / scale,
    heading: () => body.heading[of()],
    radius: () => body.radius[of()] / scale,
    generation: () => lineage.generation[of()],
    children: () => lineage.children[of()],
    uid: () => identity.uid[of()],
  };
  return readers[name as string];
}

/** A tile's x, y, column or row, as its include counts them. */
export function tileCoordinate(
  { world: { space }, program }: Frame,
  name: string | undefined,
): (tile: number) => number {
  const { box, scale } = program.scope;
  const { columns, tileSize } = space;
  const [left, top] = [box.x, box.y].map((edge) => Math.ceil(edge / tileSize - 0.5) + 0);
  if (name === 'column') return (tile) => (tile % columns) - left;
  if (name === 'row') return (tile) => ((tile / columns) | 0) - top;
  if (name === 'x') return (tile) => (space.centreX(tile % columns) - box.x) / scale;
  return (tile) => (space.centreY((tile / columns) | 0) - box.y) / scale;
}

/** A text map, stretched over its include's region. */
function textMap(frame: Frame, { rows = [] }: Node): Evaluate {
  const { box, scale } = frame.program.scope;
  const [x, y] = [tileCoordinate(frame, 'x'), tileCoordinate(frame, 'y')];
  const within = <T>(list: readonly T[], share: number): T =>
    list[Math.min(list.length - 1, Math.floor(share * list.length))];
  return () => {
    const tile = frame.references[SELF];
    return within(within(rows, (y(tile) * scale) / box.height), (x(tile) * scale) / box.width);
  };
}

export const VALUE_READERS: Builders['values'] = {
  variable,
  copies,
  reading,
  own,
  textMap,
  number:
    (_frame, { value = 0 }) =>
    () =>
      value,
  tick: (frame) => () => frame.tick,
  local({ references, numbers }, { type, slot = SELF }) {
    return isReference(type) ? () => references[slot] : () => numbers[slot];
  },
  worldVariable({ world }, { name }) {
    const { store } = world.variableNamed(name as string);
    return () => store.value;
  },
  field(frame, { name, args: [tile] }) {
    const { store } = frame.world.fieldNamed(name as string);
    const [of, { references }, { slot = SELF }] = [frame.value(tile), frame, tile];
    return tile.op === 'local' ? () => store.values[references[slot]] : () => store.values[of()];
  },
  scent(frame, { name, args }) {
    const [scent, of, { columns }] = [frame.world.scentNamed(name as string), frame.value(args[0]), frame.world.space];
    return () => {
      const tile = of();
      return scent.at(tile % columns, (tile / columns) | 0);
    };
  },
  tileOf(frame, { args }) {
    const [of, { space, body }] = [frame.value(args[0]), frame.world];
    return () => {
      const entity = of();
      return space.tileAt(body.x[entity], body.y[entity]);
    };
  },
  ofTile(frame, { name, args }) {
    const [of, read] = [frame.value(args[0]), tileCoordinate(frame, name)];
    return () => read(of());
  },
  exists(frame, { args }) {
    const of = frame.value(args[0]);
    return () => +(of() !== NULL);
  },
  present(frame, { at, args }) {
    const of = frame.value(args[0]);
    return () => {
      const value = of();
      if (value === NULL)
        throw new Fault(
          at,
          'this is null, which means that no creature or tile was found. Test it first, as in if (o) o.die()',
        );
      return value;
    };
  },
};
