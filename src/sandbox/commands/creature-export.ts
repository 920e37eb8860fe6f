/** A kept creature is a small scenario: its species, what that cannot do without, and one placement with its genes. */

import { RuleMind } from '../../../components/authored/rules.ts';
import { InputError } from '../../../engine/base/errors.ts';
import { canonicalJson, isRecord, type Json, type JsonRecord, withEachText } from '../../../engine/base/json.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import { SPECIES_CONVENTIONS } from '../../../engine/define/makeup.ts';
import type { Param } from '../../../engine/define/params.ts';
import { Hasher } from '../../../engine/math/hasher.ts';
import { type Blueprint, compile } from '../../scenario/compile.ts';
import { toPlain } from '../../scenario/formats/plain.ts';
import { escapeKnobs } from '../../scenario/knob-reader.ts';
import { asName, localName } from '../../scenario/names.ts';
import { FORMAT, type Scenario } from '../../scenario/scenario.ts';
import { SCENT } from '../../scenario/sections/scents.ts';
import { withDefaults } from '../../scenario/write.ts';
import type { Agent } from '../queries/agents.ts';
import type { Sandbox } from '../sandbox.ts';
import { KeptPrograms } from './kept-programs.ts';

const ROOM_TILES = 60;

function namedBy(makeup: Makeup, kind: Param['refers']): string[] {
  return makeup.traits.flatMap((trait) =>
    Object.entries(trait.params).flatMap(([key, { refers }]) =>
      refers === kind ? ((makeup.params(trait)[key] ?? []) as string[]) : [],
    ),
  );
}

/** `written` holds values before any include's scale. Relations to species that stay behind are dropped. */
function describeSpecies(
  makeup: Makeup,
  kin: readonly string[],
  written: ReadonlyMap<string, unknown>,
  programs: KeptPrograms,
): object {
  const traits = makeup.traits
    .filter((trait) => trait !== RuleMind)
    .map((trait) => {
      const values = Object.entries(trait.params).map(([key, { refers, optional }]) => {
        const linked = makeup.params(trait)[key] as string | string[] | undefined;
        const formula = makeup.formulas.find((one) => one.trait === trait && one.key === key);
        if (formula) return [key, programs.text(formula.program)];
        if (!refers || linked === undefined) return [key, written.get(`species.${makeup.name}.${trait.name}.${key}`)];
        if (typeof linked === 'string') return [key, localName(linked)];
        const names = linked.filter((name) => refers !== 'species' || kin.includes(name)).map(localName);
        return [key, optional && names.length < linked.length ? undefined : names];
      });
      return [trait.name, Object.fromEntries(values)];
    });
  const pace = written.get(`species.${makeup.name}.pace`);
  const conventions = Object.fromEntries(SPECIES_CONVENTIONS.map((name) => [name, makeup[name]]));
  return {
    tags: makeup.tags,
    pace,
    worth: makeup.worth,
    ...conventions,
    ...Object.fromEntries(traits),
    ...programs.traitsOf(makeup),
  };
}

/** The fields of a placement that make another like this one. */
export function placementOf(agent: JsonRecord): JsonRecord {
  const { name, genome, colour, eyeColour, coreColour, memory, inventory, vars } = agent;
  const genes = isRecord(agent.genes) ? { ...agent.genes, ...(agent.copies as JsonRecord) } : undefined;
  const fields = toPlain({ name, genome, colour, eyeColour, coreColour, memory, inventory, vars, genes });
  return withEachText(fields, escapeKnobs) as JsonRecord;
}

/** Of those fields, what a creature is born with, and not what it has gathered or learnt. Of a memory that is its `genome`. */
export function heredityIn({ genome, genes, colour, eyeColour, coreColour, memory }: JsonRecord): JsonRecord {
  const remembered = isRecord(memory) && memory.genome !== undefined ? { genome: memory.genome } : undefined;
  return toPlain({ genome, genes, colour, eyeColour, coreColour, memory: remembered }) as JsonRecord;
}

/** The placement that a kept creature's scenario has for it. */
export function keptPlacement({ document: { populate, world } }: Scenario): JsonRecord {
  const [one] = Array.isArray(populate) ? (populate as Json[]) : [];
  if (!isRecord(one) || !isRecord(world)) throw new InputError('this scenario holds no kept creature');
  return one as JsonRecord;
}

