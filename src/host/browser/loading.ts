/** Finding scenarios from someone else's page: the bundled built-ins, and files by their addresses. */

import { InputError } from '../../../engine/base/errors.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { defaultRegistry } from '../../../systems/schedule.ts';
import { couldBeBuiltIn } from '../../scenario/catalogue.ts';
import { requireSmallSave } from '../../scenario/formats/packed.ts';
import { type FileFinder, readScenario, type ScenarioFile } from '../../scenario/load.ts';
import { show, suggest } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { findBuiltIn, listScenarios } from './built-ins.ts';
import { readUserFile } from './scenarios.ts';

export interface LoadOptions {
  /** The traits and systems to use, if not just the built-in ones. */
  readonly registry?: Registry;
  /** What an address is relative to, if not the page or the worker that asks. */
  readonly base?: string | URL;
}

function addressOf(reference: string, base: string | URL | undefined): URL {
  try {
    return new URL(reference, base);
  } catch {
    throw new InputError(`${show(reference)} is neither a built-in's name nor an address`);
  }
}

async function download(address: URL, name: string): Promise<ScenarioFile> {
  const response = await fetch(address).catch(() => undefined);
  if (!response)
    throw new InputError(`${name} could not be fetched: its server did not answer, or does not let this page read it`);
  try {
    if (!response.ok) throw new InputError(`its server answered ${response.status}`);
    // Many servers answer any unknown address with their front page.
    if (response.headers.get('content-type')?.startsWith('text/html'))
      throw new InputError('its server gave a web page, so the file is probably not there');
    requireSmallSave(Number(response.headers.get('content-length')));
  } catch (error) {
    await response.body?.cancel();
    throw new InputError(`${name} could not be fetched: ${(error as InputError).message}`);
  }
  return { name, id: response.url, content: new Uint8Array(await response.arrayBuffer()) };
}

/** A scenario cannot have the reader's browser call on any site but the one that it came from. */
function finderFrom(base: string | URL | undefined): FileFinder {
  return async (reference, from) => {
    if (couldBeBuiltIn(reference)) {
      const builtIn = await findBuiltIn(reference);
      if (builtIn) return builtIn;
      const ids = listScenarios().map(({ id }) => id);
      throw new InputError(`there is no built-in scenario called ${show(reference)}. ${suggest(reference, ids)}`);
    }
    const home = from?.id ?? base;
    const address = addressOf(reference, home);
    if (from && (home === undefined || address.origin !== new URL(home).origin))
      throw new InputError(`${show(reference)} is on another site, and a scenario can include files only from its own`);
    return download(address, reference);
  };
}

/**
 * Loads and checks a scenario or a save, given a built-in's name, an address, a file or its bytes, or the document as
 * a plain object. Throws an InputError, which for a faulty file is a ScenarioError listing every problem.
 */
export async function loadScenario(
  source: string | URL | Blob | Uint8Array | object,
  options: LoadOptions = {},
): Promise<Scenario> {
  const here = globalThis.document?.baseURI ?? globalThis.location?.href;
  const find = finderFrom(options.base === undefined ? here : addressOf(String(options.base), here));
  if (typeof source === 'string' && source.includes('\n'))
    throw new InputError("a string is taken as a name or an address; give a scenario's text as new Blob([text])");
  const file =
    typeof source === 'string' || source instanceof URL
      ? await find(String(source), undefined)
      : source instanceof Blob
        ? await readUserFile(source instanceof File ? source : new File([source], 'scenario'))
        : { name: 'scenario', content: source };
  return readScenario(file, options.registry ?? defaultRegistry, find);
}
