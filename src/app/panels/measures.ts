import { formatMeasure, type Measures } from '../../sandbox/measures.ts';
import { byId, make } from '../dom.ts';

export function measuresWanted(): boolean {
  return byId<HTMLDetailsElement>('measures').open;
}

export function showMeasures({ tick: _tick, ...measures }: Measures): void {
  const rows = Object.entries(measures).map(([name, value]) =>
    make('tr', {}, make('th', { scope: 'row' }, name), make('td', {}, formatMeasure(value))),
  );
  byId('measure-rows').replaceChildren(...rows);
}
