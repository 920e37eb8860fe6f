/** Checks on what a program passes to a sandbox. */

import { InputError } from '../../engine/base/errors.ts';
import type { Param } from '../../engine/define/params.ts';
import { checkValue } from '../scenario/check-value.ts';
import { show, suggest } from '../scenario/problems.ts';
import type { Scenario } from '../scenario/scenario.ts';

export function argument<T>(name: string, param: Param<T>, value: unknown): T {
  const checked = checkValue(param, value);
  if ('complaint' in checked) throw new InputError(`${name}: ${checked.complaint}`);
  return checked.value;
}

export function requireKnown(kind: string, name: string, known: readonly { readonly name: string }[]): string {
  const names = known.map((one) => one.name);
  if (names.includes(name)) return name;
  throw new InputError(`there is no ${kind} called ${show(name)}. ${suggest(String(name), names)}`);
}

export function requireScenario(scenario: Scenario): Scenario {
  if (!scenario?.registry) throw new InputError('expected a scenario, as `await loadScenario(...)` gives');
  return scenario;
}
