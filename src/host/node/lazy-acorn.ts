/** Stands in for acorn in the build for Node, so that a run without rules or formulas does not wait for it to load. */
import { createRequire } from 'node:module';
import type * as acorn from 'acorn';

let loaded: typeof acorn | undefined;

export const parse: typeof acorn.parse = (text, options) => {
  loaded ??= createRequire(import.meta.url)('acorn') as typeof acorn;
  return loaded.parse(text, options);
};
