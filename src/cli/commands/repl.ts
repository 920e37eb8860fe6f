import { createInterface } from 'node:readline';
import type { Command } from 'commander';
import { Pacer } from '../../host/pacing.ts';
import type { Sandbox } from '../../sandbox/sandbox.ts';
import { Interrupt } from '../interrupt.ts';
import { SCENARIO_HELP, type StartOptions, startSandbox, withStartOptions } from '../options.ts';
import { noticeLines } from '../output/notices.ts';
import { Stdout } from '../output/stdout.ts';

const TICKS_PER_DOT = 1000;

/** Prints a dot after the 1st, 1001st, 2001st... tick. Ctrl-C cuts the run short and returns to the prompt. */
async function fastForward(sandbox: Sandbox, ticks: number, stdout: Stdout): Promise<void> {
  const [start, pacer, interrupt] = [sandbox.tick, new Pacer(), new Interrupt()];
  let nextDot = 1;
  for (let done = 0; done < ticks && !interrupt.requested && !stdout.closed; done = sandbox.tick - start) {
    pacer.run(sandbox, Math.min(ticks, nextDot) - done, 50);
    if (sandbox.tick - start === nextDot) {
      await stdout.write('.');
      nextDot += TICKS_PER_DOT;
    }
    await interrupt.breathe();
  }
  interrupt.release();
  if (ticks > 0) await stdout.write('\n');
}

async function draw(sandbox: Sandbox, stdout: Stdout): Promise<void> {
  await stdout.write(`${sandbox.text()}\n`);
  const counts = Object.entries(sandbox.counts()).map(([name, count]) => `${name} ${count}`);
  const status = [`tick ${sandbox.tick}`, `seed ${sandbox.seed}`, ...counts].join(', ');
  const prompt = process.stdin.isTTY ? 'Enter for one tick, a number for that many, or quit: ' : '';
  process.stderr.write(`${noticeLines(sandbox)}${status}\n${prompt}`);
}

export function addReplCommand(program: Command): void {
  withStartOptions(program.command('repl'))
    .description('draw a world as text, and step it from a prompt')
    .argument('<scenario>', SCENARIO_HELP)
    .action(async (scenario: string, options: StartOptions) => {
      const sandbox = await startSandbox(scenario, options);
      const stdout = new Stdout();
      await draw(sandbox, stdout);
      try {
        // The terminal does its own line editing, which leaves Ctrl-C a signal.
        for await (const line of createInterface({ input: process.stdin, terminal: false })) {
          if (line === 'quit' || stdout.closed) break;
          const number = /^\s*[-+]?\d+/.exec(line);
          if (number) await fastForward(sandbox, Number(number[0]), stdout);
          else sandbox.step();
          await draw(sandbox, stdout);
        }
      } finally {
        process.stdin.destroy();
      }
    });
}
