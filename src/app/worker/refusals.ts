/** Words a refusal for someone who used a control or a tool, and has no file in front of them. */

import { InputError } from '../../../engine/base/errors.ts';
import { type Problem, ScenarioError } from '../../scenario/problems.ts';

/** The steps of a path that only say how the file is laid out. */
const LAYOUT = /^(include\[\d+\]\.(scenario\.)?)*(set\.)?(species\.|knobs\.)?|\[\d+\]|\.value$/g;

/** `typed` is what the user gave. If that has a `$`, the advice is about a formula and keeps it. */
export function plainProblems(problems: readonly Problem[], typed?: unknown): string {
  const keepsDollars = JSON.stringify(typed ?? '').includes('$');
  const sentences = problems.map(({ field = '', message }) => {
    const subject = field.replace(LAYOUT, '').replaceAll('.', ' ');
    const reason = keepsDollars ? message : message.replace(/\$(?=[\p{L}_])/gu, '');
    return subject ? `${subject}: ${reason}` : reason;
  });
  return [...new Set(sentences)].join('; ');
}

export function plainRefusal(error: unknown, typed?: unknown): unknown {
  if (!(error instanceof ScenarioError)) return error;
  return new InputError(`Nothing has changed. ${plainProblems(error.problems, typed)}`);
}
