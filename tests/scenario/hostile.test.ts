/** Files and links from strangers: each loads, or is refused with a message. */
import { readFileSync, truncateSync } from 'node:fs';
import { decode, encode } from '@msgpack/msgpack';
import CRC32 from 'crc-32';
import { defaultRegistry, InputError, loadScenario, readLink, Sandbox, ScriptError } from 'ecotone';
import fc from 'fast-check';
import { deflateSync, inflateSync } from 'fflate';
import { expect, test } from 'vitest';
import { mind } from '../support/scripts.ts';
import { builtIn, scratch } from '../support/worlds.ts';

const TEXT = readFileSync('scenarios/library/template.yaml');
const sandbox = await builtIn(TEXT);
sandbox.step(5);
await sandbox.giveScript('rabbit', { source: mind('return { rotation: Math.random(), memory: { a: [1] } };') });
sandbox.step(2);
const [SAVE, LINK] = [sandbox.save(), sandbox.link()];

const edits = fc.array(fc.tuple(fc.nat(), fc.constantFrom(0, 1, 1, 1, 9), fc.uint8Array({ maxLength: 1 })), {
  minLength: 1,
  maxLength: 3,
});

function mutated(original, changes) {
  const bytes = [...original];
  for (const [at, removed, added] of changes) bytes.splice(at % bytes.length, removed, ...added);
  return Uint8Array.from(bytes);
}

/** With a true checksum, so that the damage gets past it. */
function resealed(bytes) {
  new DataView(bytes.buffer, bytes.byteOffset).setInt32(bytes.length - 4, CRC32.buf(bytes.subarray(0, -4)));
  return bytes;
}

function linkOf(packed, size = packed.length) {
  const head = Buffer.alloc(4);
  head.writeUInt32BE(size);
  return `#run=${Buffer.concat([head, deflateSync(packed)]).toString('base64url')}`;
}

function saveWith(state) {
  const save = decode(SAVE);
  return resealed(encode({ ...save, run: { ...save.run, state } }));
}

const stateOf = (plain) => ({ size: plain.length, checksum: CRC32.buf(plain) >>> 0, bytes: deflateSync(plain) });
const openLink = async (link) => (await readLink(link, defaultRegistry)).scenario;
const [STATE, LINKED] = [decode(SAVE).run.state.bytes, Buffer.from(LINK.slice(5), 'base64url').subarray(4)].map(
  (bytes) => inflateSync(bytes),
);

test.each([
  ['YAML', (changes) => loadScenario(mutated(TEXT, changes))],
  ['a save', (changes) => loadScenario(resealed(mutated(SAVE, changes)))],
  ["a save's state", (changes) => loadScenario(saveWith(stateOf(mutated(STATE, changes))))],
  ["a link's content", (changes) => openLink(linkOf(resealed(mutated(LINKED, changes))))],
  ["a link's text", (changes) => openLink(Buffer.from(mutated(Buffer.from(LINK), changes)).toString())],
])('%s with bytes changed runs, or is refused with a message', async (_what, open) => {
  (await Sandbox.create(await open([]))).step();
  let refused = 0;
  const property = fc.asyncProperty(edits, async (changes) => {
    try {
      const opened = await Sandbox.create(await open(changes));
      opened.step(2);
      opened.save();
    } catch (error) {
      if (!(error instanceof InputError || error instanceof ScriptError)) throw error;
      expect(error.message).toMatch(/\w+ \w+/);
      refused++;
    }
  });
  await fc.assert(property, { seed: 7, numRuns: 100 });
  expect(refused).toBeGreaterThan(10);
});

test('a link or a save that inflates past what it declares, or declares too much, is refused', async () => {
  const zeros = new Uint8Array(6_000_000);
  await expect(openLink(linkOf(zeros))).rejects.toThrow('over the limit of 5 MB');
  await expect(openLink(linkOf(zeros, 1000))).rejects.toThrow('The link cannot be read');
  await expect(openLink(`#run=${'A'.repeat(32_001)}`)).rejects.toThrow('over the limit of 32,000 characters');
  const bomb = stateOf(zeros);
  await expect(Sandbox.restore(saveWith({ ...bomb, size: 1000 }))).rejects.toThrow('its saved state is damaged');
  await expect(Sandbox.restore(saveWith({ ...bomb, size: 1e9 + 1 }))).rejects.toThrow('over the limit of 1 GB');
});

test('a save over 1 GB is refused by its size, and one that claims too many entities by its count', async () => {
  const file = scratch()('huge.msgpack', SAVE);
  truncateSync(file, 1e9 + 1);
  await expect(loadScenario(file)).rejects.toThrow('over the limit of 1 GB');
  const state = decode(STATE);
  state.species.rabbit.size = 2_000_001;
  await expect(Sandbox.restore(saveWith(stateOf(encode(state))))).rejects.toThrow('limit of 2,000,000 entities');
});

test('tiles, founders and scripts load up to their limits and no further', async () => {
  const atSize = (more) => [
    { world: { width: 4096 + more }, species: { bug: { energy: {}, wander: {}, walk: {} } } },
    { species: { bug: {} }, populate: [{ species: 'bug', count: 2_000_000 + more }] },
    { species: { bug: { script: { source: mind('').padEnd(256_000 + more) } } } },
  ];
  for (const document of atSize(0)) await loadScenario({ format: 1, ...document });
  for (const [i, document] of atSize(1).entries())
    await expect(loadScenario({ format: 1, ...document })).rejects.toThrow(['4096 x 4096', '2,000,000', '256 kB'][i]);
});
