import { stringify } from 'csv-stringify/sync';

/** Text that a spreadsheet would run as a formula gets a leading apostrophe, and numbers are left alone. */
export function csvLines(rows: (readonly unknown[])[]): string {
  return stringify(rows, { cast: { boolean: String, string: (text) => text.replace(/^[=+\-@\t\r]/, "'$&") } });
}

export function csvLine(values: readonly unknown[]): string {
  return csvLines([values]);
}
