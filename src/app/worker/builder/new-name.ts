import { InputError } from '../../../../engine/base/errors.ts';
import { NAME, NAME_RULE } from '../../../scenario/names.ts';

export function requireNewName(what: string, name: string, taken: readonly { name: string }[]): void {
  if (!NAME.test(name)) throw new InputError(`Give the ${what} a name of ${NAME_RULE}.`);
  if (taken.some((one) => one.name === name))
    throw new InputError(`There is already a ${what} called ${name}. Choose another name.`);
}
