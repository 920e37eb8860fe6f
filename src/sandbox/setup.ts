/** What a user's commands have made of a scenario, worked out without running it. */

import { InputError } from '../../engine/base/errors.ts';
import type { JsonRecord } from '../../engine/base/json.ts';
import { type Blueprint, compile } from '../scenario/compile.ts';
import type { LogEntry } from '../scenario/run-record.ts';
import type { Scenario, Settings } from '../scenario/scenario.ts';
import { lastEdited, mergeSettings } from '../scenario/settings.ts';
import { paintedTerrain } from './commands/terrain-edits.ts';

export interface Setup {
  /** Of the latest version of the scenario, with the worlds that have been added to it. */
  readonly blueprint: Blueprint;
  /** The user's, without those of the scenario's schedule. */
  readonly settings: Settings;
  readonly commands: readonly LogEntry[];
  /** No command is later than this. */
  readonly tick: number;
}

export interface WritingOptions {
  /** Added worlds keep the ticks at which they came, so that the result can be applied to the running world. */
  readonly asRunning?: boolean;
  /** What has been placed joins the founders. */
  readonly withPlaced?: boolean;
  readonly name?: string;
}

function isSound(attempt: () => unknown): boolean {
  try {
    attempt();
    return true;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return false;
  }
}

export function settingsAfter(blueprint: Blueprint, start: Settings, commands: readonly LogEntry[]): Settings {
  return commands.reduce((chosen: Settings, entry) => {
    if ('edit' in entry) return entry.edit.set ?? {};
    return 'set' in entry ? mergeSettings(blueprint, chosen, entry.set) : chosen;
  }, start);
}

/** Those of some settings that a scenario can take. A species' are tried together first, as one may need another. */
export function fittingSettings(scenario: Scenario, wanted: Settings, added: readonly JsonRecord[] = []): Settings {
  const entries = Object.entries(wanted);
  const ownerOf = (name: string): string => name.split('.', 2).join('.');
  const owners = [...new Set(Object.keys(wanted).map(ownerOf))];
  const groups = [entries, ...owners.map((owner) => entries.filter(([name]) => ownerOf(name) === owner))];
  let taken: Settings = {};
  for (const group of [...groups, ...entries.map((entry) => [entry])]) {
    const settings = { ...taken, ...Object.fromEntries(group) };
    const isNew = Object.keys(settings).length > Object.keys(taken).length;
    if (isNew && isSound(() => compile(scenario, { settings, added }))) taken = settings;
  }
  return taken;
}

/** The commands need not be those of any one run, so a setting that the latest version cannot take is left out. */
export function setupAfter(start: { scenario: Scenario; set: Settings }, commands: readonly LogEntry[]): Setup {
  const scenario = lastEdited(start.scenario, commands);
  const added = commands
    .slice(commands.findLastIndex((entry) => 'edit' in entry) + 1)
    .flatMap((entry) => ('add' in entry ? [{ ...entry.add, from: entry.at } as JsonRecord] : []));
  const settings = fittingSettings(scenario, settingsAfter(compile(scenario, { added }), start.set, commands), added);
  const tick = commands.reduce((latest, { at }) => Math.max(latest, at), 0);
  return { blueprint: compile(scenario, { settings, added }), settings, commands, tick };
}

function placements({ blueprint, commands }: Setup): JsonRecord[] {
  return commands.flatMap((entry) =>
    'place' in entry && isSound(() => blueprint.readCommand({ place: entry.place })) ? [entry.place as JsonRecord] : [],
  );
}

/** The scenario with the settings, walls and added worlds written into its text. */
export async function writtenScenario(
  setup: Setup,
  { asRunning = false, withPlaced = false, name }: WritingOptions = {},
): Promise<Scenario & { source: string }> {
  const { blueprint, settings, commands, tick } = setup;
  const { rewritten } = await import('../scenario/rewrite.ts');
  return rewritten(
    { ...blueprint.scenario, run: undefined },
    {
      settings,
      added: blueprint.added.map((entry) => (asRunning ? entry : { ...entry, from: 0 })),
      terrain: paintedTerrain(blueprint, commands, tick),
      populate: withPlaced ? placements(setup) : [],
      name,
    },
  );
}

/** The same with the walls and added worlds alone, so that the settings can still be taken back. */
export async function builtScenario(setup: Setup, options: WritingOptions = {}): Promise<Scenario> {
  const { blueprint, commands } = setup;
  const isAsItWas = blueprint.added.length === 0 && !commands.some((entry) => 'wall' in entry || 'open' in entry);
  return isAsItWas ? { ...blueprint.scenario, run: undefined } : writtenScenario({ ...setup, settings: {} }, options);
}
