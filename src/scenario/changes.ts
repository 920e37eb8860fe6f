import { sameJson } from '../../engine/base/json.ts';
import type { CompileContext } from './compile-context.ts';

/**
 * Tells a context which settings differ from those of an earlier one, once it has read its knobs. A number cannot change
 * which species, traits or formulas there are. Anything else can, so then nothing is used again.
 */
export function markChanges(context: CompileContext, earlier: CompileContext): void {
  const { reuse } = context;
  for (const { name, value, param, follows, formula } of context.knobs.values()) {
    const old = earlier.knobs.get(name);
    if (!old || follows?.name !== old.follows?.name || param.max !== old.param.max) reuse.stop();
    else if (formula?.value !== old.formula?.value) reuse.stop();
    else if (Object.is(value, old.value)) continue;
    else if (typeof value === 'number' && !old.uses.has('restart')) reuse.changed.add(name);
    else reuse.stop();
  }
  for (const path of earlier.overrides.keys()) if (!context.overrides.has(path)) reuse.stop();
  for (const [path, { value, prefix }] of context.overrides) {
    const [old, control] = [earlier.overrides.get(path), earlier.addresses.get(path)?.control];
    if (old?.prefix === prefix && sameJson(old.value, value)) continue;
    const wasNumber = typeof (old ?? control)?.value === 'number' && control?.shapesWorld === false;
    if (wasNumber && typeof value === 'number') reuse.changed.add(path);
    else reuse.stop();
  }
}
