/** What scenarios/linked should hold. Versions are added, and never changed or taken out. */

import VERSIONS from '../scenarios/linked/versions.json' with { type: 'json' };
import { listScenarios, loadScenario } from '../src/host/node/scenarios.ts';
import { compile } from '../src/scenario/compile.ts';
import { CARRYING, fromLinkText, toLinkText } from '../src/scenario/formats/link-text.ts';
import { digestWithDefaults } from '../src/scenario/linked-built-ins.ts';
import { withDefaults } from '../src/scenario/write.ts';

type Texts = Record<string, string>;

/** `current` has each built-in's name for links, by the digest that it has today. That moves when a trait gains a
 * parameter, which is no reason for another version. */
export async function linkedBuiltIns(): Promise<{ versions: Texts; current: Texts }> {
  const [versions, current]: Texts[] = [{ ...VERSIONS }, {}];
  for (const { id } of listScenarios()) {
    const scenario = await loadScenario(id);
    const digest = digestWithDefaults(scenario);
    for (const name of Object.keys(versions).filter((one) => one.startsWith(`${id}@`)))
      if (digestWithDefaults(await loadScenario(fromLinkText(versions[name]))) === digest) current[digest] = name;
    current[digest] ??= `${id}@${digest}`;
    const { document } = withDefaults(compile(scenario));
    versions[current[digest]] ??= toLinkText({ ...document, source: scenario.source }, CARRYING).text;
  }
  return { versions, current };
}
