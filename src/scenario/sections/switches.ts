/** Whole systems switched off, and whole traits given or taken away by a setting. */
import { isRecord } from '../../../engine/json.ts';
import { flag } from '../../../engine/params.ts';
import type { Registry } from '../../../engine/registry.ts';
import { checkValue } from '../check-value.ts';
import type { Field } from '../field.ts';
import { show } from '../problems.ts';
import type { Reading } from '../reading.ts';
import type { Draft } from './inheritance.ts';

const GIVEN = flag({ about: '' });

/** The names of the systems that are off, in name order. Only the outermost scenario has a say. */
export function readSwitches(reading: Reading, { systems }: Registry, section: Field): string[] {
  const params = Object.fromEntries(systems.map(({ name, about }) => [name, flag({ default: true, about })]));
  const defaults = reading.defaults.length;
  const values = reading.record(reading.fields(section), params, { address: 'systems' }) ?? {};
  // Written into a save, they would tie it to every system of the registry that it was made with.
  reading.defaults.length = defaults;
  return Object.keys(values)
    .filter((name) => !values[name])
    .sort();
}

/** Whether a setting's name is such as species.animal.brain. */
export function isTraitPath({ traits }: Registry, path: string): boolean {
  const [section, , trait, ...rest] = path.split('.');
  return section === 'species' && rest.length === 0 && traits.some(({ name }) => name === trait);
}

/** The species with the traits that settings give it or take away. Those that extend it are not affected. */
export function withSetTraits(reading: Reading, registry: Registry, draft: Draft): Draft {
  const traits = new Map(draft.traits);
  for (const [path, pin] of reading.pins) {
    if (!path.startsWith(`species.${draft.name}.`) || !isTraitPath(registry, path)) continue;
    const name = path.slice(path.lastIndexOf('.') + 1);
    const field = pin.withPrefix(draft.field.prefix);
    const given = isRecord(pin.value) ? { value: true } : checkValue(GIVEN, pin.value);
    reading.spentPins.add(path);
    if ('complaint' in given)
      reading.complain(pin, `expected its parameters, true or false, but found ${show(pin.value)}`);
    else if (given.value) {
      const written = traits.get(name);
      traits.set(name, {
        home: written?.home ?? field,
        entries: new Map([...(written?.entries ?? []), ...field.entries()]),
      });
    } else {
      traits.delete(name);
      const params = registry.traits.find((trait) => trait.name === name)?.params ?? {};
      for (const key of Object.keys(params)) reading.spentPins.add(`${path}.${key}`);
    }
  }
  return { ...draft, traits };
}
