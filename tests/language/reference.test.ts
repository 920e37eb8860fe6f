import { RuleError, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { BulkRule } from '../../engine/language/bulk/bulk-rule.ts';
import { generatedWorld } from '../support/generated-rules.ts';
import { TreeWalker } from '../support/tree-walker.ts';
import { expectBalanced, sound } from '../support/worlds.ts';

/** Set RULE_RUNS to 20, say, for a search that is so many times longer. */
const LONGER = Number(process.env.RULE_RUNS ?? 1);

function forWorlds(runs, options, check) {
  const worlds = fc.noBias(fc.nat()).map((seed) => ({ seed, ...generatedWorld(seed, options) }));
  return fc.assert(fc.asyncProperty(worlds, check), { seed: 15, numRuns: runs * LONGER, endOnFailure: true });
}

/** Says whether a rule failed in it. */
function stepFails(sandbox) {
  try {
    sandbox.step();
    return false;
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    return true;
  }
}

function stateOf(sandbox, open) {
  const [f, g, c] = ['f', 'g', 'c'].map((name) => sandbox.field(name));
  const tiles = open.map(([i, j]) => ({
    column: i,
    row: j,
    x: i + 0.5,
    y: j + 0.5,
    f: f[j][i],
    g: g[j][i],
    c: c[j][i],
  }));
  const tileAt = (x, y) => tiles.find(({ column, row }) => column === Math.floor(x) && row === Math.floor(y));
  const dots = sandbox.agents().map(({ x, y, vars }) => ({ x, y, ...vars, tile: tileAt(x, y) }));
  return { tiles, dots, vars: sandbox.vars };
}

async function expectSameAsWalker({ seed, document, open }) {
  const sandbox = await sound(document, { seed });
  sandbox.world.kernels.shortestJob = 0;
  const [state, held] = [stateOf(sandbox, open), (value) => Math.max(-2, Math.min(5, Math.round(value))) + 0];
  const wraps = document.world.edges === 'wrap';
  const walker = new TreeWalker({ seed, ...document.world, wraps, ...state, limits: { u: held, g: held } });
  for (let tick = 0; tick < 3; tick++) {
    walker.step(document.rules);
    expect({ failed: stepFails(sandbox), ...stateOf(sandbox, open) }).toEqual({ failed: walker.failed, ...state });
  }
}

describe('generated rules', { timeout: 30_000 * LONGER }, () => {
  test('do what a tree-walking runner does', () => forWorlds(70, {}, expectSameAsWalker));

  test('do so when they are run for all tiles at once', async () => {
    const run = vi.spyOn(BulkRule.prototype, 'run');
    onTestFinished(() => run.mockRestore());
    await forWorlds(80, { inBulk: true }, expectSameAsWalker);
    const finished = run.mock.results.filter(({ value }) => value).length;
    expect(finished).toBeGreaterThan(150);
    expect(run.mock.results.length - finished).toBeGreaterThan(5);
  });

  test('that act keep the ledger, and go on exactly from a save whether or not anyone looks', () =>
    forWorlds(30, { acts: true }, async ({ seed, document }) => {
      const measures = { crowd: 'sum(dot, o => count(o.near(dot, 2)) + count(o.here(dot)) + o.v)' };
      const [alone, watched] = [await sound(document, { seed }), await sound({ ...document, measures }, { seed })];
      let restored: Sandbox | undefined;
      for (let tick = 0; tick < 8; tick++) {
        if (tick === 1 + (seed % 4)) restored = await Sandbox.restore(watched.save());
        for (const sandbox of [alone, watched, restored]) if (sandbox) stepFails(sandbox);
        watched.measure();
        expectBalanced(watched);
      }
      expect([watched.hash(), restored?.hash()]).toEqual([alone.hash(), alone.hash()]);
    }));
});

// A patch is 32 tiles across. The walls lie on its edges, and the first two touch at a corner.
const [WIDTH, HEIGHT] = [37, 35];
// biome-ignore format: one line
const WALLS = [[31, 31], [32, 32], [0, 5], [36, 6], [10, 0], [31, 10], [32, 10], [20, 31], [21, 31]];
const STEPS = [-1, 0, 1].flatMap((dy) => [-1, 0, 1].map((dx) => [dx, dy])).filter(([dx, dy]) => dx || dy);

describe.each([
  ['wrap', WALLS],
  ['wall', WALLS],
  ['wrap', []],
  ['wall', []],
])('with edges that %s and walls at %j', (edges, walls) => {
  const terrain = walls.map((tile) => ({ wall: { rect: [...tile, 1, 1] } }));
  const create = (more) => sound({ world: { width: WIDTH, height: HEIGHT, edges }, terrain, ...more });
  /** Undefined for a wall, or over a walled edge. */
  const at = (rows, x, y) => {
    const [i, j] = edges === 'wrap' ? [(x + WIDTH) % WIDTH, (y + HEIGHT) % HEIGHT] : [x, y];
    return walls.some(([wallX, wallY]) => wallX === i && wallY === j) ? undefined : rows[j]?.[i];
  };
  const next = (rows, rule) =>
    rows.map((row, y) =>
      row.map((own, x) => (at(rows, x, y) === undefined ? own : rule(own, (dx, dy) => at(rows, x + dx, y + dy)))),
    );

  test.each(['around(1)', 'self.offset(0, 0).around(1)'])('Life over %s equals a plain program', async (list) => {
    const sandbox = await create({
      fields: { alive: '= chance(0.4)' },
      rules: [
        {
          name: 'life',
          for: 'tiles',
          do: `const n = count(${list}, t => t.alive); alive = n == 3 || (alive && n == 2)`,
        },
      ],
    });
    let rows = sandbox.field('alive');
    for (let tick = 0; tick < 6; tick++)
      rows = next(rows, (own, beside) =>
        [3, own ? 2 : 3].includes(STEPS.filter(([dx, dy]) => beside(dx, dy)).length) ? 1 : 0,
      );
    sandbox.step(6);
    expect(sandbox.field('alive')).toEqual(rows);
    expect(rows.flat()).toContain(1);
  });

  test('diffusion and decay equal a plain program', async () => {
    const sandbox = await create({ fields: { heat: { start: '= uniform(0, 9)', diffuse: 0.6, decay: 0.1 } } });
    let rows = sandbox.field('heat');
    for (let tick = 0; tick < 6; tick++)
      rows = next(rows, (own, beside) => {
        const reached = STEPS.filter(
          ([dx, dy]) => beside(dx, dy) !== undefined && (beside(dx, 0) ?? beside(0, dy)) !== undefined,
        );
        return 0.9 * reached.reduce((sum, [dx, dy]) => sum + (0.6 / 8) * (beside(dx, dy) - own), own);
      });
    sandbox.step(6);
    const expected = rows.flat();
    expect(
      Math.max(
        ...sandbox
          .field('heat')
          .flat()
          .map((heat, i) => Math.abs(heat - expected[i])),
      ),
    ).toBeLessThan(1e-12);
  });
});
