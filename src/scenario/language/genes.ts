/** What a gene declares beyond what a variable does. */

import { compareText } from '../../../engine/base/json.ts';
import type { Heredity } from '../../../engine/define/gene.ts';
import { choice, flag, fraction, optional, quantity, text } from '../../../engine/define/params.ts';
import type { Variable } from '../../../engine/define/variable.ts';
import { constant, node } from '../../../engine/language/check/checker.ts';
import { FLAG, NUMBER } from '../../../engine/language/program.ts';
import type { CompileContext } from '../compile-context.ts';
import type { Field } from '../field.ts';
import { type Declared, readDeclared } from './declared.ts';
import { type Names, programAt } from './vocabulary.ts';

export const MUTATING = {
  chance: optional(
    fraction({ about: 'Of mutating in a child, for each copy; 1 if there is a `spread`, and otherwise 0' }),
  ),
  spread: optional(quantity({ min: 0, about: 'The standard deviation of the change' })),
};
export const PLOIDY = {
  diploid: flag({ default: false, about: 'It has two copies. A number reads as their mean' }),
  dominant: optional(
    text({ about: 'The allele that it reads as if it has it; otherwise the first of its two in name order' }),
  ),
};
const WEIGHT = quantity({ min: 0, about: '' });

export function readGene(context: CompileContext, field: Field, name: string): Declared | undefined {
  const declared = readDeclared(context, field, '', ['alleles', ...Object.keys({ ...MUTATING, ...PLOIDY })], name);
  if (!declared) return undefined;
  const section = field.get('alleles');
  const alleles = [
    ...(context.fields(section, 'each allele with its weight, such as { dark: 1, light: 3 }')?.entries.keys() ?? []),
  ];
  const { kind, min, max, whole, choices = alleles.length > 0 ? alleles : undefined } = declared.holds;
  if (!section.isAbsent && (alleles.length === 0 || kind !== 'number' || whole || (min ?? max) !== undefined))
    context.complain(section, 'expected one or more alleles, and no choices, min, max or whole beside them');
  const diploid = field.get('diploid').isAbsent ? false : context.value(field.get('diploid'), PLOIDY.diploid, 'live');
  if (diploid && kind === 'switch')
    context.complain(field.get('diploid'), 'a switch cannot be diploid; give it two alleles');
  // A gene that has choices starts at the first that is written, which alleles have none of.
  const words = declared.holds.choices ?? choices?.toSorted(compareText);
  const holds = {
    ...declared.holds,
    ...(words && { kind: 'choice' as const, choices: words }),
    isGene: true as const,
    diploid: diploid || undefined,
  };
  return { ...declared, holds };
}

/** Founders' alleles are drawn by their weights, unless a start says otherwise. */
function drawnByWeight({ context }: Names, gene: Variable, section: Field): Variable['start'] {
  const words = gene.choices ?? [];
  const weights = words.map((word) => context.value(section.get(word), WEIGHT, 'founders') ?? 1);
  if (weights.every((weight) => weight === 0)) context.complain(section, 'at least one weight must be above 0');
  let [root, left] = [constant(0, words[words.length - 1]), weights[words.length - 1]];
  for (let i = words.length - 2; i >= 0; i--) {
    left += weights[i];
    const drawn = node('chance', 0, FLAG, [constant(0, weights[i] / left || 0)]);
    root = node('?', 0, { is: 'choice', words }, [drawn, constant(0, words[i]), root]);
  }
  return { ...gene.start, root, toJSON: () => weights };
}

export function asGene(names: Names, species: string, gene: Variable, { field, start }: Declared): Variable {
  const { context } = names;
  const formulas = new Map<string, Field>();
  const own = { home: field, entries: new Map(field.entries().filter(([key]) => key in MUTATING)) };
  const values = context.record(own, MUTATING, { address: `species.${species}.genes.${gene.name}`, formulas });
  const [chance, spread] = (['chance', 'spread'] as const).map((key) => {
    const formula = formulas.get(key)?.withPrefix(field.prefix);
    return formula
      ? programAt(names, formula, {
          subject: 'creature',
          kinds: [species],
          use: 'formula',
          timing: 'live',
          wanted: NUMBER,
        })
      : values?.[key];
  });
  if (gene.kind !== 'number' && spread !== undefined)
    context.complain(field.get('spread'), 'only a number has a spread; give this a chance of mutating');
  if (gene.kind === 'number' && chance && spread === undefined)
    context.warn(field.get('chance'), 'this has no effect without a spread');
  const marked = field.get('dominant');
  if (!marked.isAbsent && !(gene.diploid && gene.choices))
    context.complain(marked, 'only a diploid gene with alleles has a dominant one');
  const dominant =
    marked.isAbsent || !gene.choices ? undefined : context.value(marked, choice(gene.choices, { about: '' }), 'live');
  const heredity: Heredity = { chance: chance ?? +(spread !== undefined), spread: spread ?? 0, dominant };
  const isDrawn = start.isAbsent && gene.choices && !field.get('alleles').isAbsent;
  return { ...gene, heredity, start: isDrawn ? drawnByWeight(names, gene, field.get('alleles')) : gene.start };
}
