/** The parts of the page's editor that need no browser. */
import { expect, test } from 'vitest';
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
