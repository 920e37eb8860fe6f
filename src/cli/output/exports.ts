/** The files that a run can leave besides its save. Each says which seed and tick it is of. */
import { encode } from 'fast-png';
import { rasterise } from '../../sandbox/picture/raster.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { csvLine } from './csv.ts';

const PICTURE_PIXELS = 1400;

/** A line an entity. Fields that are lists or mappings, such as a genome, are written as JSON. */
export function* agentLines(sandbox: Sandbox): Generator<string> {
  const agents = sandbox.agents();
  const fields = new Set(['uid', 'species', 'x', 'y', 'heading', 'energy', 'age']);
  for (const agent of agents) for (const field of Object.keys(agent)) fields.add(field);
  const names = [...fields];
  yield csvLine([...names, 'seed', 'tick']);
  for (let start = 0; start < agents.length; start += 1000) {
    const batch = agents.slice(start, start + 1000);
    yield batch.map((agent) => csvLine([...names.map((name) => agent[name]), sandbox.seed, sandbox.tick])).join('');
  }
}

export function picture(sandbox: Sandbox): Uint8Array {
  const { width, height, tiles } = sandbox.frame({ view: { x: 0, y: 0, width: 0, height: 0 } });
  let scale = PICTURE_PIXELS / Math.max(width, height);
  // A whole number of pixels to a tile keeps the tiles even.
  if (tiles && scale * tiles.size >= 2) scale = Math.floor(scale * tiles.size) / tiles.size;
  const raster = rasterise(sandbox.frame({ scale }), scale);
  const text = { Software: 'Ecotone', Comment: `seed ${sandbox.seed}, tick ${sandbox.tick}, hash ${sandbox.hash()}` };
  return encode({ ...raster, channels: 3, text });
}
