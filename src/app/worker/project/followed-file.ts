/** Taking a new version of the file that `ecotone serve` watches into a project. */

import { canonicalJson } from '../../../../engine/base/json.ts';
import { WATCHED_FILE } from '../../../host/opening.ts';
import { builtScenario } from '../../../sandbox/setup.ts';
import { checksumOf } from '../../../scenario/formats/packed.ts';
import type { Scenario } from '../../../scenario/scenario.ts';
import { readSource, readText } from '../sources.ts';
import type { FollowedFile, Project } from './project.ts';

export async function readFollowed(
  page: string,
  file: string,
): Promise<{ scenario: Scenario; followed: FollowedFile }> {
  const scenario = await readSource(page, { served: `${WATCHED_FILE}?file=${file}` });
  const { source, document } = scenario;
  return {
    scenario,
    followed: { file, source, checksum: checksumOf(new TextEncoder().encode(canonicalJson([source, document]))) },
  };
}

/** The file's new version, with what has been changed in the page since its last. Where both have changed a field,
 * the file's stands. */
export async function withPageChanges(page: string, project: Project, file: Scenario): Promise<Scenario> {
  const [ours, before] = [await builtScenario(project.setup, { asRunning: true }), project.notes.followed?.source];
  if (file.source === undefined || before === undefined || ours.source === undefined) return file;
  const { mergedText } = await import('../../../scenario/formats/merge.ts');
  const { text = file.source } = mergedText(file.source, before, ours.source) ?? {};
  return text === file.source ? file : readText(page, text, [file, ours]);
}
