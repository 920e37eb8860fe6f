import type { ArenaResult } from '../../../experiment/arena/arena.ts';
import { SCORES } from '../../../experiment/arena/comparison.ts';
import { describeSide, describeTerms, describeVerdict, SIDES, seedRows } from '../../../experiment/arena/wording.ts';
import { button, download, make } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import { intervalPlot } from './interval-plot.ts';

const KEY =
  'Scores are for each creature placed, with its descendants. A dot is a seed, a bar the 95% interval, and the grey line 0.';

async function downloadCsv(result: ArenaResult): Promise<void> {
  const { csvLine } = await import('../../../sandbox/csv.ts');
  download({ name: 'arena.csv', content: seedRows(result).map(csvLine).join('') });
}

/** `world` names the run that it came from, which may no longer be the open one. */
export function resultView(result: ArenaResult, world: string): HTMLElement[] {
  return [
    ...SIDES.map((side) => make('p', {}, make('b', { className: side }, `${side}: `), describeSide(result, side))),
    ...SCORES.map((score) =>
      make(
        'figure',
        {},
        make('figcaption', {}, make('h3', {}, score), describeVerdict(result, score)),
        intervalPlot(result, score),
      ),
    ),
    make('p', { className: 'note' }, `${world}. ${describeTerms(result)} ${KEY}`),
    button('Download the seeds as CSV', () => attempt(downloadCsv(result))),
  ];
}
