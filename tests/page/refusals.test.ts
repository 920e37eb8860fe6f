import { loadScenario, Sandbox } from 'ecotone';
import { expect, test } from 'vitest';
import { plainRefusal } from '../../src/app/worker/refusals.ts';
import { builtIn, bytesOf, noticesOf, problemsOf } from '../support/worlds.ts';

function refusalOf(sandbox, command) {
  try {
    sandbox.apply(command);
  } catch (error) {
    return plainRefusal(error, command).message;
  }
  return undefined;
}

test('a refused control names no file and no $knob, unless the user wrote one', async () => {
  const guest = { knobs: { cost: 1 }, species: { hen: { energy: { upkeep: '$cost' } } } };
  const sandbox = await builtIn(bytesOf(`format: 2\ninclude: [{ scenario: ${JSON.stringify(guest)} }]`));
  expect(refusalOf(sandbox, { set: { cost: -1 } })).toMatch(
    /^Nothing has changed\. hen energy upkeep: expected [^$]* \(from cost\)[^$]*$/,
  );
  expect(refusalOf(sandbox, { set: { 'species.hen.energy.upkeep': '$cost * 2' } })).toContain('"= $cost * 2"');
});

const withChart = (format, chart) => bytesOf(`format: ${format}\ninclude: [jungle]\nview:\n  chart: ${chart}\n`);

test('a view.chart that is no measure is refused at its line, and in format 1 is warned of there', async () => {
  const complaint = expect.stringMatching(/:4:3: view\.chart: there is no measure called "bogus"/);
  expect(await problemsOf(withChart(2, 'bogus'))).toEqual([complaint]);
  expect(noticesOf(await builtIn(withChart(1, 'bogus')))).toEqual([complaint]);
});

test.each(['jungle', 'cells', 'ants', 'wolves', 'ecotone'])('any measure of %s may be its view.chart', async (name) => {
  const [{ document }, sandbox] = [await loadScenario(name), await builtIn(name)];
  const measures = Object.keys(sandbox.measure()).flatMap((measure) => measure.split('.').slice(1));
  for (const chart of new Set(measures))
    await loadScenario({ ...document, conventions: { knownChart: true }, view: { chart } });
  expect(measures.length).toBeGreaterThan(8);
});

test('a setting that takes the measure away is not refused', async () => {
  const species = { hen: { energy: {}, walk: {}, turnGenes: {} } };
  const sandbox = await Sandbox.create(await loadScenario({ format: 2, species, view: { chart: 'straightnessGap' } }));
  sandbox.setTrait('hen', 'turnGenes', false);
  expect(noticesOf(sandbox)).toContainEqual(expect.stringContaining('no measure called "straightnessGap"'));
});
