/** The two ways of printing a class's grades: a row a script, and a column a seed. */
import type { Grade } from '../../experiment/grade.ts';
import { csvLine } from '../../sandbox/csv.ts';
import { formatMeasure } from '../../sandbox/queries/measures.ts';
import { printable } from '../../scenario/problems.ts';

export interface GradeLayout {
  readonly heading: string;
  row(script: string, grade: Grade): string;
}

const NUMBER_WIDTH = 8;

function figures(seeds: readonly number[], { mean, passes, scores }: Grade): (number | null)[] {
  return [mean ?? null, passes, ...seeds.map((_, i) => scores[i] ?? null)];
}

const figureNames = (seeds: readonly number[]): string[] => ['mean', 'passes', ...seeds.map((seed) => `seed ${seed}`)];

export function gradeCsv(seeds: readonly number[]): GradeLayout {
  return {
    heading: csvLine(['script', 'status', ...figureNames(seeds), 'error']),
    row: (script, grade) =>
      csvLine([script, grade.failure === undefined ? 'ok' : 'failed', ...figures(seeds, grade), grade.failure]),
  };
}

export function gradeTable(seeds: readonly number[], scripts: readonly string[]): GradeLayout {
  const width = Math.max(...['script', ...scripts].map(({ length }) => length));
  const line = (script: string, cells: readonly string[], note = ''): string =>
    `${printable([script.padEnd(width), ...cells.map((cell) => cell.padStart(NUMBER_WIDTH)), note].join('  ')).trimEnd()}\n`;
  return {
    heading: line('script', figureNames(seeds)),
    row: (script, grade) => line(script, figures(seeds, grade).map(formatMeasure), grade.failure),
  };
}
