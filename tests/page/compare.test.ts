import { describe, expect, test } from 'vitest';
import { loadScenario, Sandbox } from '../../src/index.ts';
import { PageWorker } from '../support/worker.ts';

const MEADOW = `format: 2
name: Meadow
knobs:
  rate: { value: 1, min: 0, max: 10 }
  limit: 100000
  founders: 3
vars: { total: 0 }
rules:
  - { name: add, for: world, do: total += $rate }
  - { name: end, for: world, do: "if (total >= $limit) stop('full')" }
measures: { sum: total }
species:
  hare:
    vars: { luck: 0 }
    rules: [{ name: draw, do: luck += random() }]
populate: [{ species: hare, count: $founders }]
`;

const statusOf = (worker) => worker.frame.next({}, worker.state.id).status;

/** By side. */
function hashesOf(worker) {
  const { hash, other } = statusOf(worker);
  return other.side === 'A' ? [other.hash, hash] : [hash, other.hash];
}

/** Of a run that was never forked, with values set after the given ticks. */
async function plainHash(ticks, sets = {}) {
  const worker = await PageWorker.on(MEADOW);
  for (const [at, set] of Object.entries(sets)) {
    await worker.step(Number(at) - worker.state.lab.tick);
    worker.command.tune(1, set);
  }
  await worker.step(ticks - worker.state.lab.tick);
  return worker.state.sandbox.hash();
}

/** Forked at tick 100, where side B's rate becomes 3, and then run to tick 300. */
async function forked() {
  const worker = await PageWorker.on(MEADOW);
  await worker.step(100);
  await worker.compare.fork();
  worker.command.tune(1, { rate: 3 });
  await worker.step(200);
  return worker;
}

const hashesAt = async (tick) => [await plainHash(tick), await plainHash(tick, tick < 100 ? {} : { 100: { rate: 3 } })];

describe('a forked run', () => {
  test('has on each side the run that would have been without the other, wherever it is taken', async () => {
    const worker = await forked();
    expect(new Set(hashesOf(worker)).size).toBe(2);
    for (const tick of [300, 150, 20, 299, 100]) {
      await worker.seek(tick);
      expect(hashesOf(worker), `tick ${tick}`).toEqual(await hashesAt(tick));
      worker.compare.select(statusOf(worker).other.side);
    }
  });

  test('takes changes and undoes them on the selected side only', async () => {
    const worker = await forked();
    worker.compare.select('A');
    worker.command.tune(2, { rate: 5 });
    await worker.step(10);
    const changed = [await plainHash(310, { 300: { rate: 5 } }), (await hashesAt(310))[1]];
    expect(hashesOf(worker)).toEqual(changed);
    await worker.undo();
    expect(hashesOf(worker)).toEqual(await hashesAt(300));
    await worker.redo();
    expect(hashesOf(worker)).toEqual(changed);
  });

  test('says how the sides differ, and charts both', async () => {
    const worker = await forked();
    worker.command.execute('total = 0', false);
    worker.compare.select('A');
    expect(await worker.compare.differences()).toMatchObject({
      changes: [
        ['rate', '1', '3'],
        ['execute commands', '0', '1'],
      ],
      measures: [{ sum: 300 }, { sum: 0 }],
    });
    expect(worker.query.ownLines(['sum']).map(({ side, values }) => [side, values[299]])).toEqual([
      ['A', 299],
      ['B', 697],
    ]);
    expect(new Set(worker.file.csv().match(/^[^,]+/gm))).toEqual(new Set(['run', 'side A', 'side B']));
    worker.command.tune(2, { rate: 3 });
    expect((await worker.compare.differences()).changes[0]).toEqual(['set commands', '1', '1']);
  });

  test.each(['A', 'B'])('pauses both sides at the tick at which B stops, with %s selected', async (selected) => {
    const worker = await forked();
    worker.command.tune(2, { limit: 730 });
    worker.compare.select(selected);
    await worker.step(1000);
    const { tick, other, halt } = statusOf(worker);
    expect([tick, other.tick]).toEqual([310, 310]);
    expect(halt.message).toBe(`${selected === 'A' ? 'Side B: ' : ''}A rule stopped the run at tick 310: full`);
  });

  test('restarts the selected side with its own waiting values, and replays the other', async () => {
    const worker = await forked();
    worker.command.tune(2, { founders: 7 });
    worker.compare.select('A');
    expect(worker.description.waiting).toEqual({});
    worker.compare.select('B');
    await worker.run.restart();
    await worker.step(5);
    expect(hashesOf(worker)[0]).toBe(await plainHash(5));
    expect((await worker.compare.differences()).measures).toMatchObject([
      { 'hare.count': 3, sum: 5 },
      { 'hare.count': 7, sum: 15 },
    ]);
  });

  test('is whole after a reload and in a save', async () => {
    const worker = await forked();
    await worker.seek(200);
    worker.compare.select('A');
    for (const again of [await worker.reloaded(), await worker.reopened(), await worker.reopened('yaml')]) {
      expect(statusOf(again).other).toMatchObject({ side: 'B', forkedAt: 100, tick: 200 });
      await again.step(150);
      expect(hashesOf(again)).toEqual(await hashesAt(350));
    }
  });

  test.each([
    ['A', 0, 'earlier run 1 (side B)'],
    ['B', 1, 'earlier run 1 (side A)'],
  ])('goes on as side %s, with the other in the charts and both in the bin', async (side, place, label) => {
    const worker = await forked();
    worker.compare.keep(side);
    await worker.step(10);
    expect(statusOf(worker)).toMatchObject({ other: undefined, hash: (await hashesAt(310))[place] });
    expect(worker.query.ownLines(['sum']).map(({ comparison }) => comparison)).toEqual([undefined, label]);
    const [{ saved, before }] = worker.project.changes(true).others;
    await worker.run.resume(saved);
    expect([before, hashesOf(worker)]).toEqual(['comparison', await hashesAt(300)]);
  });

  test('cannot be forked again, however soon it is asked', async () => {
    const worker = await PageWorker.on(MEADOW);
    expect(() => worker.compare.keep('A')).toThrow('Fork the run first');
    await Promise.all([worker.compare.fork(), worker.compare.fork()]);
    await expect(worker.compare.fork()).rejects.toThrow('forked already');
  });

  test.each(['savanna', 'ants', 'pucks-ai-8'])(
    'of %s stays the same on both sides if nothing is changed',
    async (id) => {
      const plain = await Sandbox.create(await loadScenario(id));
      plain.step(70);
      const worker = await PageWorker.on(plain.save());
      await worker.compare.fork();
      await worker.step(30);
      plain.step(30);
      expect(hashesOf(worker)).toEqual([plain.hash(), plain.hash()]);
    },
  );
});
