/** What the page's figures are made from. */
import { Laboratory, Sandbox } from 'ecotone';
import { describe, expect, test } from 'vitest';
import { Random } from '../../engine/math/random.ts';
import { powersOfTen } from '../../src/app/panels/charts/figure/figure-plot.ts';
import { histogramFigure } from '../../src/app/panels/charts/kinds/histogram.ts';
import { linesFigure } from '../../src/app/panels/charts/kinds/lines.ts';
import { formatNumber, onNotch } from '../../src/app/panels/controls/numbers.ts';
import { layOut } from '../../src/app/panels/mixing/web-layout.ts';
import { RunCharts } from '../../src/sandbox/charts/run-charts.ts';
import { builtIn, sound } from '../support/worlds.ts';

const never = () => false;

describe('a control', () => {
  test.each([
    [{ min: 0, max: 1, step: 0.01, value: 0.5 }, 0.4812, 0.48],
    [{ min: 0, max: 1, step: 0.1, value: 0.2 }, 0.2 + 0.1, 0.3],
    [{ min: 20, max: 160, value: 80 }, 80.06598984771574, 80.1],
    [{ min: 0.05, max: 0.97, step: 0.1, value: 0.5 }, 0.97, 0.97],
    [{ min: 0, value: 3e-7 }, 3.3123e-7, 3.31e-7],
    [{ min: 0, value: 0 }, 0.123, 0.12],
  ])('with %j that is dragged to %d stops at %d', (scale, moved, value) => {
    expect(onNotch(scale, moved)).toBe(value);
  });

  test('shows every digit that was typed', () => {
    const numbers = [1234567, 0.001234, 0.00012345, 80.0659, 1 / 3];
    expect(numbers.map(formatNumber)).toEqual(['1234567', '0.001234', '1.2345e-4', '80.0659', '0.333333']);
  });
});

describe('a chart', () => {
  const line = (x, y) => ({
    label: '',
    colour: '',
    dash: [],
    width: 1,
    x: Float64Array.from(x),
    y: Float64Array.from(y),
  });

  test('says which tick a value in its key is from, if that is not the present', () => {
    const lines = [line([0, 8, 11], [5, 23, 1]), line([0, 8, 16], [5, 23, 9]), line([0, 4], [5, 7])];
    const { key } = linesFigure(lines, { title: '', axis: '', now: 11 });
    expect(key.map(({ value }) => value)).toEqual(['1', '23 at tick 8', '7 at tick 4']);
  });

  test('has labels on a logarithmic axis that stays below 1', () => {
    const { y } = linesFigure([line([0, 1], [0.002, 0.3])], { title: '', axis: '', now: 1, log: true });
    expect(powersOfTen(y)).toEqual([0.001, 0.01, 0.1].map((power) => expect.closeTo(power, 12)));
  });

  test.each([
    [[80, 80, 80], '3 alive, all at 80.'],
    [[2, 3, 3], '3 alive, between 2 and 3; commonest near 3.'],
  ])('sums up a histogram of %j by values that are held', async (values, note) => {
    const sandbox = await sound({
      species: { hen: { vars: { girth: { start: 0, min: 0, max: 100 } }, energy: {} } },
      populate: values.map((girth) => ({ species: 'hen', count: 1, vars: { girth } })),
    });
    const bars = new RunCharts(new Laboratory(sandbox)).histogram('hen', 'girth');
    expect(histogramFigure('hen', bars).note).toBe(note);
  });
});

