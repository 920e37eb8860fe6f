/** Readying a scenario, a save or a link for a site. */
import { parse } from 'node:path';
import { messageOf } from '../../../engine/base/errors.ts';
import type { PublishedWorld } from '../../host/site/publication.ts';
import { picture } from '../../sandbox/render/png.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import { printable } from '../../scenario/problems.ts';
import { packScenario } from '../../scenario/write.ts';
import { openScenario } from '../open-scenario.ts';
import type { StartOptions } from '../options.ts';
import { noticeLines } from '../output/notices.ts';

const PICTURE_PIXELS = 480;
/** A large world is pictured early, and not after a time, so that publishing it again gives the same files. */
const MOST_ENTITY_TICKS = 3_000_000;
const TILES_AN_ENTITY = 20;

function workOfTick(sandbox: Sandbox): number {
  const { columns, rows } = sandbox.tiles;
  return Object.values(sandbox.counts()).reduce((sum, count) => sum + count, (columns * rows) / TILES_AN_ENTITY);
}

function runForPicture(sandbox: Sandbox, source: string): void {
  const { pictureAt } = sandbox.presentation.view;
  try {
    for (let work = 0; sandbox.tick < pictureAt && work < MOST_ENTITY_TICKS; work += workOfTick(sandbox))
      sandbox.step(1);
  } catch (error) {
    process.stderr.write(`Warning: ${source} fails as it runs: ${printable(messageOf(error))}\n`);
  }
}

export async function publishedWorld(source: string, options: StartOptions): Promise<PublishedWorld> {
  const { seed, set } = options;
  const scenario = await openScenario(source, options);
  const sandbox = await Sandbox.create(scenario, { seed, set });
  process.stderr.write(noticeLines(sandbox));
  const { name, about, view } = sandbox.presentation;
  const start = scenario.run ? { bytes: sandbox.save() } : { bytes: packScenario(scenario), seed, set };
  if (!scenario.run) runForPicture(sandbox, source);
  return {
    name,
    about,
    tries: view.tries,
    ...start,
    stem: source.includes(LINK_MARK) ? undefined : parse(source).name,
    picture: picture(sandbox, PICTURE_PIXELS, { hidden: view.hide, colourBy: view.colourBy }),
  };
}
