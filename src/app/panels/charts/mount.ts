/** What is loaded when a panel of charts is first opened. */

import type { RunListener } from '../../player/run-listener.ts';
import { Chart, type ChartOptions } from './chart.ts';
import { ChartList } from './chart-list.ts';
import { TreeSource } from './sources/tree-source.ts';

export function charts(container: HTMLElement, options: ChartOptions): RunListener {
  return new ChartList(container, options);
}

export function tree(container: HTMLElement, options: ChartOptions): RunListener {
  return new Chart(container, new TreeSource(options.session), options);
}
