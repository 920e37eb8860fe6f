/** From a command's arguments to a scenario or a run. */

import { InputError } from '../../engine/base/errors.ts';
import { readScriptFile } from '../host/node/files.ts';
import { loadPlugins } from '../host/node/plugins.ts';
import { loadScenario } from '../host/node/scenarios.ts';
import { guardScripts } from '../host/node/watchdog.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { LINK_MARK } from '../scenario/link-mark.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { replayLink } from './link.ts';
import type { PluginOptions, StartOptions } from './options.ts';

/** A link comes back as a save of the run that it leads to. */
export async function openScenario(
  source: string,
  { plugin, registry: loaded, scriptTimeout, onRead }: PluginOptions = {},
): Promise<Scenario> {
  const registry = loaded ?? (await loadPlugins(plugin));
  guardScripts(scriptTimeout);
  return source.includes(LINK_MARK) ? replayLink(source, registry) : loadScenario(source, { registry, onRead });
}

export async function startSandbox(scenario: string, options: StartOptions): Promise<Sandbox> {
  const { seed, set, script = [] } = options;
  const sandbox = await Sandbox.create(await openScenario(scenario, options), { seed, set });
  for (const text of script) {
    const [, species = sandbox.lesson?.species, name = text] = /^([^=.]+)=(.*)$/s.exec(text) ?? [];
    if (species === undefined) throw new InputError(`say whose script it is, as in --script animal=${name}`);
    options.onRead?.(name);
    await sandbox.giveScript(species, { name, source: await readScriptFile(name) });
  }
  return sandbox;
}
