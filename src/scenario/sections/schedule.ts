import { LIMITS } from '../../../engine/base/limits.ts';
import { wholeNumber } from '../../../engine/define/params.ts';
import { isFormula } from '../../../engine/language/check/check.ts';
import type { Field } from '../field.ts';
import { type Action, readCommand } from './commands.ts';
import type { Declarations } from './declarations.ts';
import { qualify, readWhen } from './knobs.ts';
import { worldTick } from './scopes.ts';
import { isTraitPath } from './switches.ts';

export interface Scheduled {
  readonly at: number;
  readonly action: Action;
  readonly field: Field;
}

export const AT = wholeNumber({ min: 0, unit: 'ticks', about: 'It is applied once this tick has ended' });

/** Checks what scheduled settings can be checked without trying them. Call it once all parameters are known. */
export function checkScheduledNames({ context, registry }: Declarations, schedule: readonly Scheduled[]): void {
  for (const { action, field } of schedule) {
    for (const [local, value] of action.verb === 'set' ? field.get('set').entries() : []) {
      const name = qualify(context, local, field.prefix);
      const param = (context.knobs.get(name) ?? context.addresses.get(name))?.param;
      // A formula shows its faults when the schedule is tried.
      if (param && isFormula(value.value)) continue;
      if (param) context.value(value, param);
      // Whether a trait can be given or taken away shows when the schedule is tried.
      else if (!isTraitPath(registry, name))
        context.unknown(value, 'knob or parameter', local, [...context.knobs.keys(), ...context.addresses.keys()]);
    }
  }
}

/** In tick order, and within one tick in the order written. */
export function readSchedule(declared: Declarations, entries: readonly Field[]): Scheduled[] {
  const { context } = declared;
  const most = LIMITS.scheduledCommands;
  if (entries.length > most) context.complain(entries[most], `over the limit of ${most} scheduled commands`);
  const scheduled = entries.slice(0, most).flatMap((field) => {
    const action = readCommand(declared, field, ['at', 'when']);
    if (action?.verb === 'add')
      context.complain(field.get('add'), 'to bring in a world later, include it with from: and the tick');
    if (action?.verb === 'edit') context.complain(field.get('edit'), 'a scenario cannot schedule its own replacement');
    const at = context.value(field.get('at'), AT, 'live');
    const applies = readWhen(context, field.get('when'), 'live');
    return action && at !== undefined && applies
      ? [{ at: worldTick(declared.scopes.of(field), at), action, field }]
      : [];
  });
  return scheduled.sort((a, b) => a.at - b.at);
}
