/** The rules of format 1 that format 2 corrects, and which of them a scenario leans on. */

import { InheritedColour } from '../../../components/appearance/inherited-colour.ts';
import { Belongings } from '../../../components/body/belongings.ts';
import { Energy } from '../../../components/body/energy.ts';
import { Solid } from '../../../components/body/solid.ts';
import { Division } from '../../../components/breeding/division.ts';
import { Mating } from '../../../components/breeding/mating.ts';
import { Spawning } from '../../../components/breeding/spawning.ts';
import { Bite } from '../../../components/feeding/bite.ts';
import { Graze } from '../../../components/feeding/graze.ts';
import { Mutation } from '../../../components/genetics/mutation.ts';
import { Tracking } from '../../../components/minds/tracking.ts';
import { Diet } from '../../../components/seams/diet.ts';
import { Genes } from '../../../components/seams/genes.ts';
import { Behaviour } from '../../../components/seams/proposal.ts';
import { Motion } from '../../../components/seams/steering.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import { canonicalJson } from '../../../engine/base/json.ts';
import type { Convention } from '../../../engine/define/conventions.ts';
import { Footing } from '../../../engine/define/core.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Plan, Source } from '../../../engine/run/plan.ts';
import { boundsOf } from '../../../engine/space/area.ts';
import { describePlan } from '../../../engine/state/hash.ts';
import { asNumber } from '../check-value.ts';
import type { Blueprint } from '../compile.ts';
import { compile } from '../compile.ts';
import { Field } from '../field.ts';
import { ScenarioError } from '../problems.ts';
import type { Scenario } from '../scenario.ts';
import { FORMAT } from '../scenario.ts';
import { isTraitPath } from '../sections/switches.ts';

/** What happens while each convention is off. */
export const OLD_RULES: Readonly<Record<Convention, string>> = {
  barriersHold: 'things can slip between the corners of walls, reach through them, and share a tile though solid',
  fairTies: 'ties go to the older, or to one fixed side',
  fairHeredity: "a child's first genes come from its stronger parent, and some mutations lean one way",
  exactPlacing: 'shapes are cut off at a wrapping edge, and placing gives up after some tries',
  matchTiles: 'a named include keeps its own lengths, whatever the size of its tiles',
  neverDies: 'what never dies is gone all the same once it is eaten',
  bornWithBelongings: 'a spawned child starts with no memory and no inventory',
  singleEscape: 'a leading $ in a scheduled set is written $$$',
  knownChart: 'view.chart may name a measure that there is not',
};

const ALL = Object.keys(OLD_RULES) as Convention[];

/** The same scenario in today's format, with some conventions switched off. */
export function inFormat2(scenario: Scenario, off: readonly Convention[]): Scenario {
  const conventions = {
    ...Object.fromEntries(off.map((name) => [name, false])),
    ...(scenario.document.conventions as JsonRecord),
  };
  const document = {
    ...scenario.document,
    format: FORMAT,
    ...(Object.keys(conventions).length > 0 && { conventions }),
  };
  const origins = new Map([...scenario.origins, [document, scenario.origins.get(scenario.document) ?? {}]]);
  return { ...scenario, document, origins };
}

/** Nothing, if it cannot be compiled with that convention on. */
function withOnly(scenario: Scenario, convention: Convention): Blueprint | undefined {
  try {
    return compile(
      inFormat2(
        scenario,
        ALL.filter((name) => name !== convention),
      ),
    );
  } catch (error) {
    if (!(error instanceof ScenarioError)) throw error;
    return undefined;
  }
}

function runOf({ plan, schedule }: Blueprint): string {
  return describePlan(plan) + canonicalJson(schedule.map(({ at, action }) => [at, action]));
}

/** Those that must stay off for a format 1 scenario to keep its hash. A save, or a schedule that gives a trait, could
 * come to lean on any, and so could an entry that a knob leaves out for now. */
export function rulesToKeep(scenario: Scenario): Convention[] {
  const old = compile(scenario);
  const givesTraits = old.schedule.some(
    ({ action }) =>
      action.verb === 'set' && Object.keys(action.settings).some((name) => isTraitPath(scenario.registry, name)),
  );
  const lists = ['populate', 'terrain', 'schedule'].map((section) => Field.root(scenario.document).get(section));
  const turnsOnKnobs = lists.some((list) => list.items().some((entry) => !entry.get('when').isAbsent));
  return ALL.filter((convention) => {
    const next = withOnly(scenario, convention);
    return scenario.run || givesTraits || turnsOnKnobs || !next || runOf(next) !== runOf(old);
  });
}

