import type { Problem } from '../../../scenario/problems.ts';
import { button, make } from '../../shell/dom.ts';
import type { CodeEditor } from './code-editor.ts';

const MOST_LISTED = 30;

/** Lists problems under an editor, and underlines those that are `inText`. */
export function showProblems(
  list: HTMLElement,
  editor: CodeEditor,
  problems: readonly Problem[],
  inText: (problem: Problem) => boolean,
): void {
  const itemOf = (problem: Problem): HTMLElement => {
    const { file, line, column, field } = problem;
    const message = field && /^expected/.test(problem.message) ? `${field}: ${problem.message}` : problem.message;
    if (inText(problem) && line !== undefined)
      return make(
        'li',
        {},
        button(`Line ${line}`, () => editor.goTo(line, column)),
        message,
      );
    return make(
      'li',
      {},
      [inText(problem) ? undefined : file, line && `line ${line}`, message].filter(Boolean).join(': '),
    );
  };
  editor.underline(problems.filter(inText));
  list.replaceChildren(...problems.slice(0, MOST_LISTED).map(itemOf));
}
