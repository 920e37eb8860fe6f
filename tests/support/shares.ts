import { expect } from 'vitest';

export const share = (list, holds) => list.filter(holds).length / list.length;

/** To within four standard errors. */
export const expectShare = (list, holds, p) =>
  expect(Math.abs(share(list, holds) - p)).toBeLessThanOrEqual(4 * Math.sqrt((p * (1 - p)) / list.length));
