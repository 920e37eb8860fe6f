/** A kept creature is a small scenario: its species, what that cannot do without, and one placement with its genes. */

import { InputError } from '../../../engine/base/errors.ts';
import { canonicalJson, isRecord, type Json, type JsonRecord } from '../../../engine/base/json.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import { SPECIES_CONVENTIONS } from '../../../engine/define/makeup.ts';
import type { Param } from '../../../engine/define/params.ts';
import { Hasher } from '../../../engine/math/hasher.ts';
import { type Blueprint, compile } from '../../scenario/compile.ts';
import { toPlain } from '../../scenario/formats/plain.ts';
import { asName } from '../../scenario/names.ts';
import { FORMAT, type Scenario } from '../../scenario/scenario.ts';
import { SCENT } from '../../scenario/sections/scents.ts';
import { withDefaults } from '../../scenario/write.ts';
import type { Agent } from '../queries/agents.ts';
import type { Sandbox } from '../sandbox.ts';

const ROOM_TILES = 60;
const localName = (name: string): string => name.slice(name.lastIndexOf('/') + 1);

function namedBy(makeup: Makeup, kind: Param['refers']): string[] {
  return makeup.traits.flatMap((trait) =>
    Object.entries(trait.params).flatMap(([key, { refers }]) =>
      refers === kind ? ((makeup.params(trait)[key] ?? []) as string[]) : [],
    ),
  );
}

/** `written` holds values before any include's scale. Relations to species that stay behind are dropped. */
function describeSpecies(makeup: Makeup, kin: readonly string[], written: ReadonlyMap<string, unknown>): object {
  const traits = makeup.traits.map((trait) => {
    const values = Object.entries(trait.params).map(([key, { refers, optional }]) => {
      const linked = makeup.params(trait)[key] as string | string[] | undefined;
      if (!refers || linked === undefined) return [key, written.get(`species.${makeup.name}.${trait.name}.${key}`)];
      if (typeof linked === 'string') return [key, localName(linked)];
      const names = linked.filter((name) => refers !== 'species' || kin.includes(name)).map(localName);
      return [key, optional && names.length < linked.length ? undefined : names];
    });
    return [trait.name, Object.fromEntries(values)];
  });
  const pace = written.get(`species.${makeup.name}.pace`);
  const conventions = Object.fromEntries(SPECIES_CONVENTIONS.map((name) => [name, makeup[name]]));
  return { tags: makeup.tags, pace, worth: makeup.worth, ...conventions, ...Object.fromEntries(traits) };
}

export function keptCreature({ plan, parameters }: Blueprint, agent: Agent): JsonRecord {
  const makeupOf = (name: string): Makeup => plan.species.find((one) => one.name === name) as Makeup;
  const written = new Map(parameters.map(({ name, value }) => [name, value]));
  const kin = new Set([agent.species]);
  for (const name of kin) for (const other of namedBy(makeupOf(name), 'oneSpecies')) kin.add(other);
  const makeups = [...kin].map(makeupOf);
  const scents = makeups.flatMap((makeup) => namedBy(makeup, 'scents'));
  const includes = agent.species.split('/').slice(0, -1);
  const scale = includes.reduce(
    (all, _, i) => all * Number(written.get(`include.${includes.slice(0, i + 1).join('/')}.scale`)),
    1,
  );
  const tileSize = plan.space.tileSize / scale;
  const { name, genome, colour, eyeColour, coreColour, memory, inventory } = agent;
  const species = localName(agent.species);
  const describeScent = (scent: string): object =>
    Object.fromEntries(Object.keys(SCENT).map((key) => [key, written.get(`scents.${scent}.${key}`)]));
  const own = { name, genome, colour, eyeColour, coreColour, memory, inventory, radius: agent.radius / scale };
  return toPlain({
    format: FORMAT,
    name: name ?? `${species} ${agent.uid}`,
    about: `One ${species} of generation ${agent.generation}.`,
    world: { width: ROOM_TILES * tileSize, height: ROOM_TILES * tileSize, tileSize },
    scents: Object.fromEntries(scents.map((scent) => [localName(scent), describeScent(scent)])),
    species: Object.fromEntries(
      makeups.map((makeup) => [makeup.localName, describeSpecies(makeup, [...kin], written)]),
    ),
    populate: [{ species, at: 'centre', ...own }],
    view: { specimen: true, pauseOnStart: true },
  }) as JsonRecord;
}

/** Places a kept creature, with its species' starting energy. The first of its kind brings its species along, which is
 * set to eat the world's food. It shares any scent of the same name. */
export function releaseCreature(sandbox: Sandbox, kept: Scenario, at: readonly number[]): void {
  const { species, scents, populate, world } = kept.document;
  const [one] = Array.isArray(populate) ? (populate as Json[]) : [];
  if (!isRecord(one) || !isRecord(world)) throw new InputError('this scenario holds no kept creature');
  const scale = sandbox.tiles.tileSize / Number(world.tileSize ?? 1);
  const kind = `-${new Hasher().text(canonicalJson(species)).hex().slice(0, 4)}`;
  const present = sandbox.species.map(({ name }) => name.split('/')[0]).find((prefix) => prefix.endsWith(kind));
  const as = present ?? asName(typeof one.name === 'string' ? one.name : '', 'kept') + kind;
  if (!present) {
    const own = Object.entries(scents ?? {}).filter(([name]) => !sandbox.scents.includes(name));
    const scenario = { ...withDefaults(compile(kept)).document, scents: Object.fromEntries(own) };
    sandbox.apply({ add: { as, scale, species: 'all', scenario } });
    const set = sandbox.introductions(`${as}/`);
    if (Object.keys(set).length > 0) sandbox.apply({ set });
  }
  const sized = typeof one.radius === 'number' && { radius: one.radius * scale };
  sandbox.apply({ place: { ...(one as JsonRecord), ...sized, species: `${as}/${one.species}`, at } });
}
