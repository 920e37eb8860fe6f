/** The scenario as a script sees it: by the names and the ticks of the file that its species is in. */

import { Script } from '../../components/behaviours/script.ts';
import type { Json } from '../../engine/base/json.ts';
import type { Makeup } from '../../engine/define/makeup.ts';
import type { Plan } from '../../engine/run/plan.ts';
import { outwards } from './names.ts';
import type { Declarations } from './sections/declarations.ts';
import type { Scope } from './sections/scopes.ts';

export interface ScriptScope extends Pick<Scope, 'pace' | 'from'> {
  readonly knobs: Readonly<Record<string, Json>>;
  /** Those of the knobs that its source names, which therefore count as used and are in the hash. */
  readonly namedKnobs: Readonly<Record<string, Json>>;
}

/** Matches `self.knobs` and `{ knobs }`. */
const READS_KNOBS = /\.\s*knobs\b|[{,]\s*knobs\s*[,}:]/;

/** Things by the names that a file under a prefix has for them. Its own hide those of the files that include it. */
export function byLocalName<T>(byFullName: readonly (readonly [string, T])[], prefix: string): Map<string, T> {
  return new Map(
    outwards(prefix)
      .toReversed()
      .flatMap((outer) =>
        byFullName.flatMap(([name, one]) => (name.startsWith(outer) ? [[name.slice(outer.length), one] as const] : [])),
      ),
  );
}

function scopeOf({ context, scopes }: Declarations, makeup: Makeup): ScriptScope {
  const { source } = makeup.params(Script);
  const words = new Set(READS_KNOBS.test(source) ? source.match(/[\p{L}\p{M}\p{N}_]+/gu) : []);
  const [knobs, namedKnobs]: [string, Json][][] = [[], []];
  for (const [name, declared] of byLocalName([...context.knobs], makeup.prefix)) {
    let knob = declared;
    while (knob.follows) knob = knob.follows;
    knobs.push([name, knob.value ?? null]);
    if (!name.split(/[-/]/).every((word) => words.has(word))) continue;
    declared.mentioned = true;
    knob.uses.add('live');
    namedKnobs.push([name, knob.value ?? null]);
  }
  const { pace = 1, from = 0 } = scopes.all.find(({ prefix }) => prefix === makeup.prefix) ?? {};
  return { pace, from, knobs: Object.fromEntries(knobs), namedKnobs: Object.fromEntries(namedKnobs) };
}

/** By species, for those that have a script. */
export function readScriptScopes(declared: Declarations, plan: Plan | undefined): Map<string, ScriptScope> {
  const scripted = plan?.species.filter((makeup) => makeup.has(Script)) ?? [];
  return new Map(scripted.map((makeup) => [makeup.name, scopeOf(declared, makeup)]));
}
