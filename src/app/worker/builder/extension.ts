/** The project's scenario with lines added to its text. */

import { fittingSettings, writtenScenario } from '../../../sandbox/setup.ts';
import { type Blueprint, compile } from '../../../scenario/compile.ts';
import { type Additions, appended } from '../../../scenario/formats/append.ts';
import type { Project } from '../project/project.ts';
import { readText } from '../sources.ts';

/** The latest text, with walls and added worlds written in. The settings on show stay apart, so they can still be reset. */
export async function presentBlueprint(project: Project): Promise<Blueprint> {
  const options = { asRunning: true, name: project.notes.name };
  const scenario = await writtenScenario({ ...project.setup, settings: {} }, options);
  return compile(scenario, { settings: fittingSettings(scenario, project.lab.sandbox.chosen) });
}

export async function extended(page: string, { scenario, settings }: Blueprint, lines: Additions): Promise<Blueprint> {
  return compile(await readText(page, appended(scenario.source as string, lines), [scenario]), { settings });
}