describe('the food web', () => {
  const changingDiet = async () =>
    new Laboratory(
      await sound({
        species: {
          corn: { energy: { start: 1e6 } },
          oats: { energy: { start: 1e6 } },
          hen: {
            energy: { start: 5 },
            rules: [
              { name: 'early', do: 'if (tick <= 500) for (const o of corn) take(o, 2)' },
              { name: 'late', do: 'if (tick > 500) for (const o of oats) take(o, 3)' },
            ],
          },
        },
        populate: ['corn', 'oats', 'hen'].map((species) => ({ species, count: 1 })),
      }),
    );
  const meals = ({ transfers }) => Object.fromEntries(transfers.map(({ from, amount }) => [from, amount]));

  test('has the last 1,000 ticks when opened late, after a seek, from a save and on a branch', async () => {
    const lab = await changingDiet();
    lab.step(3500);
    const { flows } = new RunCharts(lab);
    expect(meals(flows.rates(never))).toEqual({ oats: 3 });
    expect(meals(flows.rates())).toEqual({ oats: 3 });
    lab.seek(1250);
    expect(meals(flows.rates(never))).toEqual({ corn: 0.5, oats: 2.25 });
    const reopened = new RunCharts(new Laboratory(await Sandbox.restore(lab.sandbox.save()))).flows;
    expect(reopened.rates(() => true).exact).toBe(false);
    expect(reopened.rates(never)).toEqual(flows.rates(never));
    lab.seek(100);
    lab.change((sandbox) => sandbox.set('systems.hen.early', false));
    lab.step(1150);
    expect(meals(flows.rates(never))).toEqual({ oats: 2.25 });
  });

  test('has what a species eats of its own kind, and not what its young are born with', async () => {
    const own = (lab) => new RunCharts(lab).flows.rates(never).transfers.filter(({ from, to }) => from === to);
    const jungle = new Laboratory(await builtIn('jungle'));
    jungle.step(200);
    expect(jungle.sandbox.ledger().transfers.some(({ from, to }) => from === to)).toBe(true);
    expect(own(jungle)).toEqual([]);
    const pike = { energy: { start: 100 }, rules: [{ name: 'eat', do: 'for (const o of pike) take(o, 2)' }] };
    const pond = new Laboratory(await sound({ species: { pike }, populate: [{ species: 'pike', count: 2 }] }));
    pond.step(10);
    expect(own(pond)).toEqual([{ from: 'pike', to: 'pike', amount: 4 }]);
  });

  test('runs no link through a node that it does not join, in any of 60 random webs', () => {
    const random = new Random(1, 'webs');
    const some = (from, to, share) =>
      from.flatMap((a) =>
        to.flatMap((b) => (random.fraction() < share ? [{ from: a, to: b, amount: random.fraction() ** 4 }] : [])),
      );
    for (let web = 0; web < 60; web++) {
      const species = [...'abcdefgh'].slice(0, 2 + (web % 7));
      const { nodes, links } = layOut({
        inflows: some(['sown', 'placed'], species, 0.4),
        transfers: some(species, species, 0.25),
        outflows: some(species, ['upkeep', 'death', 'harm'], 0.6),
      });
      for (const { points, start, end, width } of links) {
        const others = nodes.filter((node) => node !== start && node !== end);
        let nearest = Number.POSITIVE_INFINITY;
        for (let i = 0; i + 3 < points.length; i += 3)
          for (let t = 0; t <= 1; t += 0.02) {
            const weights = [(1 - t) ** 3, 3 * t * (1 - t) ** 2, 3 * t * t * (1 - t), t ** 3];
            const [x, y] = [0, 1].map((axis) => weights.reduce((sum, w, k) => sum + w * points[i + k][axis], 0));
            nearest = Math.min(nearest, ...others.map((node) => Math.hypot(node.x - x, node.y - y)));
          }
        expect(nearest).toBeGreaterThan(9 + width / 2);
      }
    }
  });
});

test("a lesson's grade is its score at the deadline, also after a seek, from a save and on a branch", async () => {
  const lab = new Laboratory(
    await sound({
      species: { hen: { energy: { start: 5 }, rules: [{ name: 'feed', do: 'gain(1)' }] } },
      populate: [{ species: 'hen', count: 1 }],
      lesson: { goal: 'Grow.', species: 'hen', ticks: 100, score: 'meanEnergy', pass: 150 },
    }),
  );
  const charts = new RunCharts(lab);
  lab.step(99);
  expect(charts.grade(never)).toBeUndefined();
  lab.step(201);
  expect(lab.sandbox.lesson.passed).toBe(true);
  const reopened = new RunCharts(new Laboratory(await Sandbox.restore(lab.sandbox.save())));
  for (const one of [charts, reopened]) expect(one.grade(never).value).toMatchObject({ score: 105, passed: false });
  lab.seek(50);
  lab.change((sandbox) => sandbox.execute('for (const o of hen) o.gain(60)'));
  lab.step(200);
  expect(charts.grade(never).value).toMatchObject({ score: 165, passed: true });
});
