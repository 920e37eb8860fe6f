/** The names that a rule can use, each with its help: the language's own, and those that the text declares. */
import type { EditorState } from '@codemirror/state';
import { FUNCTIONS, signatureOf, VALUES } from '../../../../engine/language/functions.ts';
import { type Outline, outlineOf, withinScenario } from './yaml-outline.ts';
import type { Steps } from './yaml-path.ts';

export interface RuleName {
  /** As it is written, with a knob's $ but without a choice's quotes. */
  readonly label: string;
  readonly kind:
    | 'function'
    | 'value'
    | 'variable'
    | 'field'
    | 'scent'
    | 'knob'
    | 'kind'
    | 'region'
    | 'measure'
    | 'choice';
  /** Such as "variable of hare", or a function's arguments. */
  readonly detail: string;
  readonly about: string;
  /** It can follow a dot. */
  readonly isMember: boolean;
  /** For a choice: the label of the value that can be it. */
  readonly choiceOf?: string;
}

const HOLDERS = { creature: 'of a creature', place: 'of a creature or a tile', world: 'of the world' };

export const STOCK_NAMES: readonly RuleName[] = [
  ...[...FUNCTIONS.values()].map((one): RuleName => {
    const { name: label, about, of } = one;
    return { label, kind: 'function', detail: signatureOf(one).slice(label.length), about, isMember: of !== undefined };
  }),
  ...[...VALUES.values()].map(
    ({ name, of, about }): RuleName => ({
      label: name,
      kind: 'value',
      detail: HOLDERS[of],
      about,
      isMember: of !== 'world',
    }),
  ),
];

type Meaning = Pick<RuleName, 'kind' | 'detail' | 'isMember'>;

const SECTIONS = new Map<string | 0, Meaning>([
  ['knobs', { kind: 'knob', detail: 'knob', isMember: false }],
  ['fields', { kind: 'field', detail: 'field', isMember: true }],
  ['scents', { kind: 'scent', detail: 'scent', isMember: true }],
  ['vars', { kind: 'variable', detail: 'variable of the world', isMember: false }],
  ['species', { kind: 'kind', detail: 'species', isMember: false }],
  ['regions', { kind: 'region', detail: 'region', isMember: false }],
  ['measures', { kind: 'measure', detail: 'measure', isMember: false }],
]);

function meaningOf(path: Steps): Meaning | undefined {
  const [section, owner, trait, ...rest] = withinScenario(path);
  if (owner !== undefined && trait === undefined) return SECTIONS.get(section);
  const isVariable = section === 'species' && (trait === 'vars' || trait === 'genes') && rest.length === 1;
  return isVariable
    ? { kind: 'variable', detail: `${trait === 'genes' ? 'gene' : 'variable'} of ${owner}`, isMember: true }
    : undefined;
}

function readNames({ keys, scalars }: Outline): RuleName[] {
  const texts = new Map<string, string[]>();
  for (const { path, text } of scalars) texts.set(path.join('\n'), [...(texts.get(path.join('\n')) ?? []), text]);
  return keys.flatMap((path): RuleName[] => {
    const meaning = meaningOf(path);
    if (!meaning) return [];
    const under = (...steps: Steps): string[] => texts.get([...path, ...steps].join('\n')) ?? [];
    const label = `${meaning.kind === 'knob' ? '$' : ''}${path.at(-1)}`;
    const [[start], [unit], choices] = [
      [...under(), ...under('start'), ...under('value')],
      under('unit'),
      under('choices', 0),
    ];
    const hasStart = start !== undefined && ['knob', 'field', 'variable'].includes(meaning.kind);
    const facts = [
      ...under('about'),
      ...(meaning.kind === 'measure' ? under() : []),
      choices.length > 0 && `One of ${choices.join(', ')}`,
      hasStart && `Starts at ${start}`,
      unit && `In ${unit}`,
    ];
    const about = facts.flatMap((fact) => (fact ? fact.trim().replace(/\.$/, '') : [])).join('. ');
    const plain = { about: '', isMember: false };
    return [
      { ...meaning, label, about },
      ...choices.map(
        (word): RuleName => ({ ...plain, label: word, kind: 'choice', detail: `choice of ${label}`, choiceOf: label }),
      ),
      ...under('tags', 0).map((tag): RuleName => ({ ...plain, label: tag, kind: 'kind', detail: 'tag' })),
    ];
  });
}

const declared = new WeakMap<Outline, RuleName[]>();

export function declaredNames(state: EditorState): readonly RuleName[] {
  const outline = outlineOf(state);
  const names = declared.get(outline) ?? readNames(outline);
  declared.set(outline, names);
  return names;
}