function hasBarriers({ plan, schedule }: Blueprint): boolean {
  const walled = plan.terrain.some(({ wall }) => wall) || schedule.some(({ action }) => action.verb === 'wall');
  return walled || plan.species.some((makeup) => makeup.has(Solid));
}

function meetsBarriers(makeup: Makeup): boolean {
  return [Motion, Diet, Mating, Behaviour].some((need) => makeup.has(need));
}

/** Whether a species' behaviour turns on a convention, and not just its hash. */
const MATTERS_TO: Partial<Record<Convention, (makeup: Makeup, blueprint: Blueprint) => boolean>> = {
  barriersHold: (makeup, blueprint) => meetsBarriers(makeup) && hasBarriers(blueprint),
  fairTies: (makeup) =>
    [Tracking, Mating, Bite, Division].some((trait) => makeup.has(trait)) ||
    (makeup.has(Graze) && makeup.params(Graze).priority === 'strongest'),
  fairHeredity: (makeup) =>
    makeup.has(Mating) ||
    makeup.has(InheritedColour) ||
    (makeup.has(Mutation) && makeup.all(Genes).some(({ circular }) => circular)),
  neverDies: (makeup, { plan }) =>
    makeup.has(Energy) &&
    makeup.params(Energy).dies === 'never' &&
    plan.species.some((eater) => eater.all(Diet).some(({ species }) => species.includes(makeup.name))),
  bornWithBelongings: (makeup) => makeup.has(Spawning) && makeup.has(Belongings) && !makeup.params(Spawning).free,
};

/** Whether places differ, or founders take up so much of their area that some may find no spot. */
function placingMatters(old: Plan, next: Plan): boolean {
  const places = ({ sources, terrain }: Plan): string =>
    canonicalJson([terrain, sources.map(({ area, at, layout }) => [area, at, layout])]);
  const isCrowded = ({ species, count, area, tries }: Source): boolean => {
    const { width, height } = boundsOf(area, old.space);
    const alone = old.species.some((one) => one.name === species && one.one(Footing)?.alone);
    return alone && tries > 1 && count > (0.9 * width * height) / (old.space.tileSize * old.space.tileSize);
  };
  return places(old) !== places(next) || old.sources.some(isCrowded);
}

function matters(old: Blueprint, convention: Convention): boolean {
  const next = withOnly(old.scenario, convention);
  if (!next) return true;
  if (convention === 'exactPlacing') return placingMatters(old.plan, next.plan);
  const mattersTo = MATTERS_TO[convention];
  if (!mattersTo) return runOf(old) !== runOf(next);
  const described = (makeup: Makeup): string => describePlan({ ...old.plan, species: [makeup] });
  return old.plan.species.some(
    (makeup, i) => described(makeup) !== described(next.plan.species[i]) && mattersTo(makeup, old),
  );
}

/** A sentence for each old rule that bears on how a scenario runs, with what to do about it. */
export function oldRuleNotes(scenario: Scenario): string[] {
  if (scenario.run) return [];
  const blueprint = compile(scenario);
  if (asNumber(scenario.document.format) !== FORMAT) {
    const notes = ALL.filter((name) => matters(blueprint, name)).map((name) => `In format 1, ${OLD_RULES[name]}.`);
    return notes.length === 0
      ? []
      : [...notes, '`ecotone upgrade` writes these rules into the file, where each can be taken out.'];
  }
  const ownWalls = blueprint.plan.terrain.some(({ wall }) => wall) && scenario.document.terrain !== undefined;
  const leaky = blueprint.plan.species.filter((makeup) => !makeup.barriersHold && meetsBarriers(makeup));
  if (!ownWalls || (scenario.document.conventions as JsonRecord | undefined)?.barriersHold === false) return [];
  return leaky.map(
    ({ name }) =>
      `${name} keeps the rules of its own file, in which ${OLD_RULES.barriersHold}. To change that, set species.${name}.barriersHold to true.`,
  );
}
