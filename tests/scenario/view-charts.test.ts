import { Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { problemsOf, sound } from '../support/worlds.ts';

const withCharts = (charts) => ({
  format: 2,
  species: { ant: {}, hare: { genes: { speed: 1, size: 2 } } },
  measures: { expected: 'tick' },
  view: { charts },
});

test('charts open their panels and find the species that has their quantities, in a save too', async () => {
  const charts = [{ measures: ['hare.count'], theory: ['expected'] }, { scatter: ['age', 'size'] }, { tree: 'speed' }];
  const sandbox = await sound(withCharts(charts));
  for (const { presentation } of [sandbox, await Sandbox.restore(sandbox.save())]) {
    expect(presentation.view.panels).toEqual(['charts', 'tree']);
    expect(presentation.view.charts?.map(({ species }) => species)).toEqual([undefined, 'hare', 'hare']);
  }
});

test.each([
  [{ measures: ['hare.cont'] }, /no measure called "hare.cont".*hare.count/],
  [{ measures: ['hare.count'], theory: ['expectd'] }, /no measure called "expectd"/],
  [{ heatmap: 'speed', species: 'ant' }, /no quantity called "speed"/],
  [{ deaths: 'hair' }, /no species called "hair"/],
  [{ scatter: ['speed'] }, /two quantities/],
  [{ heatmap: 'speed', muller: 'speed' }, /exactly one of/],
  [{ heatmap: 'speed', theory: ['expected'] }, /takes only title, heatmap, species/],
  [{ measures: ['expected'], range: [1, 1] }, /low end/],
  ['speed', /expected a chart/],
])('the chart %j is refused with the reason', async (chart, reason) => {
  expect(JSON.stringify(await problemsOf(withCharts([chart]))).replaceAll('\\"', '"')).toMatch(reason);
});
