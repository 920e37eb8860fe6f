/** The parts of the page's editor that need no browser. */
import { describe, expect, test } from 'vitest';
import { merged } from '../../src/app/panels/editors/merging.ts';
import { cursorPath } from '../../src/app/panels/editors/yaml-path.ts';

test.each([
  ['', [], false],
  ['species:\n  hen:\n    walk: {}\n    ', ['species', 'hen'], false],
  ['species:\n  hen:\n    # a: note\n\n    walk: { cost: 1, ', ['species', 'hen', 'walk'], false],
  ['species:\n  hen: { graze: { eats: [corn, ', ['species', 'hen', 'graze', 'eats', 0], true],
  ['species:\n  hen: { walk: {\nworld:\n  edges: ', ['world', 'edges'], true],
  ['populate:\n- species: hen\n  ', ['populate', 0], false],
  ['populate:\n  - { species: hen }\n  - { in: ', ['populate', 0, 'in'], true],
  ["about: It's {odd\n", [], false],
])('the spot after %j is at %j', (before, path, inValue) => {
  expect(cursorPath(before)).toEqual({ path, inValue });
});

describe("the run's changes", () => {
  const base = 'format: 1\nknobs: { meal: 5 }\nworld: {}\nview: {}';

  test('are merged around changes to other lines', () => {
    expect(merged(`${base} # mine`, base, base.replace('5', '7'))).toBe(`${base.replace('5', '7')} # mine`);
  });

  test.each([
    ['change the same line', base.replace('5', '9'), base.replace('5', '4')],
    ['add the same section', base.replace('1\n', '1\nterrain: []\n'), `${base}\nterrain: [{ wall: pond }]`],
  ])('are left out if both sides %s', (_how, mine, theirs) => {
    expect(merged(mine, base, theirs)).toBeUndefined();
  });
});
