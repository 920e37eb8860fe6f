/** Values that are worth trying for a knob. */
import { InputError } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import { clamp } from '../../engine/math/exact.ts';
import { compile } from '../scenario/compile.ts';
import type { Control } from '../scenario/controls.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { checkSchedule } from '../scenario/settings.ts';

const WANTED = 3;
/** Half and double come first. The nearer ones are for a knob that cannot go so far. */
const FACTORS = [0.5, 2, 0.75, 1.5, 0.25, 0.9, 1.1];

/** From the most telling to the least. Each has its spellings, of which the first that the scenario takes is used. */
function candidates({ value, min, max, step }: Control): number[][] {
  const [low, high] = [min ?? Number.NEGATIVE_INFINITY, max ?? Number.POSITIVE_INFINITY];
  const spread = [0.5, 1, 0, 0.25, 0.1].map((share) => low + share * (high - low)).filter(Number.isFinite);
  const present = typeof value === 'number' ? value : (spread[0] ?? 0);
  const scaled = present === 0 ? [] : FACTORS.map((factor) => factor * present);
  const stepped = [1, 2, -1, -2].map((steps) => present + steps * (step ?? 1));
  const others = [...scaled, ...spread, ...stepped].map((one) => {
    const notched = Number(step ? (Math.round(one / step) * step).toPrecision(12) : one.toPrecision(4));
    const whole = Math.round(notched);
    return (Number.isInteger(present) && Math.abs(present) > 2 && !step ? [whole] : [notched, whole]).map(
      (spelling) => clamp(spelling, low, high) + 0,
    );
  });
  return [[present], ...others];
}

/** All its choices, or three numbers around its own. What a knob feeds may have narrower limits than it declares, so
 * only values with which the scenario compiles are given. */
export function suggestedValues(scenario: Scenario, knob: Control): Json[] {
  const works = (value: Json): boolean => {
    try {
      checkSchedule(compile(scenario, { settings: { [knob.name]: value } }));
      return true;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return false;
    }
  };
  if (knob.kind !== 'number') return [...(knob.choices ?? [false, true])].filter(works);
  const found = new Set<number>();
  for (const spellings of candidates(knob)) {
    const value = spellings.find((one) => found.has(one) || works(one));
    if (value !== undefined && found.add(value).size === WANTED) break;
  }
  return [...found].sort((a, b) => a - b);
}
