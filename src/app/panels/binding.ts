/** Makes one Tweakpane control from one declaration. */

import type { BindingApi } from '@tweakpane/core';
import type { BindingParams, FolderApi } from 'tweakpane';
import { formatColour, parseColour } from '../../../engine/colour.ts';
import type { Json } from '../../../engine/json.ts';
import { clamp } from '../../../engine/math.ts';
import type { Control } from '../../scenario/controls.ts';

/** A range wider than this gets a number field alone, as a slider over it would be too coarse to use. */
const WIDEST_SLIDER = 20_000;

export function canBind({ kind, value }: Control): boolean {
  return value !== undefined && ['number', 'flag', 'choice', 'colour', 'names'].includes(kind);
}

/** The value in the form that its control holds. */
export function shownValue({ kind }: Control, value: Json | undefined): Json | undefined {
  if (kind === 'colour') return formatColour(parseColour(value as string));
  return kind === 'names' && Array.isArray(value) ? value.join(', ') : value;
}

function numberParams({ min, max, step, whole, value }: Control): BindingParams {
  const format = (number: number): string => String(Number(number.toPrecision(number < 0.01 ? 3 : 6)));
  const slides = min !== undefined && max !== undefined && max - min <= WIDEST_SLIDER;
  // Tweakpane counts steps from the first value, so one that is off the steps would bend all that is typed later.
  const onStep = step !== undefined && Math.abs(Math.round((value as number) / step) * step - (value as number)) < 1e-9;
  const grain = onStep ? step : whole ? 1 : undefined;
  const nudge = grain ?? (slides ? (max - min) / 100 : Math.abs(value as number) / 10 || 0.1);
  return { format, min, max: slides ? max : undefined, step: grain, keyScale: nudge, pointerScale: nudge / 4 };
}

export function addBinding(folder: FolderApi, holder: { value: unknown }, control: Control, label: string): BindingApi {
  const { kind, choices, about, unit, min, max, knob, name } = control;
  const options = kind === 'choice' ? { options: (choices ?? []).map((text) => ({ text, value: text })) } : {};
  const params = kind === 'number' ? numberParams(control) : kind === 'names' ? { view: 'text' } : options;
  const binding = folder.addBinding(holder, 'value', { label, ...params });
  const range = kind === 'number' && max !== undefined ? `${min ?? ''} to ${max}` : undefined;
  const details = [unit, range, knob && `moves the knob ${knob}`, control.needsRestart && 'needs a restart'].filter(
    Boolean,
  );
  binding.element.title = `${name}: ${about}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
  binding.element.dataset.control = name;
  for (const input of binding.element.querySelectorAll('input, select')) input.ariaLabel = name;
  // The number field beside a slider does all that it does, and is what a keyboard or a screen reader should meet.
  for (const track of binding.element.querySelectorAll<HTMLElement>('.tp-sldv_t')) track.tabIndex = -1;
  return binding;
}

/** A second slider for a number that ranges over many powers of ten, where the first is of little use. */
export function addLogSlider(
  folder: FolderApi,
  holder: { value: unknown },
  { min, max }: Control,
): BindingApi | undefined {
  if (min === undefined || max === undefined || min <= 0 || max / min < 100_000 || max > WIDEST_SLIDER)
    return undefined;
  const exponent = {
    get value(): number {
      return Math.log10(holder.value as number);
    },
    set value(power: number) {
      if (Math.abs(power - this.value) > 1e-9) holder.value = clamp(Number((10 ** power).toPrecision(3)), min, max);
    },
  };
  const binding = folder.addBinding(exponent, 'value', {
    label: '(by powers of ten)',
    min: Math.log10(min),
    max: Math.log10(max),
  });
  binding.element.classList.add('logarithmic');
  return binding;
}
