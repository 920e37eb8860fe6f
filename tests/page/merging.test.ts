import fc from 'fast-check';
import { expect, test } from 'vitest';
import { parse, stringify } from 'yaml';
import { mergedText } from '../../src/scenario/formats/merge.ts';

const base = `format: 2
knobs: { meal: 5, cost: 1 } # both matter
terrain:
  # the pond
  - { wall: a }
  - { wall: b }
view: {}
`;
const swapped = (from, to, text = base) => text.replace(from, to);

test.each([
  ['another field of the same line', swapped('5', '9'), swapped('1 }', '2 }'), swapped('5, cost: 1', '9, cost: 2')],
  ['a comment', swapped('matter', 'count'), swapped('5', '7'), swapped('5', '7', swapped('matter', 'count'))],
  ['a new last section', `${base}about: Mine\n`, `${base}set: { a: 1 }\n`, `${base}about: Mine\nset: { a: 1 }\n`],
  ['the same new section', `${base}set: { a: 1 }\n`, `${base}set: { b: 2 }\n`, `${base}set: { a: 1, b: 2 }\n`],
  ['a field that has gone', swapped('5', '9'), swapped(', cost: 1', ''), swapped('5, cost: 1', '9')],
  [
    'other items of a list',
    swapped('  - { wall: a }\n', ''),
    swapped('view', '  - { wall: c }\nview'),
    swapped('view', '  - { wall: c }\nview', swapped('  - { wall: a }\n', '')),
  ],
  [
    'an item that has gone',
    swapped('5', '9'),
    swapped('  - { wall: b }\n', ''),
    swapped('5', '9', swapped('  - { wall: b }\n', '')),
  ],
])("the run's change is merged with mine to %s", (_name, mine, theirs, text) => {
  expect(mergedText(mine, base, theirs)).toEqual({ text, conflicts: [] });
});

test('where both change one field mine stands, and the rest is still merged', () => {
  expect(mergedText(swapped('5', '9'), base, swapped('5, cost: 1', '4, cost: 2'))).toEqual({
    text: swapped('5, cost: 1', '9, cost: 2'),
    conflicts: ['knobs.meal'],
  });
});

test('a change is not made through an anchor', () => {
  const [old, mine] = ['a: 1\nb: 1\n', 'a: &one 1\nb: *one\n'];
  expect(mergedText(mine, old, 'a: 2\nb: 1\n')).toEqual({ text: mine, conflicts: ['a'] });
});

test('a text that is half typed waits', () => {
  expect(mergedText(`${base}species: { hen`, base, swapped('5', '7'))).toBeUndefined();
});

test('changes to different fields all arrive, in any layout', () => {
  const fields = (keys) =>
    fc.dictionary(fc.constantFrom(...keys), fc.oneof(fc.nat(3), fc.constantFrom('x', 'a\nb', [1, 2])), {
      noNullPrototype: true,
    });
  const sections = (keys) => fc.record({ one: fields(keys), two: fields(keys) }, { noNullPrototype: true });
  const [mine, theirs] = [sections(['a', 'b', 'c']), sections(['d', 'e', 'f'])];
  const joined = (a, b) => ({ format: 2, one: { ...a.one, ...b.one }, two: { ...b.two, ...a.two } });
  fc.assert(
    fc.property(mine, mine, theirs, theirs, fc.constantFrom('any', 'flow'), (a0, a1, b0, b1, collectionStyle) => {
      const write = (value) => stringify(value, { collectionStyle, aliasDuplicateObjects: false });
      const { text, conflicts } = mergedText(write(joined(a1, b0)), write(joined(a0, b0)), write(joined(a0, b1)));
      expect([parse(text), conflicts]).toEqual([joined(a1, b1), []]);
    }),
    { seed: 1, numRuns: 300 },
  );
});