export function keptCreature(blueprint: Blueprint, agent: Agent): JsonRecord {
  const { plan, parameters } = blueprint;
  const programs = new KeptPrograms(blueprint);
  const makeupOf = (name: string): Makeup => plan.species.find((one) => one.name === name) as Makeup;
  const written = new Map(parameters.map(({ name, value }) => [name, value]));
  const kin = new Set([agent.species]);
  for (const name of kin) {
    const makeup = makeupOf(name);
    for (const other of [...namedBy(makeup, 'oneSpecies'), ...programs.bring(makeup)]) kin.add(other);
  }
  const makeups = [...kin].map(makeupOf);
  const scents = [...makeups.flatMap((makeup) => namedBy(makeup, 'scents')), ...programs.named('scent')];
  const includes = agent.species.split('/').slice(0, -1);
  const scale = includes.reduce(
    (all, _, i) => all * Number(written.get(`include.${includes.slice(0, i + 1).join('/')}.scale`)),
    1,
  );
  const tileSize = plan.space.tileSize / scale;
  const species = localName(agent.species);
  const describeScent = (scent: string): object =>
    Object.fromEntries(Object.keys(SCENT).map((key) => [key, written.get(`scents.${scent}.${key}`)]));
  return toPlain({
    format: FORMAT,
    name: agent.name ?? `${species} ${agent.uid}`,
    about: `One ${species} of generation ${agent.generation}.`,
    world: { width: ROOM_TILES * tileSize, height: ROOM_TILES * tileSize, tileSize },
    scents: Object.fromEntries(scents.map((scent) => [localName(scent), describeScent(scent)])),
    species: Object.fromEntries(
      makeups.map((makeup) => [makeup.localName, describeSpecies(makeup, [...kin], written, programs)]),
    ),
    ...programs.sections(),
    populate: [{ species, at: 'centre', ...placementOf(agent), radius: agent.radius / scale }],
    view: { specimen: true, pauseOnStart: true },
  }) as JsonRecord;
}

/** Places a kept creature, with its species' starting energy. The first of its kind brings its species along, which is
 * set to eat the world's food. It shares any scent, field or variable of the same name, and its rules take the
 * world's own species for those that they name. */
export function releaseCreature(sandbox: Sandbox, kept: Scenario, at: readonly number[]): void {
  const { species, world } = kept.document;
  const one = keptPlacement(kept);
  const scale = sandbox.tiles.tileSize / Number((world as JsonRecord).tileSize ?? 1);
  const kind = `-${new Hasher().text(canonicalJson(species)).hex().slice(0, 4)}`;
  const present = sandbox.species.map(({ name }) => name.split('/')[0]).find((prefix) => prefix.endsWith(kind));
  const as = present ?? asName(typeof one.name === 'string' ? one.name : '', 'kept') + kind;
  if (!present) {
    const { document } = withDefaults(compile(kept));
    const without = (section: string, shared: readonly string[]): JsonRecord => {
      const entries = Object.entries(document[section] ?? {}).filter(([name]) => !shared.includes(name));
      return section in document ? { [section]: Object.fromEntries(entries) } : {};
    };
    const made = compile(kept).plan.species.flatMap((makeup) => namedBy(makeup, 'oneSpecies'));
    const scenario = {
      ...document,
      ...without('scents', sandbox.scents),
      ...without(
        'fields',
        sandbox.fields.map(({ name }) => name),
      ),
      ...without('vars', Object.keys(sandbox.vars)),
      ...without(
        'species',
        sandbox.species.map(({ name }) => name).filter((name) => name !== one.species && !made.includes(name)),
      ),
    };
    sandbox.apply({ add: { as, scale, species: 'all', scenario } });
    const set = sandbox.introductions(`${as}/`);
    if (Object.keys(set).length > 0) sandbox.apply({ set });
  }
  const sized = typeof one.radius === 'number' && { radius: one.radius * scale };
  sandbox.apply({ place: { ...one, ...sized, species: `${as}/${one.species}`, at } });
}
