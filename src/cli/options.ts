/** The arguments that several commands share. */
import { type Command, InvalidArgumentError } from 'commander';
import { InputError } from '../../engine/errors.ts';
import type { Json } from '../../engine/json.ts';
import { type Param, wholeNumber } from '../../engine/params.ts';
import { loadScenario } from '../host/node/scenarios.ts';
import { Sandbox } from '../sandbox/sandbox.ts';
import { checkValue } from '../scenario/check-value.ts';
import { show } from '../scenario/problems.ts';
import type { Settings } from '../scenario/scenario.ts';
import { SEED } from '../scenario/sections/commands.ts';
import { type FileForm, formOfName } from '../scenario/write.ts';

export const SCENARIO_HELP = "a built-in's name, or the path of a scenario or a save";

export function parseWith<T>(param: Param<T>): (text: string) => T {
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

export interface StartOptions {
  readonly seed?: number;
  readonly set?: Settings;
}

export function withStartOptions(command: Command): Command {
  return command
    .option('--seed <N>', 'the seed (default: 1); with a save, a logged reseeding', parseWith(SEED))
    .option(
      '--set <name=value>',
      'set a knob, or a path such as species.animal.walk.cost; may be repeated',
      addSetting,
    );
}

export async function startSandbox(scenario: string, { seed, set }: StartOptions): Promise<Sandbox> {
  return Sandbox.create(await loadScenario(scenario), { seed, set });
}

export function requireForm(path: string): FileForm {
  const form = formOfName(path);
  if (!form)
    throw new InputError(`cannot tell which form to write ${show(path)} in: end it in .msgpack, .yaml or .json`);
  return form;
}
