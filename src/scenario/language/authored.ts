/** Checks all that a scenario writes in the language for its species and its world, and completes the species with it. */

import { RuleMind } from '../../../components/authored/rules.ts';
import { Mind, Motion } from '../../../components/seams/steering.ts';
import { compareText } from '../../../engine/base/json.ts';
import { LIMITS } from '../../../engine/base/limits.ts';
import type { Formula, Makeup } from '../../../engine/define/makeup.ts';
import { type Param, whyNoFormula } from '../../../engine/define/params.ts';
import type { Trait } from '../../../engine/define/trait.ts';
import type { Variable } from '../../../engine/define/variable.ts';
import { FLAG, NUMBER, nodesIn, type Type } from '../../../engine/language/program.ts';
import type { FieldSpec, RuleSpec } from '../../../engine/run/plan.ts';
import type { Field } from '../field.ts';
import type { Part } from '../sections/includes.ts';
import type { Declared } from './declared.ts';
import { asGene } from './genes.ts';
import { readRule, readSectionRules } from './rules.ts';
import { withSexDrawn } from './sex.ts';
import { readVariables, readWorldValues, refuseCircle } from './variables.ts';
import { type Names, programAt } from './vocabulary.ts';

export interface WrittenFormula extends Omit<Formula, 'program'> {
  readonly param: Param;
  readonly field: Field;
}

/** What one species has in the language, not yet checked. */
export interface Written {
  readonly vars: ReadonlyMap<string, Declared>;
  readonly formulas: readonly WrittenFormula[];
  readonly rules: ReadonlyMap<string, Field>;
}

/** Each is absent if it would be empty. */
export interface Authored {
  readonly fields?: readonly FieldSpec[];
  readonly vars?: readonly Variable[];
  readonly rules?: readonly RuleSpec[];
}

/** What a parameter's formula must give. A look's colour and shape are choices, and `colourBy` takes either kind. */
export function wantedBy({ kind, choices, refers }: Param): Type | undefined {
  if (refers === 'variables') return undefined;
  return kind === 'flag' ? FLAG : choices ? { is: 'choice', words: choices } : NUMBER;
}

function readFormulas(names: Names, species: string, written: readonly WrittenFormula[]): Formula[] {
  return written.flatMap(({ trait, key, factor, param, field }) => {
    const reason = whyNoFormula(param);
    if (reason) return names.context.complain(field, `this cannot be a formula, as ${reason}`) ?? [];
    const [use, timing] = trait.cosmetic ? (['measure', undefined] as const) : (['formula', 'live'] as const);
    const program = programAt(names, field, {
      subject: 'creature',
      kinds: [species],
      use,
      timing,
      wanted: wantedBy(param),
      other: param.other,
    });
    if (program && !['number', 'flag', 'choice'].includes(program.root.type.is))
      return names.context.complain(field, 'expected a number or a choice') ?? [];
    return program ? [{ trait, key, factor, program }] : [];
  });
}

/** By action: the species that some rule does it to, or that it makes. */
function speciesByAction(rules: readonly RuleSpec[]): (...actions: string[]) => Set<string> {
  const nodes = rules.flatMap(({ program }) => nodesIn(program.root));
  return (...actions) =>
    new Set(nodes.flatMap(({ op, kinds, args }) => (actions.includes(op) ? (kinds ?? args[0].type.kinds ?? []) : [])));
}

function withRuleEffects(makeups: Map<string, Makeup | undefined>, rules: readonly RuleSpec[]): void {
  const doneTo = speciesByAction(rules);
  const [moved, bred, made, steered, proposed] = [
    doneTo('forward', 'moveTo'),
    doneTo('breed'),
    doneTo('spawn', 'become'),
    doneTo('steer'),
    doneTo('proposeChild', 'proposeShot'),
  ];
  const ruled = new Set(rules.flatMap(({ kinds = [] }) => kinds));
  for (const [name, makeup] of makeups) {
    if (!makeup) continue;
    const needsMind = steered.has(name) && makeup.has(Motion) && !makeup.has(Mind);
    const byRules = {
      ruled: ruled.has(name),
      moved: moved.has(name),
      bred: bred.has(name),
      made: made.has(name),
      proposed: proposed.has(name),
    };
    makeups.set(name, makeup.with({ byRules, traits: new Map(needsMind ? [[RuleMind as Trait, {}]] : []) }));
  }
}

export function readAuthored(names: Names, parts: readonly Part[], written: ReadonlyMap<string, Written>): Authored {
  const { context, speciesTable } = names;
  const { fields, vars } = readWorldValues(names);
  const rules = readSectionRules(names, parts);
  for (const [name, own] of [...written].sort(([a], [b]) => compareText(a, b))) {
    const formulas = readFormulas(names, name, own.formulas);
    const variables = readVariables(names, own.vars.values(), {
      subject: 'creature',
      kinds: [name],
      timing: 'live',
    }).map((one) =>
      one.isGene
        ? asGene(names, name, one, own.vars.get(one.name) as Declared)
        : withSexDrawn(one, speciesTable.makeups.get(name), formulas),
    );
    refuseCircle(
      names,
      new Map(variables.map((one) => [one.name, one.start])),
      (key) => (own.vars.get(key) as Declared).field,
    );
    for (const [local, entry] of own.rules) {
      const rule =
        rules.length > LIMITS.rules
          ? undefined
          : readRule(names, entry, `${name}.${local}`, { subject: 'creature', kinds: [name] }, ['name']);
      if (rule) rules.push({ ...rule, ofTrait: true });
    }
    const isSound = variables.length === own.vars.size && formulas.length === own.formulas.length;
    if (own.vars.size + own.formulas.length > 0)
      speciesTable.makeups.set(
        name,
        isSound ? speciesTable.makeups.get(name)?.with({ vars: variables, formulas }) : undefined,
      );
  }
  if (rules.length > LIMITS.rules)
    context.complain(parts[0].root.get('rules'), `over the limit of ${LIMITS.rules} rules`);
  if (rules.length > 0) withRuleEffects(speciesTable.makeups, rules);
  const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);
  return { fields: unlessEmpty(fields), vars: unlessEmpty(vars), rules: unlessEmpty(rules) };
}
