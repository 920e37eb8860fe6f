/** Named sets of values. One holds every value and not just the changed ones, as applying text makes those the file's. */

import { type Json, sameJson } from '../../../../engine/base/json.ts';
import type { Settings } from '../../../scenario/scenario.ts';
import { type Description, isScriptSetting, type ValueSet } from '../protocol.ts';
import type { Project } from './project.ts';

function withoutScripts(settings: Settings): Settings {
  return Object.fromEntries(Object.entries(settings).filter(([name]) => !isScriptSetting(settings, name)));
}

/** Those on show: the run's, wherever it stands, and those that wait for a restart. */
function shownSettings({ lab: { sandbox }, notes }: Project): Settings {
  const all = Object.entries({ ...sandbox.settings, ...notes.waiting });
  return withoutScripts(Object.fromEntries(all.filter(([, value]) => value !== null)));
}

/** A parameter that follows a knob is left to that knob. */
export function presentValues(project: Project, name: string): ValueSet {
  const { knobs, parameters } = project.lab.sandbox;
  const own = [...knobs, ...parameters].filter(({ knob, value }) => !knob && value !== undefined);
  const values = Object.fromEntries(own.map((control) => [control.name, control.value as Json]));
  // What waits to go back to the file's value has no other yet.
  for (const waiting of Object.keys(project.notes.waiting)) delete values[waiting];
  return { name, values: withoutScripts(values), settings: shownSettings(project) };
}

/** The settings that bring a set about, over a file with these values. */
export function settingsFor({ values, settings }: ValueSet, written: Description['written']): Settings {
  const known = Object.entries(values).filter(([name]) => Object.hasOwn(written, name));
  const wanted = Object.entries({ ...Object.fromEntries(known), ...settings });
  return Object.fromEntries(wanted.filter(([name, value]) => !sameJson(value, written[name])));
}

/** What must be set, or with null taken back, to come to these settings. Nothing, if they are in use. */
export function changesTo(wanted: Settings, project: Project, written: Description['written']): Settings {
  const now = shownSettings(project);
  const differs = (name: string): boolean => !sameJson(wanted[name] ?? written[name], now[name] ?? written[name]);
  if (!Object.keys({ ...now, ...wanted }).some(differs)) return {};
  // All are given, since setting a knob or a trait takes back whatever is set under it.
  return { ...Object.fromEntries(Object.keys(now).map((name) => [name, null])), ...wanted };
}
