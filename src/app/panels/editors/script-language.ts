import type { Completion, CompletionContext, CompletionResult } from '@codemirror/autocomplete';
import { javascript, javascriptLanguage } from '@codemirror/lang-javascript';
import type { Extension } from '@codemirror/state';
import declarations from '../../../../scenarios/scripts/ecotone-script.d.ts?raw';

/** The members of a block of the type declarations that scripts are shipped with, each with its comment. */
function membersOf(name: string): Completion[] {
  const body =
    new RegExp(`^(?:interface|declare const) ${name}\\b.*\\{\\n([^]*?)^\\}`, 'm').exec(declarations)?.[1] ?? '';
  const members = body.matchAll(/(?:^ {2}\/\*\* ([\s\S]*?) \*\/\n)?^ {2}(?:readonly )?(\w+)\??([:(].*?);?$/gm);
  return [...members].map(([, info, label, detail]) => ({ label, detail, info }));
}

function complete(context: CompletionContext): CompletionResult | null {
  const written = context.matchBefore(/\w+\.\w*/);
  if (!written) return null;
  const [owner] = written.text.split('.');
  const blocks = owner === 'vec' ? ['vec'] : owner === 'self' ? ['Self', 'Sighting', 'Vector'] : [];
  return { from: written.from + owner.length + 1, options: blocks.flatMap(membersOf), validFor: /^\w*$/ };
}

export function scriptLanguage(): Extension {
  return [javascript(), javascriptLanguage.data.of({ autocomplete: complete })];
}
