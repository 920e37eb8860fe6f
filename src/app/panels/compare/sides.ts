import { make } from '../../shell/dom.ts';
import type { Side } from '../../worker/protocol.ts';
import { seriesColour } from '../charts/figure/colours.ts';

export const SIDES: readonly Side[] = ['A', 'B'];

export const sideColour = (side: Side): string => seriesColour(SIDES.indexOf(side));

export function sideBadge(side: Side): HTMLElement {
  const badge = make('b', { className: 'side-badge' }, side);
  badge.style.borderColor = sideColour(side);
  return badge;
}
