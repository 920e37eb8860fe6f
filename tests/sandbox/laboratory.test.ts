import { parse } from 'csv-parse/sync';
import { defaultRegistry, InputError, Laboratory, readLink, Sandbox } from 'ecotone';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { builtIn, tiny } from '../support/worlds.ts';

const labOf = async (id, options?) => new Laboratory(await builtIn(id), options);
const hens = { hen: { energy: { start: 10 }, walk: {}, wander: {} } };

describe('the timeline', () => {
  test('whatever is run, changed, sought, undone and redone, the state is that of running its log straight', async () => {
    const DEEDS = [
      (lab, n) => lab.step(n),
      (lab, n) => lab.seek(n % (lab.timeline.end + 1)),
      (lab, n) => lab.change((sandbox) => sandbox.set('plantEnergy', 20 + n)),
      (lab, n) => lab.change((sandbox) => sandbox.apply({ wall: { tiles: [n % 90, 5, 2, 20] } }), 'one gesture'),
      (lab, n) => lab.change((sandbox) => sandbox.setTrait('animal', n % 2 ? 'wander' : 'turnGenes', {})),
      (lab) => lab.canUndo && lab.seek(lab.undo()),
      (lab) => lab.canRedo && lab.seek(lab.redo()),
    ];
    const agrees = async (deeds) => {
      const lab = await labOf('jungle', { budgetBytes: 250_000 });
      for (const [deed, n] of deeds) {
        try {
          DEEDS[deed](lab, n);
        } catch (error) {
          if (!(error instanceof InputError)) throw error;
        }
      }
      const straight = await builtIn('jungle');
      for (const { at, ...command } of lab.timeline.commands.filter(({ at }) => at <= lab.tick)) {
        straight.step(at - straight.tick);
        straight.apply(command);
      }
      straight.step(lab.tick - straight.tick);
      expect([lab.sandbox.hash(), lab.sandbox.log]).toEqual([straight.hash(), straight.log]);
      expect(lab.timeline.family.newick('animal', lab.tick, new Map()).match(/animal-\d+/g)).toEqual(
        expect.arrayContaining(straight.uids('animal').map((uid) => `animal-${uid}`)),
      );
    };
    const deeds = fc.array(fc.tuple(fc.constantFrom(0, 0, 1, 1, 2, 3, 4, 5, 6), fc.integer({ min: 1, max: 400 })), {
      minLength: 12,
      maxLength: 20,
    });
    await fc.assert(fc.asyncProperty(deeds, agrees), { seed: 1, numRuns: 12 });
  });

  test('a long run keeps its keyframes, samples and tree within bounds', async () => {
    const lab = await labOf('jungle', { budgetBytes: 1_000_000 });
    lab.step(7777);
    const hash = lab.sandbox.hash();
    lab.step(20_000);
    const { keyframes, history, family } = lab.timeline;
    expect(keyframes.bytes).toBeLessThanOrEqual(1_000_000);
    expect(7777 - keyframes.latest(7777).tick).toBeLessThan(5000);
    expect(history.samples.length).toSatisfy((length) => length > 512 && length <= 1024);
    expect(family.tree('animal', lab.tick, 100).tips).toBe(lab.sandbox.counts().animal + 300);
    lab.seek(7777);
    expect(lab.sandbox.hash()).toBe(hash);
  });

  test('a save can be sought back to before it was made', async () => {
    const sandbox = await builtIn('cells');
    sandbox.step(20);
    sandbox.set('friction', 0.01);
    sandbox.step(10);
    const hash = sandbox.hash();
    sandbox.step(30);
    const lab = new Laboratory(await Sandbox.restore(sandbox.save()));
    lab.seek(30);
    expect(lab.sandbox.hash()).toBe(hash);
  });

  test('a change in the past leaves the old run as a ghost, and a refused one leaves no trace', async () => {
    const lab = await labOf('jungle');
    lab.step(200);
    const { 'animal.count': before } = lab.sandbox.measure();
    lab.seek(50);
    expect(() => lab.change((sandbox) => sandbox.set('plantEnergy', -1))).toThrow(InputError);
    expect([lab.timeline.end, lab.ghosts]).toEqual([200, []]);
    lab.change((sandbox) => sandbox.set('plantEnergy', 500));
    lab.step(150);
    const last = parse(lab.csv(), { columns: true, cast: true }).filter(({ tick }) => tick === 200);
    expect(last.map((row) => [row.run, row['animal.count']])).toEqual([
      ['this run', lab.sandbox.counts().animal],
      ['earlier run 1 (left at tick 50)', before],
    ]);
    expect(before).not.toBe(lab.sandbox.counts().animal);
  });

  test('undoing a change in the past brings back the run that it cut off, and redoing cuts that again', async () => {
    const lab = await labOf('jungle');
    lab.step(100);
    lab.change((sandbox) => sandbox.set('plantEnergy', 30));
    lab.step(100);
    const hash = lab.sandbox.hash();
    lab.seek(20);
    lab.change((sandbox) => sandbox.set('moveEnergy', 2));
    lab.undo();
    lab.seek(lab.timeline.end);
    expect([lab.sandbox.hash(), lab.ghosts]).toEqual([hash, []]);
    lab.seek(lab.redo());
    expect([lab.tick, lab.timeline.end, lab.sandbox.log]).toEqual([20, 20, [{ at: 20, set: { moveEnergy: 2 } }]]);
  });

  test('a link replays to its hash, and ends with a message at a command that cannot be made', async () => {
    const sandbox = await builtIn('ants', { seed: 4 });
    sandbox.step(30);
    sandbox.apply({ wall: { tiles: [70, 50, 3, 20] } });
    sandbox.step(30);
    const replay = await readLink(`https://example.org/${sandbox.link()}`, defaultRegistry);
    const start = (ahead) => Sandbox.create(replay.scenario, replay).then((fresh) => new Laboratory(fresh, { ahead }));
    const lab = await start(replay);
    lab.seek(replay.tick);
    expect([lab.sandbox.hash(), replay.hash]).toEqual([sandbox.hash(), sandbox.hash()]);
    const broken = await start({ tick: 60, log: [{ at: 5, set: { nothing: 1 } }] });
    expect(() => broken.seek(60)).toThrow('The command at tick 5 cannot be replayed');
    expect(broken.timeline.end).toBe(5);
  });
});

