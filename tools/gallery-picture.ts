import { createHash } from 'node:crypto';
import { existsSync } from 'node:fs';
import { copyFile, mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { writeWhole } from '../src/host/node/files.ts';
import { picture } from '../src/sandbox/render/png.ts';
import { Sandbox } from '../src/sandbox/sandbox.ts';
import type { Scenario } from '../src/scenario/scenario.ts';

const PIXELS = 480;

/** Running a world takes a while, so a picture is taken again only when its scenario has changed. */
export async function renewPicture(scenario: Scenario, path: string, cache: string): Promise<void> {
  const cached = join(cache, `${createHash('sha256').update(JSON.stringify(scenario.document)).digest('hex')}.png`);
  if (!existsSync(cached)) {
    const sandbox = await Sandbox.create(scenario);
    sandbox.step(sandbox.presentation.view.pictureAt);
    await mkdir(cache, { recursive: true });
    await writeWhole(cached, picture(sandbox, PIXELS));
  }
  await copyFile(cached, path);
}
