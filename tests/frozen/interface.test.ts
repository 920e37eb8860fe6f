/** Lines are added to interface.txt, and never changed or taken out. */
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { currentInterface } from '../support/interface.ts';

const promised = readFileSync(new URL('interface.txt', import.meta.url), 'utf8')
  .trim()
  .split('\n');
const current = await currentInterface();

test('every export, member, flag, trait, default and built-in that was promised is still there', () => {
  expect(promised.filter((line) => !current.includes(line))).toEqual([]);
});

test('whatever is new has been added to interface.txt', () => {
  expect(current.filter((line) => !promised.includes(line))).toEqual([]);
});
