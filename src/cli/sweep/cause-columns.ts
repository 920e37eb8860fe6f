/** Tables from version 0.1.0 have no columns for the causes of death. They are resumed and merged without them. */
import { parse } from 'csv-parse/sync';
import { stringify } from 'csv-stringify/sync';
import { readStart } from '../../host/node/files.ts';
import { type SweepFile, textOf } from '../../host/node/sweep-file.ts';
import { causeMeasured } from '../../sandbox/queries/measures.ts';
import { START_BYTES } from './outputs.ts';

const isKept = (column: string): boolean => !causeMeasured(column);

/** Whether a table has been begun there without them. The zeros are those of UTF-16. */
export function lacksCauses(path: string): boolean {
  const wholeLines = readStart(path, START_BYTES).replaceAll('\0', '').split('\n').slice(0, -1);
  return wholeLines.find((line) => line.includes('experiment'))?.includes('.diedOf:other') === false;
}

function narrowedLines(heading: string, lines: string): string {
  if (heading === '') {
    const narrowed = (line: string): object =>
      Object.fromEntries(Object.entries(JSON.parse(line)).filter(([name]) => isKept(name)));
    return lines.replace(/[^\n]+/g, (line) => JSON.stringify(narrowed(line)));
  }
  const [names, ...rows]: string[][] = parse(heading + lines);
  const kept = names.map(isKept);
  return stringify(rows.map((row) => row.filter((_, i) => kept[i])));
}

/** The table as it reads without them. */
export function narrowed(file: SweepFile): SweepFile {
  const { heading } = file;
  const runs = new Map(
    [...file.runs].map(([run, span]) => [run, { ...span, text: () => narrowedLines(heading, textOf(span)) }]),
  );
  return { ...file, heading: heading && narrowedLines(heading, heading), runs };
}
