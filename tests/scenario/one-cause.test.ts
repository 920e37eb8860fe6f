import { expect, test } from 'vitest';
import { bytesOf, problemsOf } from '../support/worlds.ts';

const withRule = (phase, measure) => ({
  format: 2,
  species: { hare: { rules: [{ name: 'bear', phase, do: 'breed()' }] } },
  measures: { young: measure },
});

test("a faulty rule is not also blamed on a measure that reads its species' births", async () => {
  expect(await problemsOf(withRule('Eating!', 'hare.births'))).toEqual([expect.stringContaining('rules[0].phase')]);
  expect(await problemsOf(withRule('eating', 'hare.birds'))).toEqual([expect.stringContaining('measures.young')]);
});

test('a formula that is in quotes is not told to be, when another line is at fault', async () => {
  const text = 'format: 2\nfields:\n  heat: { max: 5, start: "= x < 2 ? 1 : 0" }\nworld:\n\twidth: 5\n';
  expect(await problemsOf(bytesOf(text))).toEqual([expect.stringContaining('indented with a tab')]);
});
