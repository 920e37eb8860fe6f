/** What can be set in a scenario, as plain data for a panel or a listing. */
import type { Json } from '../../engine/base/json.ts';
import type { Param } from '../../engine/define/params.ts';
import type { CompileContext } from './compile-context.ts';
import type { Knob } from './knob-reader.ts';

export interface Control extends Pick<Param, 'kind' | 'about' | 'min' | 'max' | 'unit' | 'whole' | 'choices'> {
  /** A knob's name, or a path such as species.animal.walk.cost. */
  readonly name: string;
  /** What a knob's declaration calls it. */
  readonly label?: string;
  /** Undefined for an optional parameter that is not set. */
  readonly value: Json | undefined;
  readonly step?: number;
  readonly needsRestart: boolean;
  /** It decides the size of the world or of its storage, so no change to it can be taken live, however it comes. */
  readonly shapesWorld: boolean;
  /** For a parameter, the knob that the file binds it to. */
  readonly knob?: string;
  /** A formula can take the place of its value, and is then the value, as text that begins with "=". */
  readonly takesFormula?: boolean;
}

/** Whether a gene and a formula can take the place of a parameter's plain value in a running world. */
export function canEvolve({ name, value, takesFormula, needsRestart }: Control): boolean {
  const isOfTrait = /^species(\.[^.]+){3}$/.test(name);
  return isOfTrait && takesFormula === true && !needsRestart && ['number', 'boolean'].includes(typeof value);
}

/** The setting that declares a gene, if the parameter's formula is that gene alone. */
export function evolvingGene({ name, value }: Control, settings: Readonly<Record<string, Json>>): string | undefined {
  const gene = typeof value === 'string' && /^\s*=\s*([^\s.]+)\s*$/.exec(value)?.[1];
  const path = `species.${name.split('.')[1]}.genes.${gene}`;
  return gene && Object.hasOwn(settings, path) && Object.hasOwn(settings, name) ? path : undefined;
}

/** It shapes the world, or only the founders read it. */
export function needsRestart({ uses }: Knob): boolean {
  return uses.has('restart') || (uses.has('founders') && !uses.has('live'));
}

export function knobControls({ knobs }: CompileContext): Control[] {
  return [...knobs.values()]
    .filter((knob) => !knob.follows && (knob.uses.size > 0 || !knob.borrowed))
    .map((knob) => {
      const { name, label, param, formula, step, uses } = knob;
      const { kind, about, min, max, unit, whole, choices } = param;
      const [value, waits] = [formula ? (formula.value as string) : knob.value, needsRestart(knob)];
      const control = {
        kind,
        about,
        min,
        max,
        unit,
        whole,
        choices,
        name,
        value,
        step,
        needsRestart: waits,
        shapesWorld: uses.has('restart'),
      };
      return Object.assign(control, label && { label }, kind !== 'choice' && !waits && { takesFormula: true });
    });
}
