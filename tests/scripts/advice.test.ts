import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { placedInText, refuseBadSyntax } from '../../src/app/worker/inline-scripts.ts';
import { faultOf, lone, mind } from '../support/scripts.ts';
import { bytesOf } from '../support/worlds.ts';

const EARLY = 'if (self.steps > 9) return { rotation: 1, memory: {} };';

test.each([
  ['a misspelt key', `${EARLY}\nreturn {\nacceleration: 1,\nrotaton: 1 };`, 5],
  ['a wrong value', `${EARLY}\nreturn {\nacceleration: 1,\nrotation: 'left' };`, 5],
  ['NaN in the second of three returns', `${EARLY}\nif (self.steps < 9) return { rotation: NaN }\nelse return {}`, 3],
  ['NaN that is assigned', `${EARLY}\nconst move = {};\nmove.rotation = 0 / 0;\nreturn move;`, 4],
  ["NaN from a helper's literal", `${EARLY}\nconst turn = () => {\nreturn { rotation: NaN };\n};\nreturn turn();`, 4],
  ['NaN in memory', `${EARLY}\nreturn { memory: {\nbest: NaN } };`, 4],
  ['a memory that is no object', `${EARLY}\nreturn {\nmemory: 5 };`, 4],
  ['a proposal that is no object', `${EARLY}\n\nreturn 7;`, 4],
  ['a path with no return', `${EARLY}\n`, 4],
])('%s is reported at its line', async (_what, body, line) => {
  expect(faultOf(await lone(mind(body)))).toMatchObject({ kind: 'proposal', line });
});

test('an arrow function has lines too', async () => {
  expect(faultOf(await lone('const propose = (me) => ({\nacceleration: 1,\nrotation: NaN });')).line).toBe(3);
});

test.each([
  [mind('  if (self.steps) {\n    return {};\n  return {};'), /A } is missing: the { on line 2 /],
  ['function propose(self) {\n  return {};\n', /A } is missing: the { on line 1 /],
  [mind('  if (self.steps) {\n    return {};\n  else return {};'), /bot:4:1: .*A } is missing: the { on line 2 /],
  [mind('  return { rotation: Math.abs(1 };'), /bot:2:1: .*A \) is missing/],
  [mind('  return {};\n  }'), /bot:4:1: .*a } too many/],
])('a bracket that has no partner is named: %#', async (source, message) => {
  await expect(lone(source)).rejects.toThrow(message);
});

test('assigning to self runs as it always has, and gets advice', async () => {
  const silent = await lone(mind('self.note = 1;\nself.rotation += 1;\nreturn {};'));
  silent.step();
  expect(silent.takeLogs().map(({ text }) => text)).toEqual([
    'Line 3: Assigning to self.rotation does not change the creature; return a proposal such as { rotation: ... }',
  ]);
  const fault = faultOf(await lone(mind('\nself.acceleration = 1;')));
  expect([fault.line, fault.reason]).toEqual([3, expect.stringContaining('Assigning to self.acceleration')]);
});

test("an inline script's problems are placed in the scenario's text", async () => {
  const withLine = (line) =>
    loadScenario(
      bytesOf(`format: 2
species:
  bot:
    extend: base
    script:
      source: |
        function propose(self) { return {}; }
        ${line}
  copy: { extend: bot }
  base: { energy: {}, swim: {} }
`),
    );
  const [unparsed, throwing] = [await withLine('let a a;'), await withLine('null.x;')];
  expect(() => refuseBadSyntax(unparsed)).toThrow(/:8:9: .*SyntaxError/);
  refuseBadSyntax(throwing);
  const error = await Sandbox.create(throwing).catch((thrown) => placedInText(thrown, throwing));
  expect(error.problems).toMatchObject([{ line: 8, column: 9, message: expect.stringContaining('TypeError') }]);
});
