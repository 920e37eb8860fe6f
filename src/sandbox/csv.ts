import { stringify } from 'csv-stringify/sync';

/** One line. Text that a spreadsheet would run as a formula gets a leading apostrophe, and numbers are left alone. */
export function csvLine(values: readonly unknown[]): string {
  return stringify([values], { cast: { boolean: String, string: (text) => text.replace(/^[=+\-@\t\r]/, "'$&") } });
}
