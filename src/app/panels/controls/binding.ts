/** Makes one Tweakpane control from one declaration. */

import type { BindingApi } from '@tweakpane/core';
import type { BindingParams, FolderApi } from 'tweakpane';
import { formatColour, parseColour } from '../../../../engine/base/colour.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { clamp } from '../../../../engine/math/exact.ts';
import type { Control } from '../../../scenario/controls.ts';
import { formatNumber, keyStep, onNotch, slides, WIDEST_SLIDER } from './numbers.ts';

export function holdsFormula({ takesFormula, value }: Pick<Control, 'takesFormula' | 'value'>): boolean {
  return takesFormula === true && typeof value === 'string' && value.trimStart().startsWith('=');
}

/** A value that is not set, or that is a formula, a list or a mapping, is typed as text. */
function isTyped(control: Control): boolean {
  const { kind, value } = control;
  return value === undefined || holdsFormula(control) || !['number', 'flag', 'choice', 'colour'].includes(kind);
}

/** The value in the form that its control holds. */
export function shownValue(control: Control, value: Json | undefined): Json {
  const { kind } = control;
  if (value === undefined) return isTyped(control) ? '' : shownValue(control, control.value);
  if (holdsFormula({ ...control, value }))
    return isTyped(control) ? (value as string).trim() : shownValue(control, control.value);
  if (!isTyped(control)) return kind === 'colour' ? formatColour(parseColour(value as string)) : value;
  if (kind === 'names' && Array.isArray(value)) return value.join(', ');
  return typeof value === 'string' ? value : JSON.stringify(value);
}

/** What a control holds, as a setting. An emptied field goes back to the file's value, unless it is a list. */
export function enteredValue(control: Control, held: Json): Json {
  if (!isTyped(control) || typeof held !== 'string') return held;
  if (held.trim() === '') return control.kind === 'names' ? [] : null;
  if (control.kind === 'number' && Number.isFinite(Number(held))) return Number(held);
  if (control.kind === 'flag' && /^\s*(true|false)\s*$/.test(held)) return held.trim() === 'true';
  try {
    return /^\s*[[{]/.test(held) ? JSON.parse(held) : held;
  } catch {
    return held.replace(/^\s*\[|\]\s*$/g, '');
  }
}

export function helpFor({ name, about, kind, unit, min, max, knob, needsRestart }: Control): string {
  const range = kind === 'number' && max !== undefined ? `${min ?? ''} to ${max}` : undefined;
  const details = [unit, range, knob && `moves the knob ${knob}`, needsRestart && 'needs a restart'].filter(Boolean);
  return `${name}: ${about}${details.length > 0 ? ` (${details.join('; ')})` : ''}`;
}

function numberParams(control: Control): BindingParams {
  const keyScale = keyStep(control);
  return {
    format: formatNumber,
    min: control.min,
    max: slides(control) ? control.max : undefined,
    step: control.whole ? 1 : undefined,
    keyScale,
    pointerScale: keyScale / 4,
  };
}

export function addBinding(folder: FolderApi, holder: { value: unknown }, control: Control, label: string): BindingApi {
  const { kind, choices, name } = control;
  const options = kind === 'choice' ? { options: (choices ?? []).map((text) => ({ text, value: text })) } : {};
  const params = isTyped(control) ? { view: 'text' } : kind === 'number' ? numberParams(control) : options;
  const binding = folder.addBinding(holder, 'value', { label, ...params });
  binding.element.title = helpFor(control);
  binding.element.dataset.control = name;
  for (const input of binding.element.querySelectorAll('input, select, button')) {
    input.ariaLabel = name;
    input.ariaDescription = helpFor(control);
    if (control.value === undefined) input.setAttribute('placeholder', 'not set');
  }
  for (const icon of binding.element.querySelectorAll('svg')) icon.ariaHidden = 'true';
  // The number field beside a slider does all that it does, and is what a keyboard or a screen reader should meet.
  for (const track of binding.element.querySelectorAll<HTMLElement>('.tp-sldv_t')) track.tabIndex = -1;
  return binding;
}

/** Puts a slider that stops at `end` in place of the one in `main`. The number field still takes the whole range. */
export function addNearSlider(
  folder: FolderApi,
  main: BindingApi,
  holder: { value: unknown },
  control: Control,
  end: number,
): BindingApi {
  const near = {
    get value(): number {
      return Math.min(holder.value as number, end);
    },
    set value(moved: number) {
      if (moved !== this.value) holder.value = onNotch({ ...control, max: end }, moved);
    },
  };
  const binding = folder.addBinding(near, 'value', { min: control.min, max: end });
  binding.element.hidden = true;
  const slider = binding.element.querySelector('.tp-sldtxtv_s') as HTMLElement;
  (slider.querySelector('.tp-sldv_t') as HTMLElement).tabIndex = -1;
  main.element.querySelector('.tp-sldtxtv_s')?.replaceWith(slider);
  return binding;
}

/** A second slider for a number that ranges over many powers of ten, where the first is of little use. */
export function addLogSlider(
  folder: FolderApi,
  holder: { value: unknown },
  { min, max }: Control,
): BindingApi | undefined {
  if (
    typeof holder.value !== 'number' ||
    min === undefined ||
    max === undefined ||
    min <= 0 ||
    max / min < 100_000 ||
    max > WIDEST_SLIDER
  )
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
