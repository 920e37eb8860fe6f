/** Random sessions of work, against a model of what has been written and against a fresh replay. */
import { Laboratory, loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { Random } from '../../engine/math/random.ts';
import { scriptDraft } from '../../src/app/worker/protocol.ts';
import { PAGE, PageWorker } from '../support/worker.ts';
import { bytesOf } from '../support/worlds.ts';

const STEPS = 36;
const numbers = Array.from({ length: STEPS }, (_, i) => i);
const TEXT = `format: 2
knobs:
${numbers.map((i) => `  live${i}: 0\n  fixed${i}: 0`).join('\n')}
world: { width: 80, height: 12 }
species:
  cell:
    energy: { start: 5, upkeep: = 0.001 * (${numbers.map((i) => `$live${i}`).join(' + ')}) }
    rules:
      - { name: live, do: "if (chance(0.05)) breed(); if (count(cell) > 6 && chance(0.1)) die('old')" }
    fly: {}
  scout: { fly: {}, vision: {} }
  stone: {}
populate:
  - { species: cell, count: 4, in: { tiles: [0, 6, 80, 6] } }
  - { species: stone, at: [0.5, 11.5], radius: = 0.1 + ${numbers.map((i) => `$fixed${i}`).join(' + ')} }
view: { pauseOnStart: true }
`;

/** Each thing that is written has a name of its own, such as "wall 7". */
async function writtenIn(text) {
  const sandbox = await Sandbox.create(await loadScenario(bytesOf(text)));
  const { walls } = sandbox.world.space;
  return [
    ...sandbox.knobs.flatMap(({ name, value }) => (value === 1 ? [name.replace(/\d/, ' $&')] : [])),
    ...numbers.flatMap((i) => (walls?.[2 * i] ? [`wall ${i}`] : [])),
    ...sandbox.agents('stone').flatMap(({ name }) => name ?? []),
    ...(text.match(/(?<=# )line \d+|(?<=\/\/ )script \d+/g) ?? []),
  ].sort();
}

const isKind =
  (...kinds) =>
  (thing) =>
    kinds.includes(thing.split(' ')[0]);
const not = (test) => (thing) => !test(thing);

class Model {
  base = [];
  /** Gestures: `{ tick, thing }`, or `{ tick, text }` for an Apply, each with the `future` that it cut off. */
  steps = [];
  undone = [];
  waiting = [];
  typed = [];
  typedScript;
  ever = new Set();

  get written() {
    const lasting = (steps) =>
      steps.flatMap((step) => [
        ...lasting(step.future).filter(({ text, thing }) => text || isKind('script')(thing)),
        step,
      ]);
    return lasting(this.steps).reduce((things, { text, thing }) => {
      if (text) return [...text, ...things.filter(isKind('placed'))];
      return [...things.filter(not(isKind(isKind('script')(thing) ? 'script' : ''))), thing];
    }, this.base);
  }

  add(step) {
    const future = this.steps.filter(({ tick }) => tick > step.tick);
    this.steps = [...this.steps.filter((one) => !future.includes(one)), { ...step, future }];
    this.undone = [];
  }

  undo() {
    const step = this.steps.at(-1);
    this.undone.push(this.steps);
    this.steps = [...this.steps.slice(0, -1), ...step.future];
  }

  restart(also = []) {
    this.base = [...this.written.filter(not(isKind('placed'))), ...this.waiting, ...also];
    [this.steps, this.undone, this.waiting] = [[], [], []];
  }
}

const sourceOf = (thing) => `// ${thing}\nfunction propose() { return {}; }`;
const command = (kind, act) => async (worker, model, i) => {
  model.ever.add(`${kind} ${i}`);
  model.add({ tick: worker.state.lab.tick, thing: `${kind} ${i}` });
  await act(worker, i, model);
};

const ACTIONS = {
  tune: command('live', (worker, i) => worker.command.tune(i, { [`live${i}`]: 1 })),
  paint: command('wall', (worker, i) => {
    for (const row of [0, 1]) worker.command.apply(i, { wall: { tiles: [2 * i, row, 1, 1] } });
  }),
  place: command('placed', (worker, i) =>
    worker.command.apply(i, { place: { species: 'stone', name: `placed ${i}`, at: [i, 10] } }),
  ),
  script: command('script', async (worker, i) => {
    expect(await worker.editor.setScript('scout', sourceOf(`script ${i}`))).toEqual({});
  }),
  wait(worker, model, i) {
    model.ever.add(`fixed ${i}`);
    model.waiting.push(`fixed ${i}`);
    worker.command.tune(i, { [`fixed${i}`]: 1 });
  },
  type(worker, model, i) {
    model.ever.add(`line ${i}`);
    model.typed.push(`line ${i}`);
    return worker.type((text) => `${text.trimEnd()}\n# line ${i}\n`);
  },
  typeScript(worker, model, i) {
    model.typedScript = `// half ${i}`;
    worker.editor.keepDraft(worker.state.opening, scriptDraft('scout'), { base: '', text: model.typedScript });
  },
  async apply(worker, model) {
    model.add({
      tick: worker.state.lab.tick,
      text: [...model.written.filter(not(isKind('placed'))), ...model.typed.splice(0)],
    });
    expect(await worker.editor.apply(PAGE, false)).toEqual({});
  },
  async restartWithText(worker, model) {
    model.restart(model.typed.splice(0));
    expect(await worker.editor.apply(PAGE, true)).toEqual({});
  },
  restart(worker, model, i) {
    model.restart();
    return worker.run.restart(i);
  },
  step: (worker, _model, _i, random) => worker.step(1 + random.below(90)),
  seek: (worker, _model, _i, random) => worker.seek(random.below(worker.state.lab.timeline.end + 1)),
  choose: (worker) => worker.command.choose(worker.state.sandbox.uids('cell')[0]),
  async undo(worker, model) {
    expect(worker.state.lab.canUndo).toBe(model.steps.length > 0);
    if (model.steps.length === 0) return;
    model.undo();
    await worker.undo();
  },
  async redo(worker, model) {
    expect(worker.state.lab.canRedo).toBe(model.undone.length > 0);
    if (model.undone.length === 0) return;
    model.steps = model.undone.pop();
    await worker.redo();
  },
  reload: (worker) => worker.reloaded(),
  saveAndOpen: (worker, _model, i) => worker.reopened(['msgpack', 'yaml', 'json'][i % 3]),
};
const CHOICES = [...Object.keys(ACTIONS), ...'step step seek seek undo undo redo type apply'.split(' ')];

async function expectFiguresOfReplay({ state: { lab, sandbox }, query, file }) {
  const { scenario, seed, set } = sandbox.replay();
  const fresh = new Laboratory(await Sandbox.create(scenario, { seed, set }));
  const samples = [];
  for (let tick = 0; tick <= lab.timeline.end; tick++) {
    for (const { at: _at, ...one } of lab.timeline.commands.filter(({ at }) => at === tick))
      fresh.change((own) => own.apply(one));
    samples.push(fresh.sandbox.measure());
    if (tick === lab.tick) {
      expect([sandbox.hash(), file.newick('cell').content]).toEqual([fresh.sandbox.hash(), fresh.newick('cell')]);
      const [shown, there] = [query.chosen({}), lab.watch.uid && fresh.sandbox.inspect(lab.watch.uid)];
      expect(shown?.present ? shown.agent : undefined).toEqual(there?.agent);
      if (shown && !shown.present) expect(shown.alive).toBe(false);
    }
    fresh.sandbox.step(1);
  }
  expect(lab.course.samples).toEqual(samples);
}

/** All that Undo and Redo can reach in a stored project. */
async function recoverableFrom(saved) {
  const worker = new PageWorker();
  await worker.run.resume(saved);
  const texts = new Set([await worker.text()]);
  for (const [can, move] of [
    ['canRedo', 'redo'],
    ['canUndo', 'undo'],
  ]) {
    texts.add(await worker.exported());
    while (worker.state.lab[can]) {
      worker.state.lab[move]();
      texts.add(await worker.exported());
    }
  }
  return (await Promise.all([...texts].map(writtenIn))).flat();
}

const SEEDS = Array.from({ length: Number(process.env.PROJECT_SEEDS ?? 4) }, (_, i) => i + 1);

test.each(SEEDS)('in session %d nothing written is lost, and every figure is that of a replay', async (seed) => {
  const [random, model, stored, done] = [new Random(seed, 'session'), new Model(), [], []];
  let worker = await PageWorker.on(TEXT);
  for (const i of numbers) {
    done.push(CHOICES[random.below(CHOICES.length)]);
    const [before, ghosts] = [worker, worker.state.lab.ghosts];
    const next = await ACTIONS[done.at(-1)](worker, model, i, random);
    if (next instanceof PageWorker) {
      worker = next;
      expect(worker.state.lab.ghosts).toEqual(ghosts);
    }
    stored.push(...before.project.changes(false).others.map(({ saved }) => saved));
    const { written, waiting, typed } = model;
    expect(await writtenIn(await worker.exported()), done.join()).toEqual([...written, ...waiting].sort());
    expect(await writtenIn(await worker.text()), done.join()).toEqual(
      [...written.filter(not(isKind('placed'))), ...typed].sort(),
    );
    expect(worker.editor.draft(scriptDraft('scout'))?.text).toBe(model.typedScript);
    await expectFiguresOfReplay(worker);
  }
  const found = [];
  for (const saved of [...stored, worker.project.setAside()]) found.push(...(await recoverableFrom(saved)));
  expect(
    [...model.ever].filter((thing) => !found.includes(thing)),
    done.join(),
  ).toEqual([]);
});
