import { listScenarios } from 'ecotone';
import { test } from '../support/page.ts';
import { expectSameAsNode } from '../support/same-as-node.ts';

test('every built-in has the same hash in Chromium as in Node', ({ app }) => {
  test.slow();
  return expectSameAsNode(
    app,
    listScenarios().map(({ id }) => id),
  );
});
