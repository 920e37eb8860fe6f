/** Which controls are pinned beside the introduction. */

import type { Control } from '../../../scenario/controls.ts';
import type { Description } from '../../worker/protocol.ts';
import { slides } from './numbers.ts';

const BY_DEFAULT = 4;

type Pinnable = Pick<Description, 'knobs' | 'parameters' | 'view' | 'pins' | 'species'>;

/** The first of each world or species, then the second of each, and so on. */
function inTurns(controls: readonly Control[], ownerOf: (name: string) => string): Control[] {
  const seen = new Map<string, number>();
  const turns = controls.map((control) => {
    const owner = ownerOf(control.name);
    seen.set(owner, (seen.get(owner) ?? 0) + 1);
    return { control, turn: seen.get(owner) as number };
  });
  return turns.sort((a, b) => a.turn - b.turn).map(({ control }) => control);
}

/** Sliders that act at once come before those that need a restart, and knobs before parameters. */
function firstSliders({ knobs, parameters, species }: Pinnable): string[] {
  const isSlider = (one: Control): boolean =>
    one.kind === 'number' && one.value !== undefined && slides(one) && !one.knob;
  const [own, placed] = [false, true].map((is) => knobs.filter(({ name }) => name.includes('/') === is));
  const moves = ({ name }: Control): boolean => species.some((one) => one.mobile && one.name === name.split('.')[1]);
  const rest = parameters.filter((one) => isSlider(one) && !one.name.includes('.look.'));
  const ranked = [
    // Where an author has given no knob a range, their knobs still come before any parameter.
    own.filter((one) => (knobs.some(isSlider) ? isSlider(one) : one.kind === 'number')),
    inTurns(placed.filter(isSlider), (name) => name.split('/')[0]),
    [...inTurns(rest.filter(moves), (name) => name.split('.', 3).join()), ...rest.filter((one) => !moves(one))],
  ].flatMap((list) => list.toSorted((a, b) => +a.needsRestart - +b.needsRestart));
  return ranked.slice(0, BY_DEFAULT).map(({ name }) => name);
}

/** The user's choice, or else the scenario's, or else the first few sliders. */
export function pinnedNames(description: Pinnable): readonly string[] {
  return description.pins ?? description.view.knobs ?? firstSliders(description);
}
