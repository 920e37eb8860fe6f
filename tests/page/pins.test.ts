import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { slides } from '../../src/app/panels/controls/numbers.ts';
import { pinnedNames } from '../../src/app/panels/controls/pins.ts';
import { loadScenario, Sandbox } from '../../src/index.ts';
import { CATALOGUE_FILE } from '../../src/scenario/catalogue.ts';
import { problemsOf } from '../support/worlds.ts';

const catalogue = JSON.parse(
  readFileSync(new URL(`../../public/scenarios/${CATALOGUE_FILE}`, import.meta.url), 'utf8'),
);

test.each(catalogue.map(({ id }) => id))('%s opens with four sliders, or all that it has', async (id) => {
  const { knobs, parameters, species, presentation } = await Sandbox.create(await loadScenario(id));
  const sliders = [...knobs, ...parameters].filter((one) => typeof one.value === 'number' && slides(one) && !one.knob);
  const pinned = pinnedNames({ knobs, parameters, species, view: presentation.view });
  expect(sliders.filter(({ name }) => pinned.includes(name)).length).toBeGreaterThanOrEqual(
    Math.min(4, sliders.length),
  );
});

test('a view that pins a knob which is not there is refused, with the nearest name', async () => {
  const document = { format: 2, knobs: { growth: { value: 1 } }, view: { knobs: ['grwth'] } };
  expect(JSON.stringify(await problemsOf(document))).toMatch(/view.*knobs.*grwth.*growth/);
});
