/** The `rules` section, and a species' `rules`. */

import { isRecord } from '../../../engine/base/json.ts';
import { choice, names, optional, text, wholeNumber } from '../../../engine/define/params.ts';
import { PHASES } from '../../../engine/define/system.ts';
import { nodesIn } from '../../../engine/language/program.ts';
import type { RuleSpec } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { FieldReader } from '../field-reader.ts';
import type { Part } from '../sections/includes.ts';
import { type Names, programAt } from './vocabulary.ts';

export const RULE_NAME = text({ about: 'Names its system, and so its switch' });
export const RULE = {
  phase: optional(
    choice(PHASES, {
      about:
        "It runs after that phase's stock systems. If left out: sensing for the world, deciding for creatures, growth for tiles",
    }),
  ),
  every: wholeNumber({ default: 1, min: 1, unit: 'ticks', about: 'It runs only on ticks that are a multiple of this' }),
  order: optional(
    choice(['random', 'oldest', 'together'], {
      about:
        'One at a time, at random or in birth order, or all from the world as it was. If left out: random for creatures, together for tiles',
    }),
  ),
  about: optional(text({ about: 'A line of help' })),
};
/** A command has no `every`, so a save must not write out a default for it. */
export const RULE_RUN_ONCE = { ...RULE, every: optional(wholeNumber({ about: RULE.every.about })) };
export const FOR = names({ about: 'Whom it runs for: world, tiles, or species and tags' });

const USUAL = {
  world: { phase: 'sensing', order: 'oldest' },
  tile: { phase: 'growth', order: 'together' },
  creature: { phase: 'deciding', order: 'random' },
} as const;

/** A list of rules, each under its name. */
export function rulesByName(context: FieldReader, list: Field): [string, Field][] {
  if (isRecord(list.value) && Object.keys(list.value).length > 0) {
    context.complain(list, 'expected a list of rules, each beginning "- name: ..." and with a "do: ..."');
    return [];
  }
  const named = new Map<string, Field>();
  for (const entry of isRecord(list.value) || list.value === true ? [] : context.list(list)) {
    const field = entry.get('name');
    const name = field.isAbsent
      ? context.complain(entry, 'a rule needs a name: and a do:')
      : context.literal(field, RULE_NAME);
    if (name === undefined || !context.isName(field, name)) continue;
    if (named.has(name)) context.complain(field, `another rule here is called "${name}"`);
    named.set(name, entry);
  }
  return [...named];
}

export type Subject = Pick<RuleSpec, 'kinds'> & { readonly subject: keyof typeof USUAL };

/** Whom an entry's `for` means. */
export function readSubject({ context, speciesTable }: Names, entry: Field): Subject | undefined {
  const field = entry.get('for');
  const words = field.isAbsent
    ? context.complain(entry, 'say whom it is for: world, tiles, or a species or a tag')
    : context.literal(field, FOR);
  if (words?.length === 1 && (words[0] === 'world' || words[0] === 'tiles'))
    return { subject: words[0] === 'world' ? 'world' : 'tile' };
  const before = context.problems.length;
  const kinds = words && speciesTable.select(field, words);
  return kinds && context.problems.length === before ? { subject: 'creature', kinds } : undefined;
}

/** `also` names the fields that the caller has read. */
export function readRule(
  names: Names,
  entry: Field,
  name: string,
  { subject, kinds }: Subject,
  also: readonly string[],
  params: typeof RULE | typeof RULE_RUN_ONCE = RULE,
): RuleSpec | undefined {
  const { context } = names;
  const values = context.record(context.fields(entry), params, { also: ['do', ...also] });
  const { phase = USUAL[subject].phase, order = USUAL[subject].order, every = 1, about } = values ?? {};
  if (entry.get('do').isAbsent)
    return context.complain(entry, 'the field "do" is missing; expected what the rule does');
  const program = programAt(names, entry.get('do'), {
    subject,
    kinds,
    use: 'rule',
    together: order === 'together',
    timing: 'live',
  });
  const steers = program && nodesIn(program.root).some(({ op }) => op === 'steer');
  if (steers && PHASES.indexOf(phase) >= PHASES.indexOf('turning'))
    context.warn(
      entry.get('phase'),
      'by then bodies have turned, so steer has no effect on the heading. Leave the phase out',
    );
  return values && program && { name, phase, every, order, program, kinds, about };
}

/** What a file includes comes first, and a rule of its own takes the place of one of the same name. Borrowed species
 * bring the rules that are for them. */
export function readSectionRules(names: Names, parts: readonly Part[]): RuleSpec[] {
  const { context, speciesTable } = names;
  const entries = new Map<string, Field>();
  const isTaken = (entry: Field): boolean =>
    [entry.get('for').value]
      .flat()
      .some(
        (word) =>
          speciesTable.makeups.has(entry.prefix + word) ||
          speciesTable.sound.some(({ tags, prefix }) => prefix === entry.prefix && tags.includes(String(word))),
      );
  const visit = (part: Part): void => {
    const listed = part.root.get('include').items();
    for (const inner of parts.filter(({ entry }) => listed.some((one) => String(one.path) === String(entry?.path))))
      visit(inner);
    for (const [name, entry] of rulesByName(context, part.root.get('rules')))
      if (part.whole || isTaken(entry)) entries.set(part.root.prefix + name, entry);
  };
  if (parts.some(({ root }) => !root.get('rules').isAbsent)) visit(parts[0]);
  return [...entries].flatMap(([name, entry]) => {
    const subject = readSubject(names, entry);
    return (subject && readRule(names, entry, name, subject, ['name', 'for'])) ?? [];
  });
}
