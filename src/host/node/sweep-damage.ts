/** Naming what a spreadsheet or another program did to a table's lines when it saved them. */

const ADVICE = 'Use the file as the sweep wrote it';

const REWRITINGS: readonly (readonly [pattern: RegExp, cause: string])[] = [
  [/^(sep=;|"?run"?;"?replicate|\d+;\d+;)/, 'it has semicolons between its cells, as when a spreadsheet has saved it'],
  [/^("?run"?\t"?replicate|\d+\t\d+\t)/, 'it has tabs between its cells, as when a spreadsheet has saved it'],
  [/^(""|"?X"?)?,"?run"?,"?replicate/, 'it has gained a column of row numbers, as when R or pandas has saved it'],
  [/^("run",|"\d+",|\d+,.*"$)/, 'its cells have been put in quotes, as when R or a spreadsheet has saved it'],
  [/^\d+,\d+,\d+\.\d+(e\+?\d+)?,/i, 'its numbers have been rounded, as when a spreadsheet has saved it'],
  [/^(run,replicate,|\{"run":).*\r/, 'its lines end in carriage returns alone'],
];

export function rewritingOf(line: string): string | undefined {
  const cause = REWRITINGS.find(([pattern]) => pattern.test(line))?.[1];
  return cause && `${cause}. ${ADVICE}`;
}
