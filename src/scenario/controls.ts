/** What can be set in a scenario, as plain data for a panel or a listing. */
import type { Json } from '../../engine/base/json.ts';
import type { Param } from '../../engine/define/params.ts';
import type { CompileContext } from './compile-context.ts';
import { needsRestart } from './knob-formula.ts';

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

function describe({
  kind,
  about,
  min,
  max,
  unit,
  whole,
  choices,
}: Param): Omit<Control, 'name' | 'value' | 'needsRestart' | 'shapesWorld'> {
  return { kind, about, min, max, unit, whole, choices };
}

export function knobControls({ knobs }: CompileContext): Control[] {
  return [...knobs.values()]
    .filter((knob) => !knob.follows && (knob.uses.size > 0 || !knob.borrowed))
    .map((knob) => {
      const { name, label, param, value, formula, step, uses } = knob;
      return {
        ...describe(param),
        name,
        ...(label && { label }),
        value: formula ? (formula.value as string) : value,
        step,
        ...(param.kind !== 'choice' && !needsRestart(knob) && { takesFormula: true }),
        needsRestart: needsRestart(knob),
        shapesWorld: uses.has('restart'),
      };
    });
}

export function parameterControls({ addresses }: CompileContext): Control[] {
  // A mix has a thousand, and spreading each into a new object took a sixth of the time of a `set`.
  return [...addresses.values()].map(({ name, param, value, timing, knob, takesFormula }) => {
    const { kind, about, min, max, unit, whole, choices } = param;
    const [needsRestart, shapesWorld] = [timing !== 'live', timing === 'restart'];
    const control = { kind, about, min, max, unit, whole, choices, name, value, knob, needsRestart, shapesWorld };
    return takesFormula ? Object.assign(control, { takesFormula }) : control;
  });
}
