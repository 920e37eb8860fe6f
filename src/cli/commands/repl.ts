import type { Command } from 'commander';
import { LimitError } from '../../../engine/base/errors.ts';
import { Ending } from '../../experiment/ending.ts';
import { Watchdog } from '../../host/node/watchdog.ts';
import { Pacer } from '../../host/pacing.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { isRunFault } from '../../sandbox/stops.ts';
import { printable } from '../../scenario/problems.ts';
import { startSandbox } from '../open-scenario.ts';
import { SCENARIO_HELP, type StartOptions, withScriptOptions, withStartOptions } from '../options.ts';
import { noticeLines, stopLine } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';
import { Interrupt } from '../signals/interrupt.ts';

const TICKS_PER_DOT = 1000;

/** Prints a dot after the 1st, 1001st, 2001st... tick. Ctrl-C or a rule's `stop()` returns to the prompt. */
async function fastForward(sandbox: Sandbox, watchdog: Watchdog, ticks: number, stdout: Stdout): Promise<void> {
  const [start, pacer, ending] = [sandbox.tick, new Pacer(), new Ending(sandbox)];
  const interrupt = new Interrupt(['SIGINT']);
  interrupt.listenDuringTicks();
  const isCutShort = (): boolean => interrupt.requested || stdout.closed || ending.reason !== undefined;
  let nextDot = 1;
  try {
    for (let done = 0; done < ticks && !isCutShort(); done = sandbox.tick - start) {
      await watchdog.guard(() => pacer.run(sandbox, Math.min(ticks, nextDot) - done, 50, ending.check));
      if (sandbox.tick - start === nextDot) {
        await stdout.write('.');
        nextDot += TICKS_PER_DOT;
      }
      await interrupt.waitFor();
    }
  } finally {
    await interrupt.release();
    if (ticks > 0) await stdout.write('\n');
  }
}

/** A script's or a rule's failure leads back to the prompt. */
function report(sandbox: Sandbox, error: unknown): void {
  if (!isRunFault(error) || error instanceof LimitError) throw error;
  process.stderr.write(`${noticeLines(sandbox)}${error.message}\n`);
  process.exitCode = 1;
}

async function draw(sandbox: Sandbox, stdout: Stdout): Promise<void> {
  await stdout.write(`${sandbox.text()}\n`);
  const counts = Object.entries(sandbox.counts()).map(([name, count]) => `${name} ${count}`);
  const status = [`tick ${sandbox.tick}`, `seed ${sandbox.seed}`, ...counts].join(', ');
  const prompt = process.stdin.isTTY ? 'Enter for one tick, a number for that many, or quit: ' : '';
  const key = sandbox.textKey().map((line) => `${printable(line)}\n`);
  process.stderr.write(`${key.join('')}${noticeLines(sandbox)}${status}\n${prompt}`);
}

export function addReplCommand(program: Command): void {
  withScriptOptions(withStartOptions(program.command('repl')))
    .description('draw a world as text, and step it from a prompt')
    .argument('<scenario>', SCENARIO_HELP)
    .action(async (scenario: string, options: StartOptions) => {
      const sandbox = await startSandbox(scenario, options);
      const [stdout, watchdog] = [new Stdout(), new Watchdog(sandbox)];
      await draw(sandbox, stdout);
      try {
        // The terminal does its own line editing, which leaves Ctrl-C a signal.
        const { createInterface } = await import('node:readline');
        for await (const line of createInterface({ input: process.stdin, terminal: false })) {
          if (line === 'quit' || stdout.closed) break;
          const number = /^\s*[-+]?\d+/.exec(line);
          const before = sandbox.tick;
          const stepping = number ? fastForward(sandbox, watchdog, Number(number[0]), stdout) : watchdog.step(1);
          await stepping.catch((error: unknown) => report(sandbox, error));
          const { tick, stopped } = sandbox;
          if (stopped && tick > before) process.stderr.write(stopLine(tick, stopped.reason));
          await draw(sandbox, stdout);
        }
      } finally {
        process.stdin.destroy();
      }
    });
}
