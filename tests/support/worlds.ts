import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { loadScenario, Sandbox, ScenarioError } from 'ecotone';
import { expect, onTestFinished } from 'vitest';

export const [UP, RIGHT, DOWN, LEFT] = [0, Math.PI / 2, Math.PI, -Math.PI / 2];

/** A small world from a document, with the format and a 20 x 20 torus filled in. */
export async function tiny(document, options?) {
  return Sandbox.create(await loadScenario({ format: 1, world: { width: 20, height: 20 }, ...document }), options);
}

/** The same in format 2. */
export const sound = (document, options?) => tiny({ format: 2, ...document }, options);

/** The bytes of a file in tests/cases, each of which is written in format 1, in the format asked for. */
export function caseFile(name, format = 2) {
  return bytesOf(readFileSync(`tests/cases/${name}.yaml`, 'utf8').replace(/^format: 1$/m, `format: ${format}`));
}

export const noticesOf = (sandbox) => sandbox.takeNotices().map(({ message }) => message);

export async function builtIn(name, options?) {
  return Sandbox.create(await loadScenario(name), options);
}

export function named(sandbox, name) {
  return sandbox.agents().find((agent) => agent.name === name);
}

export const bytesOf = (text) => new TextEncoder().encode(text);

/** The lines of the error that loading gives. */
export async function problemsOf(source) {
  const error = await loadScenario(
    typeof source === 'object' && !ArrayBuffer.isView(source) ? { format: 1, ...source } : source,
  ).then(
    () => undefined,
    (thrown) => thrown,
  );
  expect(error).toBeInstanceOf(ScenarioError);
  return error.message.split('\n');
}

/** A folder that is removed after the test. Calling the result gives a path in it, and writes the file if asked. */
export function scratch() {
  const folder = mkdtempSync(join(tmpdir(), 'ecotone-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return (name = '', content?) => {
    if (content !== undefined) writeFileSync(join(folder, name), content);
    return join(folder, name);
  };
}

/** Checks the books against a sum over the entities, which shares no code with them. */
export function expectBalanced(sandbox) {
  const { entered, left, transfers } = sandbox.ledger();
  const worths = new Map(sandbox.species.map(({ name, worth }) => [name, worth]));
  const held = sandbox.agents().reduce((sum, { energy, species }) => sum + energy * worths.get(species), 0);
  const throughput = entered + left + transfers.reduce((sum, { amount }) => sum + Math.abs(amount), 0);
  expect(Math.abs(entered - left - held)).toBeLessThanOrEqual(1e-9 * throughput);
}
