import { readFileSync, truncateSync } from 'node:fs';
import { decode, encode } from '@msgpack/msgpack';
import { InputError, loadScenario, Sandbox, writeScenario } from 'ecotone';
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtIn, bytesOf, problemsOf, scratch } from '../support/worlds.ts';

const YAML = readFileSync('scenarios/jungle.yaml', 'utf8');
const textOf = (bytes) => new TextDecoder().decode(bytes);

async function save() {
  const sandbox = await builtIn('jungle');
  sandbox.step(40);
  return sandbox;
}

test('YAML comes back from a packed file as it was written, comments included', async () => {
  expect(textOf(await writeScenario(await loadScenario('jungle'), 'yaml'))).toBe(YAML);
});

test('converting embeds includes and keeps the comments around them', async () => {
  const scenario = await loadScenario(
    bytesOf('# mine\nformat: 1\ninclude: [{ scenario: jungle, as: west }] # borrowed\n'),
  );
  const text = textOf(await writeScenario(scenario, 'yaml'));
  expect(text).toMatch(/# mine[\s\S]*plantEnergy/);
  expect((await loadScenario(bytesOf(text))).document).toEqual(scenario.document);
});

test.each([
  ['a byte-order mark', bytesOf(`\ufeff${YAML}`)],
  ['Windows line endings', bytesOf(YAML.replaceAll('\n', '\r\n'))],
  ['UTF-16', Buffer.from(`\ufeff${YAML}`, 'utf16le')],
  ['big-endian UTF-16', Buffer.from(`\ufeff${YAML}`, 'utf16le').swap16()],
  ['old Mac line endings', bytesOf(YAML.replaceAll('\n', '\r'))],
  ['a true replacement character', bytesOf(`# \ufffd\n${YAML}`)],
  [
    'quoted numbers and exponents',
    bytesOf(YAML.replace('value: 80,', 'value: "80",').replace('value: 1000,', 'value: 1e3,')),
  ],
])('a file with %s loads the same as a clean one', async (_what, bytes) => {
  expect((await builtIn(bytes)).hash()).toBe((await builtIn('jungle')).hash());
});

test.each([
  ['little', Buffer.from(YAML, 'utf16le')],
  ['big', Buffer.from(YAML, 'utf16le').swap16()],
])('%s-endian UTF-16 with no mark is refused with the cause and the cure', async (_order, bytes) => {
  expect(await problemsOf(bytes)).toEqual([
    expect.stringContaining('UTF-16 with no byte-order mark, save it as UTF-8'),
  ]);
});

test.each([
  ['UTF-8', Buffer.from('format: 1\r\n\r\nname: \xdcbel', 'latin1')],
  ['UTF-16LE', Buffer.from('\ufeffformat: 1\r\rname: \ud800!', 'utf16le')],
  ['UTF-16BE', Buffer.from('\ufeffformat: 1\n\nname: a', 'utf16le').swap16().subarray(0, -1)],
])('bytes that are not valid %s are refused with their line', async (encoding, bytes) => {
  expect(await problemsOf(bytes)).toEqual([expect.stringContaining(`line 3 is not valid ${encoding};`)]);
});

test('JSON may have comments and trailing commas, and the extension does not matter', async () => {
  const path = scratch()('world.YAML', '// mine\n{ "format": 1, /* big */ "species": { "Übel": {}, }, }');
  expect((await builtIn(path)).counts()).toEqual({ Übel: 0 });
});

test('a packed file cut short anywhere is refused as truncated', async () => {
  const bytes = (await save()).save();
  for (let length = 1; length < bytes.length; length += length > bytes.length - 40 ? 1 : 37) {
    expect(await problemsOf(bytes.subarray(0, length))).toEqual([expect.stringContaining('cut short')]);
  }
});

test('a whole packed file that claims to hold more than it does is damaged, and not cut short', async () => {
  const bytes = (await save()).save();
  bytes[0]++;
  expect(await problemsOf(bytes)).toEqual([expect.stringContaining('it is damaged: it is not valid MessagePack')]);
});

test('a packed file with any byte altered is refused', async () => {
  const bytes = (await save()).save();
  const refused = async (at, flip) => {
    const altered = bytes.slice();
    altered[at] ^= flip;
    expect(await problemsOf(altered)).toEqual([expect.stringMatching(/damaged|newer/)]);
  };
  await fc.assert(
    fc.asyncProperty(fc.integer({ min: 1, max: bytes.length - 1 }), fc.integer({ min: 1, max: 255 }), refused),
    { seed: 1, numRuns: 400 },
  );
  expect(await problemsOf(encode({ ...decode(bytes), name: 'Altered' }))).toEqual([
    expect.stringContaining('checksum does not match'),
  ]);
});

test('a file from a newer format is refused as such, whatever else is in it', async () => {
  const newer = [expect.stringContaining('format 3, which is newer than this version')];
  expect(await problemsOf(encode({ format: 3, novelty: true }))).toEqual(newer);
  expect(await problemsOf(bytesOf('format: 3\nnovelty: true'))).toEqual(newer);
});

test('a text save whose state was damaged, or no longer fits its scenario, is refused', async () => {
  const written = JSON.parse(textOf(await writeScenario((await save()).toScenario(), 'json')));
  const withState = (changes) =>
    bytesOf(JSON.stringify({ ...written, run: { ...written.run, state: { ...written.run.state, ...changes } } }));
  await expect(Sandbox.restore(withState({ bytes: written.run.state.bytes.slice(8) }))).rejects.toThrow(
    'saved state is damaged',
  );
  await expect(Sandbox.restore(withState({ size: 2e9 }))).rejects.toThrow('2 GB is over the limit of 1 GB');
  const withRock = bytesOf(JSON.stringify({ ...written, species: { ...written.species, rock: {} } }));
  await expect(Sandbox.restore(withRock)).rejects.toThrow('does not fit its scenario');
});

test('a save is refused if its scenario has no place for some of its state', async () => {
  const sandbox = await Sandbox.create(
    await loadScenario({ format: 1, species: { turf: { edible: {}, regrow: {} } }, populate: [{ species: 'turf' }] }),
  );
  const written = JSON.parse(textOf(await writeScenario(sandbox.toScenario(), 'json')));
  delete written.species.turf.regrow;
  await expect(Sandbox.restore(bytesOf(JSON.stringify(written)))).rejects.toThrow('turf has no regrow.bareFor');
});

test('text up to 5 MB loads, and larger files are refused by their size', async () => {
  const path = scratch();
  const padded = (size) => 'format: 1\n#'.padEnd(size, '-');
  await loadScenario(path('fits.yaml', padded(5_000_000)));
  await expect(loadScenario(path('long.yaml', padded(5_000_001)))).rejects.toThrow('over the limit of 5 MB');
  truncateSync(path('huge.msgpack', Uint8Array.of(0x81)), 1_000_000_001);
  await expect(loadScenario(path('huge.msgpack'))).rejects.toThrow('over the limit of 1 GB');
});

test('includes may go 16 deep but no deeper, and never in a circle', async () => {
  const path = scratch();
  for (let depth = 0; depth <= 17; depth++)
    path(`${depth}.yaml`, `format: 1\ninclude: [${depth ? `${depth - 1}.yaml` : ''}]`);
  await loadScenario(path('16.yaml'));
  expect(await problemsOf(path('17.yaml'))).toEqual([expect.stringContaining('at most 16 deep')]);
  path('b.yaml', 'format: 1\ninclude: [./a.yaml]');
  expect(await problemsOf(path('a.yaml', 'format: 1\ninclude: [b.yaml]'))).toEqual([
    expect.stringContaining('cannot include itself'),
  ]);
});

test('alias bombs, cycles and deep nesting are refused', async () => {
  const levels = Array.from({ length: 12 }, (_, i) => `k${i + 1}: &k${i + 1} [${`*k${i},`.repeat(9)}]`);
  expect(await problemsOf(bytesOf(['k0: &k0 []', ...levels].join('\n')))).toEqual([
    expect.stringContaining('1,000,000 values'),
  ]);
  expect(await problemsOf(bytesOf('a: &a [*a]'))).toEqual([expect.stringContaining('contains itself')]);
  expect(await problemsOf(bytesOf(`{"a":${'['.repeat(50_000)}`))).toEqual([
    expect.stringContaining('nested more than 100 deep'),
  ]);
});

test('a scenario with any one value swapped for rubbish runs or is refused with a message', async () => {
  const { document } = await loadScenario('jungle');
  const paths = (value, path = []) => [
    path,
    ...(typeof value === 'object' ? Object.entries(value).flatMap(([key, inner]) => paths(inner, [...path, key])) : []),
  ];
  const rubbish = fc.oneof(
    fc.jsonValue({ maxDepth: 2 }),
    fc.constantFrom(0, -1, 1e300, '$width', '$nothing', 'plant', 'jungle', [], {}, null, true, false),
  );
  const survives = async (path, value) => {
    const changed = structuredClone(document);
    path.slice(0, -1).reduce((inner, key) => inner[key], changed)[path.at(-1)] = value;
    try {
      const sandbox = await builtIn(changed);
      sandbox.step(3);
      expect((await Sandbox.restore(sandbox.save())).hash()).toBe(sandbox.hash());
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
    }
  };
  await fc.assert(fc.asyncProperty(fc.constantFrom(...paths(document).slice(1)), rubbish, survives), {
    seed: 1,
    numRuns: 1000,
  });
});
