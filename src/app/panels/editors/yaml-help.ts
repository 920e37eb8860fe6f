/** Completion and hover help for scenarios, from the schema that the declarations make. */
import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { yaml, yamlLanguage } from '@codemirror/lang-yaml';
import type { Extension } from '@codemirror/state';
import { hoverTooltip } from '@codemirror/view';
import type { Schema } from '../../../scenario/schema.ts';
import { make } from '../../shell/dom.ts';
import { completeRule } from './rule-completion.ts';
import { ruleHelp } from './rule-help.ts';
import { declaredNames } from './rule-names.ts';
import { ruleTextAt } from './rule-text.ts';
import { cursorPath, type Steps } from './yaml-path.ts';

function schemaAt(root: Schema, path: Steps): Schema | undefined {
  const resolved = (schema: Schema | undefined): Schema | undefined => {
    const reference = schema?.$ref ?? schema?.anyOf?.find((one) => one.$ref)?.$ref;
    if (!reference) return schema;
    return { ...(reference === '#' ? root : root.$defs?.[reference.split('/')[2]]), description: schema?.description };
  };
  return path.reduce((schema: Schema | undefined, step) => {
    if (step === 0) return resolved(schema?.items ?? schema);
    return resolved(schema?.properties?.[step] ?? (schema?.additionalProperties || undefined));
  }, root);
}

function helpOf({ description = '', default: usual }: Schema): string {
  return usual === undefined ? description : `${description.replace(/\.?$/, '.')} Default: ${JSON.stringify(usual)}`;
}

/** The names that a top-level section of the text declares. */
function declared(text: string, section: string): string[] {
  const body = new RegExp(`^${section}:.*\\n((?:[ #].*\\n?|\\n)*)`, 'm').exec(text)?.[1] ?? '';
  const keys = [...body.matchAll(/^( +)([\p{L}_][^\s:]*):/gmu)];
  return keys.filter(([, indent]) => indent === keys[0][1]).map(([, , name]) => name);
}

function valuesFor(schema: Schema, text: string): Completion[] {
  const forms = [schema, schema.items, ...(schema.anyOf ?? [])].filter((one) => one !== undefined);
  const types = forms.flatMap(({ type }) => type ?? []);
  const listed = [
    ...forms.flatMap((one) => one.enum ?? []),
    ...(types.includes('boolean') && !types.includes('object') ? [true, false] : []),
  ];
  const isNumber = types.some((type) => type === 'number' || type === 'integer');
  const takesNames = !isNumber && (listed.length === 0 || listed.includes('tiles'));
  return [
    ...listed.map((value) => ({ label: String(value) })),
    ...(takesNames ? ['species', 'regions', 'scents'] : []).flatMap((detail) =>
      declared(text, detail).map((label) => ({ label, detail })),
    ),
    ...declared(text, 'knobs').map((name) => ({ label: `$${name}`, detail: 'knob', boost: -1 })),
  ];
}

function complete(root: Schema, context: CompletionContext): CompletionResult | null {
  const rule = ruleTextAt(context.state, context.pos);
  if (rule) return completeRule(context, rule);
  const { from, text: word } = context.matchBefore(/[$\p{L}\p{N}_]*/u) as { from: number; text: string };
  const before = context.state.sliceDoc(0, from);
  if ((!context.explicit && !/^[$\p{L}]/u.test(word)) || /(^|\s)#[^\n]*$/.test(before.slice(-300))) return null;
  const { path, inValue } = cursorPath(before);
  const schema = schemaAt(root, path);
  // Prose is not completed.
  if (
    !schema ||
    ['about', 'name', 'intro', 'question', 'tries', 'goal', 'source'].some((key) => path.slice(-2).includes(key))
  )
    return null;
  const variables = declaredNames(context.state).flatMap(({ kind, label, detail, isMember }) =>
    kind === 'variable' && isMember ? { label, detail } : [],
  );
  if (inValue) {
    const values = valuesFor(schema, context.state.doc.toString());
    return { from, options: path.at(-1) === 'colourBy' ? [...values, ...variables] : values };
  }
  if (path.at(-1) === 'vars' && path[0] !== 'species' && path.length > 1)
    return { from, options: variables.map((one) => ({ ...one, apply: `${one.label}: ` })) };
  const fields = Object.entries(schema.properties ?? {});
  return { from, options: fields.map(([label, field]) => ({ label, apply: `${label}: `, info: helpOf(field) })) };
}

export function scenarioLanguage(root: Schema): Extension {
  const hover = hoverTooltip(({ state }, position) => {
    const word = state.wordAt(position);
    if (!word || state.sliceDoc(word.to, word.to + 1) !== ':' || ruleTextAt(state, position)) return null;
    const schema = schemaAt(root, [
      ...cursorPath(state.sliceDoc(0, word.from)).path,
      state.sliceDoc(word.from, word.to),
    ]);
    if (!schema?.description) return null;
    return {
      pos: word.from,
      end: word.to,
      above: true,
      create: () => ({ dom: make('p', { className: 'help' }, helpOf(schema)) }),
    };
  });
  return [
    yaml(),
    yamlLanguage.data.of({ autocomplete: (context: CompletionContext) => complete(root, context) }),
    hover,
    ruleHelp(),
  ];
}
