/** A kept creature's variables, formulas and rules as text again, with all that they name. */

import { formatColour } from '../../../engine/base/colour.ts';
import type { Heredity } from '../../../engine/define/gene.ts';
import type { Makeup } from '../../../engine/define/makeup.ts';
import { showing, type Variable } from '../../../engine/define/variable.ts';
import type { Mention, Program } from '../../../engine/language/program.ts';
import type { FieldSpec, RuleSpec } from '../../../engine/run/plan.ts';
import type { Blueprint } from '../../scenario/compile.ts';
import { localName } from '../../scenario/names.ts';

function byLocalName<T extends { name: string }>(
  declared: readonly T[],
  describe: (one: T) => object,
): object | undefined {
  return declared.length === 0
    ? undefined
    : Object.fromEntries(declared.map((one) => [localName(one.name), describe(one)]));
}

export class KeptPrograms {
  private readonly blueprint: Blueprint;
  private readonly brought = new Set<Program>();

  constructor(blueprint: Blueprint) {
    this.blueprint = blueprint;
  }

  /** Takes in a species' programs, and those of the fields and variables that they name. Gives all the species named. */
  bring(makeup: Makeup): string[] {
    const { fields = [], vars = [] } = this.blueprint.plan;
    const own = [
      ...makeup.vars.flatMap(({ start, heredity }) =>
        [start, heredity?.chance, heredity?.spread].filter((one) => typeof one === 'object'),
      ),
      ...[...makeup.formulas, ...this.rulesOf(makeup)].map(({ program }) => program),
    ];
    for (const program of own) this.brought.add(program);
    for (const { mentions } of this.brought) {
      const isNamed = ({ name }: Variable): boolean =>
        mentions.some(({ what, names }) => what !== 'kind' && names.includes(name));
      const programs = [
        ...fields.filter(isNamed).flatMap(({ start, diffuse, decay }) => [start, diffuse, decay]),
        ...vars.filter(isNamed).map(({ start }) => start),
      ];
      for (const program of programs) if (typeof program !== 'number') this.brought.add(program);
    }
    return this.named('kind');
  }

  named(what: Mention['what']): string[] {
    return [...this.brought].flatMap(({ mentions }) => mentions.flatMap((one) => (one.what === what ? one.names : [])));
  }

  /** Knobs and regions stay behind: a knob leaves its value, and a region becomes everywhere. */
  text({ source, mentions }: Program): string {
    const { knobs, varying } = this.blueprint;
    const replaced = mentions
      .toSorted((a, b) => b.start - a.start)
      .reduce((text, { what, start, end, names }) => {
        const written = source.slice(start, end);
        const value = varying?.values[names[0]] ?? knobs.find(({ name }) => name === names[0])?.value ?? 0;
        const now =
          what === 'knob'
            ? JSON.stringify(value).replace(/^-.*/, '($&)')
            : what === 'region'
              ? 'everywhere'
              : written.replace(/^(['"]).*\//, '$1');
        return text.slice(0, start) + now + text.slice(end);
      }, source);
    return replaced;
  }

  /** A rule of the `rules` section that is for it becomes one of its own. */
  traitsOf(makeup: Makeup): object {
    const rules = this.rulesOf(makeup).map(({ name, phase, every, order, about, program }) => {
      const local = localName(name).replace(/.*\./, '');
      return [local, { name: local, phase, every, order, about, do: this.text(program) }] as const;
    });
    const unique = rules.map(([name, rule], i) =>
      rules.findLastIndex(([other]) => other === name) === i ? rule : { ...rule, name: `${name}-${i}` },
    );
    return {
      vars: byLocalName(
        makeup.vars.filter(({ isGene, isImplied }) => !isGene && !isImplied),
        (one) => this.describe(one),
      ),
      genes: byLocalName(
        makeup.vars.filter(({ isGene }) => isGene),
        (one) => this.describeGene(one),
      ),
      rules: unique.length > 0 ? unique : undefined,
    };
  }

  sections(): object {
    const { fields = [], vars = [] } = this.blueprint.plan;
    return {
      fields: byLocalName(
        fields.filter(({ name }) => this.named('field').includes(name)),
        (one) => this.describeField(one),
      ),
      vars: byLocalName(
        vars.filter(({ name }) => this.named('variable').includes(name)),
        (one) => this.describe(one),
      ),
    };
  }

  private rulesOf({ name }: Makeup): RuleSpec[] {
    const { rules = [], off } = this.blueprint.plan;
    return rules.filter((rule) => rule.kinds?.includes(name) && !off.includes(rule.name));
  }

  /** A start that is drawn on the world stays behind. */
  private describe(variable: Variable): object {
    const { start, min, max, whole, choices, look } = variable;
    const plain = showing(variable)(start.root.value ?? 0);
    return {
      start: start.source ? this.text(start) : plain,
      min,
      max,
      whole,
      choices,
      unit: look.unit,
      about: look.about,
    };
  }

  private describeGene(gene: Variable): object {
    const { chance, spread, dominant } = gene.heredity as Heredity;
    const written = (rate: number | Program): number | string => (typeof rate === 'number' ? rate : this.text(rate));
    return {
      ...this.describe(gene),
      chance: written(chance),
      spread: gene.kind === 'number' ? written(spread) : undefined,
      diploid: gene.diploid,
      dominant,
    };
  }

  private describeField(field: FieldSpec): object {
    const [diffuse, decay] = [field.diffuse, field.decay].map((share) =>
      typeof share === 'number' ? share || undefined : this.text(share),
    );
    const colours = field.look.colours?.map(formatColour);
    return { ...this.describe(field), diffuse, decay, colour: colours?.length === 1 ? colours[0] : colours };
  }
}
