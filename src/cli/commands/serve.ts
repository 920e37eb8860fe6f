import type { Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import type { Command } from 'commander';
import { listScenarios } from '../../host/node/scenarios.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import { parseWhole, SCENARIO_HELP, type StartOptions, startSandbox, withStartOptions } from '../options.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';

const USUAL_PORT = 4270;

export function addServeCommand(program: Command): void {
  withStartOptions(program.command('serve'))
    .description('serve the sandbox page on 127.0.0.1 (the command if none is given)')
    .argument('[scenario]', SCENARIO_HELP)
    .option('--port <N>', `the port (default: ${USUAL_PORT}, or any free one if that is taken)`, parseWhole(0, 65535))
    .action(async (scenario: string | undefined, options: StartOptions & { port?: number }) => {
      // The page is handed a save, which carries the scenario, its includes, the seed and the settings in one file.
      // It is made afresh at each visit, so reloading the page shows the file as it now is.
      const opening = async (): Promise<Uint8Array> => {
        const sandbox = await startSandbox(scenario ?? featuredIn(listScenarios()).id, options);
        process.stderr.write(noticeLines(sandbox));
        return sandbox.save();
      };
      await opening();
      const { servePage } = await import('../../host/node/server.ts');
      const server: Server = await servePage(options.port ?? USUAL_PORT, opening).catch((error: unknown) => {
        if (options.port !== undefined) throw error;
        return servePage(0, opening);
      });
      await new Stdout().write(`http://127.0.0.1:${(server.address() as AddressInfo).port}/\n`);
      process.stderr.write('Ecotone is running at the address above. Open it in a browser; Ctrl-C stops it.\n');
      const stop = (): void => {
        server.close();
        server.closeAllConnections();
      };
      process.once('SIGINT', stop).once('SIGTERM', stop);
    });
}
