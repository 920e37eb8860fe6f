/** Steps between tiles by systems/shared/passage.ts, for a species that is not in its own way. It needs `useSpace`. */
import { WholeList, Wholes, wholeAt, wholeItem } from './arrays';
import { columns, isOpen } from './space';

export let stepsFreely: bool;
let holds: bool;
// Each of these is 0 if there are none.
let zones: Wholes;
let covering: Wholes;
let standing: Wholes;

/** Takes what `Passage.describe` gives. */
export function usePassage(passage: WholeList): void {
  stepsFreely = wholeItem(passage, 0) !== 0;
  holds = wholeItem(passage, 1) !== 0;
  zones = wholeItem(passage, 2);
  covering = wholeItem(passage, 3);
  standing = wholeItem(passage, 4);
}

function admits(from: i32, column: i32, row: i32): bool {
  const to = row * columns + column;
  if (!isOpen(column, row) || (zones !== 0 && wholeAt(zones, from) !== wholeAt(zones, to))) return false;
  if (covering === 0 || wholeAt(covering, to) === 0) return true;
  return wholeAt(covering, from) > 0 && !(holds && wholeAt(standing, to) > 0 && to !== from);
}

export function allowsStep(fromColumn: i32, fromRow: i32, column: i32, row: i32): bool {
  return stepsFreely ? isOpen(column, row) : allowsStepPast(fromColumn, fromRow, column, row);
}

/** @called */
export function allowsStepPast(fromColumn: i32, fromRow: i32, column: i32, row: i32): bool {
  const from = fromRow * columns + fromColumn;
  if (!admits(from, column, row)) return false;
  if (!holds || column === fromColumn || row === fromRow) return true;
  return admits(from, column, fromRow) || admits(from, fromColumn, row);
}
