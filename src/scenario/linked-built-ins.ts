/** A link names a built-in as "jungle@0123456789ab". Every version that has been named so ships for good, in
 * scenarios/linked, so the link replays whatever becomes of the built-in itself. */

import { InputError } from '../../engine/base/errors.ts';
import { canonicalJson, type JsonRecord } from '../../engine/base/json.ts';
import { Hasher } from '../../engine/math/hasher.ts';
import CURRENT from '../../scenarios/linked/current.json' with { type: 'json' };
import { compile } from './compile.ts';
import { fromLinkText } from './formats/link-text.ts';
import { show } from './problems.ts';
import type { Scenario } from './scenario.ts';
import { withDefaults } from './write.ts';

const digests = new WeakMap<JsonRecord, string>();

export function digestOf(document: unknown): string {
  return new Hasher().text(canonicalJson(document)).hex().slice(0, 12);
}

/** The same whether or not its defaults have been written out. */
export function digestWithDefaults(scenario: Scenario): string {
  const digest = digests.get(scenario.document) ?? digestOf(withDefaults(compile(scenario)).document);
  digests.set(scenario.document, digest);
  return digest;
}

/** Nothing, unless it is a built-in as that is shipped. */
export function linkedName(scenario: Scenario): string | undefined {
  try {
    return (CURRENT as Record<string, string>)[digestWithDefaults(scenario)];
  } catch (error) {
    // It stands only with its settings, or only inside another world.
    if (!(error instanceof InputError)) throw error;
    return undefined;
  }
}

/** With its `source`, as a packed file has it. */
export async function linkedDocument(name: string): Promise<JsonRecord> {
  const versions: Record<string, string> = (
    await import('../../scenarios/linked/versions.json', { with: { type: 'json' } })
  ).default;
  if (Object.hasOwn(versions, name)) return fromLinkText(versions[name]);
  throw new InputError(
    `The link names the built-in ${show(name)}, which is from a newer version of Ecotone than this.`,
  );
}
