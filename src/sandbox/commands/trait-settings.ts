/** Giving a living species a trait. */
import { RuleMind } from '../../../components/authored/rules.ts';
import type { JsonRecord } from '../../../engine/base/json.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import type { Settings } from '../../scenario/scenario.ts';

/** Its defaults are written out, so that a later change of default cannot alter a save. It replaces any trait that it
 * cannot go with, as one mind does another. */
export function traitSettings(makeup: Makeup, trait: Trait, params: JsonRecord): Settings {
  const rivals = (trait.fills ?? [])
    .filter(({ single }) => single)
    .flatMap((seam) => makeup.fillers(seam))
    .filter((rival) => rival !== RuleMind);
  const defaults = Object.entries(makeup.has(trait) ? {} : trait.params).flatMap(([key, param]) => {
    const value = param.default ?? (param.kind === 'names' && !param.optional ? [] : undefined);
    return value === undefined || param.convention ? [] : [[key, value]];
  });
  return {
    ...Object.fromEntries(rivals.map(({ name }) => [`species.${makeup.name}.${name}`, false])),
    [`species.${makeup.name}.${trait.name}`]: { ...Object.fromEntries(defaults), ...params },
  };
}
