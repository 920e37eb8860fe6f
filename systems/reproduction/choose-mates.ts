import { MateChoice } from '../../components/breeding/mate-choice.ts';
import { isFemale, Sexes, sexesFit } from '../../components/breeding/sexes.ts';
import { NOBODY } from '../../engine/define/core.ts';
import { OwnParams } from '../../engine/ecs/own-params.ts';
import { carries } from '../../engine/ecs/queries.ts';
import type { Species } from '../../engine/ecs/species.ts';
import type { World } from '../../engine/ecs/world.ts';
import { OTHER } from '../../engine/language/program.ts';
import { Runner } from '../../engine/language/run/runner.ts';
import type { Group } from '../../engine/run/define-system.ts';
import { byLot } from '../shared/ties.ts';
import { type Couple, Meetings } from './meetings.ts';

/** What a chooser makes of a candidate. After a fault in the formula, which is reported, it is NaN. */
function scorerOf(world: World, { makeup, name, count }: Species): (chooser: number, candidate: number) => number {
  const formula = makeup.formulas.find(({ trait, key }) => trait === MateChoice && key === 'score');
  const { score } = makeup.params(MateChoice);
  if (!formula) return () => score;
  const runner = new Runner(world, formula.program, { label: `the formula for ${name}.mateChoice.score` }).begin(count);
  return (chooser, candidate) => {
    runner.frame.references[OTHER] = candidate;
    return runner.value(chooser, Number) ?? Number.NaN;
  };
}

/** Each chooser in turn takes the best that is still free. One whose choice is switched off takes any that it has met. */
export function chosenCouples(
  world: World,
  { species, members, random }: Group,
  isReady: (entity: number) => boolean,
): Couple[] {
  const ready = members.filter(isReady);
  const choosers = species.makeup.has(Sexes) ? ready.filter((one) => isFemale(world, one)) : ready;
  if (choosers.length === 0) return [];
  const free = new Set(ready);
  const [meetings, scoreOf] = [new Meetings(world, species), scorerOf(world, species)];
  const own = new OwnParams(world, species, MateChoice);
  const couples: Couple[] = [];
  for (const chooser of byLot(world, choosers)) {
    if (!free.has(chooser)) continue;
    const choice = carries(world, species, chooser, MateChoice) ? own.of(chooser) : undefined;
    let [chosen, highest, tied] = [NOBODY, choice?.least ?? Number.NEGATIVE_INFINITY, 0];
    for (const candidate of meetings.of(chooser, choice?.within)) {
      if (!free.has(candidate) || !sexesFit(world, chooser, candidate) || !meetings.canReach(chooser, candidate))
        continue;
      const score = choice ? scoreOf(chooser, candidate) : 0;
      if (score > highest) [highest, tied] = [score, 0];
      if (score === highest && random.chance(1 / ++tied)) chosen = candidate;
    }
    if (chosen === NOBODY) continue;
    free.delete(chooser);
    free.delete(chosen);
    couples.push([chooser, chosen]);
  }
  return couples;
}
