import { listScenarios } from 'ecotone';
import { expect, test } from 'vitest';
import { NO_SUBJECT, SUBJECTS } from '../../src/scenario/subjects.ts';
import { problemsOf } from '../support/worlds.ts';

test('every built-in names its subject', () => {
  const lacking = listScenarios().flatMap(({ id, shelf }) => (shelf === NO_SUBJECT ? `scenarios/${id}.yaml` : []));
  expect(lacking, `Under view, add "subject:" with one of ${Object.keys(SUBJECTS).join(', ')}`).toEqual([]);
});

test("the catalogue has each subject's built-ins together, in the subjects' order", () => {
  const shelves = listScenarios().map(({ shelf }) => shelf);
  const headings = shelves.filter((shelf, i) => shelf !== shelves[i - 1] && shelf !== NO_SUBJECT);
  expect(headings).toEqual(Object.values(SUBJECTS));
});

test('an unknown subject is refused', async () => {
  expect(await problemsOf({ format: 2, view: { subject: 'ecolgy' } })).toEqual([expect.stringContaining('ecology')]);
});