describe('the family tree', () => {
  const dividing = {
    species: { amoeba: { energy: { start: 7, income: 1 }, walk: { cost: 0 }, budding: { at: 10 } } },
    populate: [{ species: 'amoeba' }],
  };

  test('a birth forks the line, a death ends one, and a name needs no quotes', async () => {
    const lab = new Laboratory(await tiny(dividing));
    lab.step(6);
    lab.change((sandbox) => sandbox.apply({ name: { uid: 1, as: "Zoë O'Hara (x)[1]:;," } }));
    lab.change((sandbox) => sandbox.apply({ remove: { uid: 2 } }));
    lab.step(1);
    expect(lab.newick('amoeba')).toBe('(Zoë_O_Hara__x__1____-1:3,amoeba-2:2):4;\n');
  });

  test.each([
    [0, ';\n'],
    [1, 'amoeba-1:2;\n'],
    [2, '(amoeba-1:2,amoeba-2:2);\n'],
  ])('the Newick root of %i founders has no single child', async (count, newick) => {
    const lab = new Laboratory(await tiny({ ...dividing, populate: count ? [{ species: 'amoeba', count }] : [] }));
    lab.step(2);
    expect(lab.newick('amoeba')).toBe(newick);
  });

  test('a division is one fork, and the watch and the helm pass to a daughter', async () => {
    const lab = await labOf('cells');
    const [{ uid }] = lab.sandbox.agents('cell');
    lab.watch.choose(uid);
    lab.change((sandbox) => {
      sandbox.apply({ drive: { uid, thrust: 0 } });
      sandbox.set('species.cell.energy.income', 5);
    });
    while (lab.watch.uid === uid && lab.tick < 100) lab.step();
    expect(lab.watch.read(lab.sandbox)).toMatchObject({ present: true, driven: true, agent: { parent: uid } });
    expect(lab.newick('cell')).not.toContain(`cell-${uid}:`);
  });
});

describe('extinction', () => {
  test('is announced once, and stops the run only when nothing is left', async () => {
    const species = { ...hens, fox: { extend: 'hen', energy: { start: 25 } } };
    const lab = new Laboratory(await tiny({ species, populate: [{ species: 'hen', count: 3 }, { species: 'fox' }] }));
    lab.step(100);
    expect([lab.tick, lab.lifeless, lab.takeNews()]).toEqual([
      25,
      true,
      ['The species hen died out at tick 10.', 'The species fox died out at tick 25.'],
    ]);
    lab.seek(0);
    lab.step(100);
    expect([lab.tick, lab.takeNews()]).toEqual([100, []]);
  });

  test('is not declared while a source is still to bring more', async () => {
    const lab = new Laboratory(await tiny({ species: hens, populate: [{ species: 'hen', every: 30 }] }));
    lab.step(100);
    expect([lab.tick, lab.takeNews()]).toEqual([100, []]);
  });
});
