/** A scenario's rules, each as a system. */

import { Rules } from '../../components/authored/rules.ts';
import { ALIVE } from '../../engine/define/core.ts';
import { PHASES, type System } from '../../engine/define/system.ts';
import { matching } from '../../engine/ecs/queries.ts';
import type { World } from '../../engine/ecs/world.ts';
import { forCreaturesInBulk } from '../../engine/language/bulk/for-creatures.ts';
import { forTilesInBulk } from '../../engine/language/bulk/for-tiles.ts';
import { actsAt, nodesIn, ownTick } from '../../engine/language/program.ts';
import { List } from '../../engine/language/run/frame.ts';
import { Runner } from '../../engine/language/run/runner.ts';
import type { Random } from '../../engine/math/random.ts';
import { isDue } from '../../engine/run/define-system.ts';
import type { Plan, RuleSpec } from '../../engine/run/plan.ts';
import { ACTIONS } from './actions.ts';

function shuffle({ items, length }: List, random: Random): void {
  for (let last = length - 1; last > 0; last--) {
    const drawn = random.below(last + 1);
    const item = items[drawn];
    items[drawn] = items[last];
    items[last] = item;
  }
}

/** Those that a creature rule is for, in birth order. */
function gatherCreatures(world: World, { kinds = [], ofTrait }: RuleSpec, all: boolean, list: List): void {
  list.length = 0;
  for (const species of kinds.map((name) => world.speciesNamed(name)).filter((one) => all || isDue(world, one))) {
    const members = matching(world, species, species.members, ofTrait ? [Rules] : []);
    list.room(list.length + members.length).set(members, list.length);
    list.length += members.length;
  }
  const { uid } = world.identity;
  if (kinds.length > 1) list.items.subarray(0, list.length).sort((a, b) => uid[a] - uid[b]);
}

/** Runs a rule once. With `asCommand` it takes no account of pace, and may be for one creature `only`. */
export function ruleRunner(world: World, rule: RuleSpec, asCommand = false): (only?: number) => void {
  const { program, order, name } = rule;
  const label = asCommand ? name : `the rule ${name}`;
  const runner = new Runner(world, program, { label, more: ACTIONS });
  const random = order === 'random' && program.subject !== 'world' ? world.stream(label) : undefined;
  const runForTiles = program.subject === 'tile' ? forTilesInBulk(runner.frame) : undefined;
  const runForCreatures = program.subject === 'creature' && !asCommand ? forCreaturesInBulk(runner.frame) : undefined;
  const listed = nodesIn(program.root).flatMap(({ op, kinds = [] }) => (op === 'living' ? kinds : []));
  const named = [...new Set([...listed, ...(rule.kinds ?? [])])].map((kind) => world.speciesNamed(kind));
  const subjects = new List();
  return (only) => {
    for (const species of named) species.tidy();
    if (program.subject === 'world' || only !== undefined) runner.begin().run(only ?? 0);
    else if (program.subject === 'tile') {
      const count = world.space.columns * world.space.rows;
      runner.begin(count);
      if (runForTiles?.()) return;
      const { list } = runner.begin(count).frame.tiles;
      subjects.room(list.length).set(list);
      subjects.length = list.length;
      if (random) shuffle(subjects, random);
      for (let i = 0; i < list.length; i++) runner.run(subjects.items[i]);
    } else {
      gatherCreatures(world, rule, asCommand, subjects);
      if (random) shuffle(subjects, random);
      const { items, length } = subjects;
      runner.begin(length);
      if (runForCreatures?.(subjects)) return;
      runner.begin(length);
      for (let i = 0; i < length; i++) if (world.identity.state[items[i]] === ALIVE) runner.run(items[i]);
    }
    runner.finish();
  };
}

function systemOf(rule: RuleSpec): System {
  const { name, phase, every, about = '', program } = rule;
  const bind: System['bind'] = (world) => {
    const run = ruleRunner(world, rule);
    return () => {
      if (actsAt(program.scope, world.tick) && ownTick(program.scope, world.tick) % every === 0) run();
    };
  };
  const reads = program.mentions.flatMap(({ what, names }) => (what === 'knob' ? `$${names[0]}` : []));
  return { name, phase, about, reads, bind };
}

/** Each rule comes after the stock systems of its phase. */
export function withRules(systems: readonly System[], { rules = [] }: Plan): readonly System[] {
  const all = [...systems, ...rules.map(systemOf)];
  return rules.length === 0 ? systems : PHASES.flatMap((phase) => all.filter((system) => system.phase === phase));
}
