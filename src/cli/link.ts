import type { Registry } from '../../engine/define/registry.ts';
import { Watchdog } from '../host/node/watchdog.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { isStop } from '../sandbox/stops.ts';
import { readLink } from '../scenario/link.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { givesScript } from '../scenario/script-fields.ts';

/** The run that was shared met the same stop, and went on. */
function ignoreStop(error: unknown): void {
  if (!isStop(error)) throw error;
}

/** Runs a share link to its tick, and gives the run as a save. */
export async function replayLink(link: string, registry: Registry): Promise<Scenario> {
  const { scenario, seed, set, log, tick, hash } = await readLink(link, registry);
  const sandbox = await Sandbox.create(scenario, { seed, set });
  if (givesScript(log)) await sandbox.enableScripts();
  const watchdog = new Watchdog(sandbox);
  const reach = async (end: number): Promise<void> => {
    while (sandbox.tick < end) await watchdog.step(end - sandbox.tick, { quiet: true }).catch(ignoreStop);
  };
  for (const { at, ...command } of log) {
    await reach(at);
    try {
      sandbox.apply(command);
    } catch (error) {
      ignoreStop(error);
    }
  }
  await reach(tick);
  if (sandbox.hash() !== hash)
    process.stderr.write(
      `Warning: at tick ${tick} this run's hash differs from the link's, which may be from another version of Ecotone.\n`,
    );
  return sandbox.toScenario();
}
