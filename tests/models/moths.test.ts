import { expect, test } from 'vitest';
import { lagBehind, series } from '../support/series.ts';

const BRIEF = { ticks: 1500, every: 25 };

test('moths follow the bark with a lag, and do not if the birds are blind', async () => {
  const set = { smokeCycle: 1500, room: 300 };
  const seen = await series('moths', { ...BRIEF, set });
  const blind = await series('moths', { ...BRIEF, set: { ...set, eyesight: 0 } });
  const lag = lagBehind(seen, 'barkShade', 'mothShade', 1500);
  expect(Math.max(...seen.map(({ mothShade }) => mothShade))).toBeGreaterThan(0.55);
  expect(lag).toBeGreaterThan(50);
  expect(lag).toBeLessThan(375);
  expect(Math.max(...blind.map(({ mothShade }) => mothShade))).toBeLessThan(0.35);
  expect(blind.at(-1)?.['moth.diedOf:eaten']).toBeGreaterThan(1000);
});
