/** Puts the problems of scripts that are written in a scenario at their lines in its text. */

import { ScriptText } from '../../sandbox/scripts/script-text.ts';
import { compile } from '../../scenario/compile.ts';
import { Field } from '../../scenario/field.ts';
import { unescapeKnobs } from '../../scenario/knob-reader.ts';
import { type Problem, ScenarioError } from '../../scenario/problems.ts';
import type { Scenario } from '../../scenario/scenario.ts';
import { inlineSources } from '../../scenario/script-fields.ts';

function sourcesOf({ document, origins }: Scenario): { field: Field; source: string }[] {
  return inlineSources(Field.root(document, origins)).map((field) => ({
    field,
    source: unescapeKnobs(field.value as string),
  }));
}

function problemAt(field: Field, line: number | undefined, message: string): Problem {
  const before = line && (field.value as string).split('\n', line - 1).reduce((sum, text) => sum + text.length + 1, 0);
  return field.problem(message, before);
}

/** It runs none of them, so it can be called as the user types. */
export function refuseBadSyntax(scenario: Scenario): void {
  const problems = sourcesOf(scenario).flatMap(({ field, source }) => {
    const { syntaxError, bracket } = new ScriptText(source);
    if (!syntaxError) return [];
    return [problemAt(field, syntaxError.line, [syntaxError.message, bracket].filter(Boolean).join('. '))];
  });
  if (problems.length > 0) throw new ScenarioError(problems);
}

/** A script that cannot start is refused with a line of its own text. */
export function placedInText(error: unknown, scenario: Scenario): unknown {
  if (!(error instanceof ScenarioError) || sourcesOf(scenario).length === 0) return error;
  const { parameters } = compile(scenario);
  return new ScenarioError(
    error.problems.map((problem) => {
      const refused = parameters.find(({ name }) => name === problem.field && name.endsWith('.script.source'))?.value;
      const field = sourcesOf(scenario).find(({ source }) => source === refused)?.field;
      return field ? problemAt(field, problem.line, problem.message) : problem;
    }),
  );
}
