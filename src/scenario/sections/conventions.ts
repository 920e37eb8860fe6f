import { CONVENTIONS } from '../../../engine/define/conventions.ts';
import { flag } from '../../../engine/define/params.ts';
import { asNumber } from '../check-value.ts';
import type { Field } from '../field.ts';
import type { FieldReader } from '../field-reader.ts';
import { conventionsOfFormat } from '../formats/format-1.ts';

export const CONVENTION_SWITCHES = Object.fromEntries(
  Object.entries(CONVENTIONS).map(([name, about]) => [name, flag({ default: true, about })]),
);

/** A document that knows its own conventions: those of its format, but for any that its `conventions` section sets. */
export function withOwnConventions(context: FieldReader, root: Field): Field {
  const usual = conventionsOfFormat(asNumber(root.get('format').value), root.conventions);
  const section = root.get('conventions');
  const fields = context.fields(section);
  if (fields) context.refuseOthers(fields, Object.keys(usual), 'convention');
  const own = Object.entries(usual).map(([name, held]) => [
    name,
    context.literal(section.get(name), { ...CONVENTION_SWITCHES[name], default: held }) ?? held,
  ]);
  return root.withConventions(Object.fromEntries(own));
}
