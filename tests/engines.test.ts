import { readFileSync } from 'node:fs';
import { Range, satisfies } from 'semver';
import { expect, test } from 'vitest';

const read = (path) => JSON.parse(readFileSync(path, 'utf8'));
const OURS = read('package.json').engines.node;

/** Tools count too, since an install from git builds the package. One that is optional is skipped where it does not fit. */
const THEIRS = Object.entries(read('package-lock.json').packages)
  .filter(([path, { engines, optional }]) => path !== '' && engines?.node && !optional)
  .map(([path, { engines }]) => ({ path, range: engines.node }));

/** A range can begin or end only at a version that it names, or just after one. */
const EDGES = [OURS, ...THEIRS.map(({ range }) => range)]
  .flatMap((range) => new Range(range).set.flat().filter(({ value }) => value !== ''))
  .flatMap(({ semver: { major, minor, patch } }) => [patch, patch + 1].map((last) => `${major}.${minor}.${last}`));

test('engines allows exactly the versions of Node that every dependency allows', () => {
  expect(THEIRS.length).toBeGreaterThan(10);
  for (const version of new Set(EDGES)) {
    const refusing = THEIRS.filter(({ range }) => !satisfies(version, range)).map(({ path }) => path);
    expect(satisfies(version, OURS), `Node ${version}, refused by [${refusing}]`).toBe(refusing.length === 0);
  }
});
