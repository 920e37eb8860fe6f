/** Whole systems switched off, and whole traits given or taken away by a setting. */

import { DeclaredGenes } from '../../../components/authored/vars.ts';
import { isRecord } from '../../../engine/base/json.ts';
import { flag } from '../../../engine/define/params.ts';
import type { Registry } from '../../../engine/define/registry.ts';
import { checkValue } from '../check-value.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { show } from '../problems.ts';
import type { Part } from './includes.ts';
import type { Draft } from './inheritance.ts';
import { entriesOfTrait } from './inheritance.ts';

const GIVEN = flag({ about: '' });

/** Whether a switch that an included file writes is of one of its own rules. */
export function isOwnRule({ ruleNames }: CompileContext, prefix: string, name: string): boolean {
  return name.includes('.') || ruleNames.has(prefix + name);
}

/** The names of the systems that are off, in name order. An included scenario has a say only over its own rules. */
export function readSwitches(
  context: CompileContext,
  systems: readonly { readonly name: string; readonly about?: string }[],
  parts: readonly Part[],
): string[] {
  const params = Object.fromEntries(systems.map(({ name, about = '' }) => [name, flag({ default: true, about })]));
  const own = context.fields(parts[0].root.get('systems'));
  const included = parts
    .slice(1)
    .toReversed()
    .flatMap(({ root }) =>
      root
        .get('systems')
        .entries()
        .flatMap(([name, field]): [string, Field][] =>
          isOwnRule(context, root.prefix, name) && Object.hasOwn(params, root.prefix + name)
            ? [[root.prefix + name, field]]
            : [],
        ),
    );
  const values =
    context.record(own && { ...own, entries: new Map([...included, ...own.entries]) }, params, {
      address: 'systems',
      // Written into a save, they would tie it to every system of the registry that it was made with.
      omitsDefaults: true,
    }) ?? {};
  return Object.keys(values)
    .filter((name) => !values[name])
    .sort();
}

/** Whether a setting's name is such as species.animal.genes.speed, whose value is a whole declaration. */
function isGenePath(path: string): boolean {
  const [section, , trait, ...rest] = path.split('.');
  return section === 'species' && trait === DeclaredGenes.name && rest.length === 1;
}

/** Whether a setting gives a species something: a trait, as species.animal.brain does, or one gene. */
export function isTraitPath({ traits }: Registry, path: string): boolean {
  const [section, , trait, ...rest] = path.split('.');
  if (isGenePath(path) && traits.includes(DeclaredGenes)) return true;
  return section === 'species' && rest.length === 0 && traits.some(({ name }) => name === trait);
}

/** The species with the traits that settings give it or take away. Those that extend it are not affected. */
export function withSetTraits(context: CompileContext, registry: Registry, draft: Draft): Draft {
  const start = `species.${draft.name}.`;
  const paths = [...context.overrides.keys()].filter((path) => path.startsWith(start) && isTraitPath(registry, path));
  if (paths.length === 0) return draft;
  const traits = new Map(draft.traits);
  for (const path of paths) {
    const override = context.overrides.get(path) as Field;
    const name = path.slice(path.lastIndexOf('.') + 1);
    const field = override.withPrefix(draft.field.prefix);
    context.usedOverrides.add(path);
    if (isGenePath(path)) {
      const { home = field, entries = [] } = traits.get(DeclaredGenes.name) ?? {};
      if (isRecord(field.value))
        traits.set(DeclaredGenes.name, { home, entries: new Map([...entries, [name, field]]) });
      else
        context.complain(
          override,
          `expected a gene, such as { start: 1, spread: 0.1 }, but found ${show(field.value)}`,
        );
      continue;
    }
    const given =
      isRecord(override.value) || (name === context.rulesKey && Array.isArray(override.value))
        ? { value: true }
        : checkValue(GIVEN, override.value);
    if ('complaint' in given)
      context.complain(override, `expected its parameters, true or false, but found ${show(override.value)}`);
    else if (given.value) {
      const written = traits.get(name);
      traits.set(name, {
        home: written?.home ?? field,
        entries: new Map([...(written?.entries ?? []), ...entriesOfTrait(context, name, field)]),
      });
    } else {
      traits.delete(name);
      const params = registry.traits.find((trait) => trait.name === name)?.params ?? {};
      for (const key of Object.keys(params)) context.usedOverrides.add(`${path}.${key}`);
    }
  }
  return { ...draft, traits };
}
