import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { listScenarios, loadScenario } from '../../host/node/scenarios.ts';
import { ScenarioWatch } from '../../host/node/watch.ts';
import { USUAL_PORT } from '../../host/opening.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import { packScenario } from '../../scenario/write.ts';
import { startSandbox } from '../open-scenario.ts';
import { parseWhole, SCENARIO_HELP, type StartOptions, withStartOptions } from '../options.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';
import { Interrupt } from '../signals/interrupt.ts';

/** Only a scenario in a file of the user's is followed. A save is a run, which no edit can take the place of. */
async function follow(
  path: string,
  { seed, set }: StartOptions,
  registry: () => Registry,
): Promise<ScenarioWatch | undefined> {
  const watch = new ScenarioWatch(path, async (onRead) => {
    const scenario = await loadScenario(path, { onRead, registry: registry() });
    if (scenario.run) throw new InputError(`${path} is now a save; reload the page to open it`);
    // Starting it also tries its founders and its scripts.
    await Sandbox.create(scenario, { seed, set });
    return packScenario(scenario);
  });
  if (!path.includes(LINK_MARK)) await watch.refresh();
  if (watch.isFollowing && watch.packed) {
    watch.listeners.add(() => process.stderr.write(`${watch.problems ?? 'The scenario has changed.'}\n`));
    return watch;
  }
  watch.close();
  return undefined;
}

export function addServeCommand(program: Command): void {
  withStartOptions(program.command('serve'))
    .description('serve the sandbox page on 127.0.0.1 (the command if none is given)')
    .argument('[scenario]', SCENARIO_HELP)
    .option('--port <N>', `the port (default: ${USUAL_PORT}, or any free one if that is taken)`, parseWhole(0, 65535))
    .action(async (scenario: string | undefined, options: StartOptions & { port?: number }) => {
      const { readPagePlugins } = await import('../../host/node/page-plugins.ts');
      let plugins = await readPagePlugins(options.plugin);
      let watch: ScenarioWatch | undefined;
      const renewPlugins = async (): Promise<typeof plugins> => {
        const before = plugins;
        plugins = await readPagePlugins(options.plugin);
        if (String([...before.files.keys()]) !== String([...plugins.files.keys()])) await watch?.refresh();
        return plugins;
      };
      // The page is handed a save, which carries the scenario, its includes, the seed and the settings in one file.
      // It is made afresh at each visit, so reloading the page shows the files as they now are.
      const opening = async (): Promise<Uint8Array> => {
        const { registry } = await renewPlugins();
        const sandbox = await startSandbox(scenario ?? featuredIn(listScenarios()).id, { ...options, registry });
        process.stderr.write(noticeLines(sandbox));
        return sandbox.save();
      };
      await opening();
      if (scenario !== undefined) watch = await follow(scenario, options, () => plugins.registry);
      // The page hears of a plugin that no longer loads when it asks for its opening.
      const served = { opening, watch, plugins: () => renewPlugins().catch(() => plugins) };
      const { servePage } = await import('../../host/node/server.ts');
      const server: Server = await servePage(options.port ?? USUAL_PORT, served).catch((error: unknown) => {
        if (options.port !== undefined) throw error;
        return servePage(0, served);
      });
      await new Stdout().write(`http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
      process.stderr.write('Ecotone is running at the address above. Open it in a browser; Ctrl-C stops it.\n');
      const stop = (): void => {
        watch?.close();
        server.close();
        server.closeAllConnections();
      };
      const interrupt = new Interrupt();
      interrupt.signal.addEventListener('abort', stop);
      interrupt.listen();
    });
}
