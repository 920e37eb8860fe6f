import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { listScenarios, loadScenario } from '../../host/node/scenarios.ts';
import { ScenarioWatch } from '../../host/node/watch.ts';
import { USUAL_PORT } from '../../host/opening.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import { packScenario } from '../../scenario/write.ts';
import { parseWhole, SCENARIO_HELP, type StartOptions, startSandbox, withStartOptions } from '../options.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';
import { Interrupt } from '../signals/interrupt.ts';

/** Only a scenario in a file of the user's is followed. A save is a run, which no edit can take the place of. */
async function follow(path: string, { seed, set }: StartOptions): Promise<ScenarioWatch | undefined> {
  const watch = new ScenarioWatch(path, async (onRead) => {
    const scenario = await loadScenario(path, { onRead });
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
      if (options.plugin) throw new InputError('the page cannot load plugins; they are for the other commands');
      // The page is handed a save, which carries the scenario, its includes, the seed and the settings in one file.
      // It is made afresh at each visit, so reloading the page shows the file as it now is.
      const opening = async (): Promise<Uint8Array> => {
        const sandbox = await startSandbox(scenario ?? featuredIn(listScenarios()).id, options);
        process.stderr.write(noticeLines(sandbox));
        return sandbox.save();
      };
      await opening();
      const watch = scenario === undefined ? undefined : await follow(scenario, options);
      const { servePage } = await import('../../host/node/server.ts');
      const server: Server = await servePage(options.port ?? USUAL_PORT, opening, watch).catch((error: unknown) => {
        if (options.port !== undefined) throw error;
        return servePage(0, opening, watch);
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
