/** What tells one experiment from any other. */
import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import { canonicalJson } from '../../engine/base/json.ts';
import { version } from '../../package.json';
import { causeMeasured } from '../sandbox/queries/measures.ts';
import type { Scenario } from '../scenario/scenario.ts';
import { packScenario } from '../scenario/write.ts';
import { asReleased } from './as-released.ts';
import type { Sweep } from './plan.ts';
import type { Table } from './table.ts';
import { valueText } from './values.ts';

/** A sweep with all that a command needs to run it again. */
export interface NamedSweep extends Table {
  /** The scenario's name or path, as `ecotone run` would take it from this folder. */
  readonly reference: string;
  readonly scenario: Scenario;
  readonly plugins: readonly string[];
}

/** As version 0.1.0 planned it, with no measures for the causes of death. */
export function withoutCauses(sweep: Sweep): Sweep {
  return { ...sweep, measures: sweep.measures.filter((name) => !causeMeasured(name)) };
}

/** The same however the experiment was written, and wherever its scenario lies. `plugins` are their files' contents. */
export function identify({ document, run }: Scenario, sweep: Sweep, plugins: readonly Uint8Array[] = []): string {
  const set = Object.fromEntries(Object.entries(sweep.set).map(([name, value]) => [name, valueText(value)]));
  const digest = sha256
    .create()
    .update(utf8ToBytes(canonicalJson([version, { ...withoutCauses(sweep), set }, asReleased(document)])));
  if (run) digest.update(packScenario({ document: {}, run }));
  for (const plugin of plugins) digest.update(plugin);
  return `${bytesToHex(digest.digest()).slice(0, 16)}-${sweep.runs}`;
}
