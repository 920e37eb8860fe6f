/** The arguments that several commands share. */

import { type Command, InvalidArgumentError, Option } from 'commander';
import { InputError } from '../../engine/base/errors.ts';
import type { Json } from '../../engine/base/json.ts';
import { type Param, wholeNumber } from '../../engine/define/params.ts';
import type { Registry } from '../../engine/define/registry.ts';
import { MOST_THREADS } from '../../engine/kernels/job-board.ts';
import { USUAL_SCRIPT_TIMEOUT } from '../host/node/watchdog.ts';
import { checkValue } from '../scenario/check-value.ts';
import { show } from '../scenario/problems.ts';
import type { Settings } from '../scenario/scenario.ts';
import { SEED } from '../scenario/sections/commands.ts';
import { type FileForm, formOfName } from '../scenario/write.ts';

export const SCENARIO_HELP = "a built-in's name, the path of a scenario or a save, or a share link";
export const STOP_HELP =
  "end a run once this holds: an expression, 'animal.count<10', extinct or extinct:wolf; may be repeated";

function parseWith<T>(param: Param<T>): (text: string) => T {
  return (text) => {
    const checked = checkValue(param, text);
    if ('complaint' in checked) throw new InvalidArgumentError(`It ${checked.complaint}`);
    return checked.value;
  };
}

export function parseWhole(min: number, max?: number): (text: string) => number {
  return parseWith(wholeNumber({ min, max, about: '' }));
}

const MILLISECONDS: Readonly<Record<string, number>> = { ms: 1, s: 1000, m: 60_000, h: 3_600_000 };

export function parseDuration(text: string): number {
  const [, amount, unit = 'ms'] = /^(\d+(?:\.\d+)?) ?(ms|s|m|h)?$/.exec(text) ?? [];
  if (!amount) throw new InvalidArgumentError('Write it as milliseconds, or as 30s, 5m or 2h.');
  return Number(amount) * MILLISECONDS[unit];
}

/** Values stay text, which each parameter reads in its own way; only a JSON list or mapping is parsed here. */
function addSetting(text: string, earlier: Settings = {}): Settings {
  const [, name, value] = /^([^=]+)=(.*)$/s.exec(text) ?? [];
  if (!name) throw new InvalidArgumentError('Write it as name=value.');
  let parsed: Json = value;
  try {
    if (/^[[{]/.test(value)) parsed = JSON.parse(value);
  } catch {
    parsed = value.replace(/^\[|\]$/g, '');
  }
  return { ...earlier, [name.trim()]: parsed };
}

export const collect = (text: string, earlier: readonly string[] = []): string[] => [...earlier, text];

export interface PluginOptions {
  /** Paths, for `loadPlugins`. */
  readonly plugin?: readonly string[];
  /** What those have been made into, if they are loaded already. */
  readonly registry?: Registry;
  /** In milliseconds. */
  readonly scriptTimeout?: number;
  /** Is told of each scenario and script that is read from a file. */
  onRead?(path: string): void;
}

export function withPluginOption(command: Command): Command {
  return command.option('--plugin <file.js>', 'load more traits and systems; may be repeated', collect);
}

function parseTimeout(text: string): number {
  const milliseconds = parseDuration(text);
  if (milliseconds < 1) throw new InvalidArgumentError('It must be 1 ms or more.');
  return milliseconds;
}

export function withTimeoutOption(command: Command): Command {
  const help = `stop a script that holds up one tick for this long (default: ${USUAL_SCRIPT_TIMEOUT / 1000}s)`;
  return command.option('--script-timeout <time>', help, parseTimeout);
}

export function threadsOption(help: string): Option {
  return new Option('--threads <N>', help).argParser(parseWhole(1, MOST_THREADS));
}

export function withRoundingOption(command: Command): Command {
  return command.option('--allow-rounded', 'take rows whose numbers another program has rounded, with a warning');
}

export function withScriptOptions(command: Command): Command {
  const help = "make a script the mind of a species, or of a lesson's own; may be repeated";
  return withTimeoutOption(command).option('--script <[species=]file.js>', help, collect);
}

/** `each` ends the help of each file, to say whose it is. */
export function withRecordOptions(command: Command, each = ''): Command {
  return command
    .option('--agents <FILE.csv>', `write every entity at the end${each}`)
    .option('--agents-every <N>', 'also put them in the --agents file at the start and every N ticks', parseWhole(1))
    .option('--lives <FILE.csv>', `write a row for every creature that ever lived${each}`)
    .option('--newick <FILE>', `write the family tree of the living and the latest dead${each}`)
    .option('--newick-species <name>', 'put only this species in the tree; may be repeated', collect);
}

export interface StartOptions extends PluginOptions {
  readonly script?: readonly string[];
  readonly seed?: number;
  readonly set?: Settings;
}

export function withStartOptions(command: Command): Command {
  return withPluginOption(command)
    .option('--seed <N>', 'the seed (default: 1); with a save, a logged reseeding', parseWith(SEED))
    .option(
      '--set <name=value>',
      'set a knob, or a path such as species.animal.walk.cost; may be repeated',
      addSetting,
    );
}

export function requireForm(path: string): FileForm {
  const form = formOfName(path);
  if (!form)
    throw new InputError(`cannot tell which form to write ${show(path)} in: end it in .msgpack, .yaml or .json`);
  return form;
}
