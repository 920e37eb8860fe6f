/** An input for each kind of parameter. */

import { PALETTE } from '../../../../engine/base/colour.ts';
import type { Json } from '../../../../engine/base/json.ts';
import { make, setOptions } from '../../shell/dom.ts';
import type { CardParam } from '../../worker/protocol.ts';

export interface Field {
  readonly element: HTMLElement;
  /** `offered` are the names that it can refer to. */
  show(value: Json | undefined, offered: readonly string[]): void;
}

/** Undefined stands for no value of its own. */
type Change = (value: Json | undefined) => void;

function asText(value: Json | undefined): string {
  if (typeof value === 'number') return String(Number(value.toPrecision(6)));
  if (Array.isArray(value) && value.every((one) => typeof one === 'string')) return value.join(', ');
  return typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
}

/** What is not of the parameter's kind is passed on as text. It may be a formula, and otherwise the check says what is wrong. */
function fromText(text: string, { kind }: CardParam): Json | undefined {
  if (text === '') return undefined;
  if (kind === 'names') return text.split(/[\s,]+/).filter(Boolean);
  if (kind === 'number') return Number.isFinite(Number(text)) ? Number(text) : text;
  if (kind === 'text' || text.length === 1) return text;
  try {
    return JSON.parse(text) as Json;
  } catch {
    return text;
  }
}

function typed(param: CardParam, ariaLabel: string, change: Change): Field {
  const placeholder = param.optional ? 'not set' : asText(param.default);
  const element = make('input', { type: 'text', ariaLabel, placeholder, spellcheck: false, autocomplete: 'off' });
  let shown = '';
  element.addEventListener('input', () => change(fromText(element.value.trim(), param)));
  element.addEventListener('blur', () => {
    element.value = shown;
  });
  return {
    element,
    show(value) {
      shown = asText(value);
      if (document.activeElement !== element) element.value = shown;
    },
  };
}

function chosen(param: CardParam, ariaLabel: string, change: Change): Field {
  const element = make('select', { ariaLabel });
  const words =
    param.kind === 'flag' ? ['true', 'false'] : param.kind === 'colour' ? Object.keys(PALETTE) : param.choices;
  const text = (word: string): string =>
    (param.kind === 'flag' && { true: 'yes', false: 'no' }[word]) || word || 'not set';
  element.addEventListener('change', () =>
    change(fromText(element.value, param.kind === 'flag' ? param : { ...param, kind: 'text' })),
  );
  return {
    element,
    show(value, offered) {
      const all = new Set([...(param.optional ? [''] : []), ...(words ?? offered), asText(value)]);
      setOptions(
        element,
        [...all].map((word) => [word, text(word)] as const),
      );
      element.value = asText(value);
    },
  };
}

function ticked(param: CardParam, ariaLabel: string, change: Change): Field {
  const element = make('fieldset', { ariaLabel, className: 'ticks' });
  const boxes = (): HTMLInputElement[] => [...element.querySelectorAll('input')];
  element.addEventListener('change', () => {
    const names = boxes().flatMap(({ checked, value }) => (checked ? value : []));
    change(names.length === 0 && param.optional ? undefined : names);
  });
  return {
    element,
    show(value, offered) {
      const names = [value ?? []].flat().map(String);
      const all = [...new Set([...offered, ...names])];
      if (
        element.childNodes.length === 0 ||
        all.join() !==
          boxes()
            .map((box) => box.value)
            .join()
      )
        element.replaceChildren(
          ...all.map((name) => make('label', {}, make('input', { type: 'checkbox', value: name }), name)),
          all.length === 0 ? 'none to choose' : '',
        );
      for (const box of boxes()) box.checked = names.includes(box.value);
    },
  };
}

export function fieldFor(param: CardParam, label: string, change: Change): Field {
  if (param.kind === 'names' && param.refers) return ticked(param, label, change);
  const isChosen = ['flag', 'choice', 'colour'].includes(param.kind) || param.refers === 'oneSpecies';
  return (isChosen ? chosen : typed)(param, label, change);
}
