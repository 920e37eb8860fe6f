/** From text to JavaScript's syntax tree, with the cure for each usual slip. */

import { type Program, parse as parseJavaScript, type Token } from 'acorn';
import { grouped, LIMITS } from '../../base/limits.ts';
import { Mistake } from './mistake.ts';

/** Each is tried on the line at which parsing failed, without its quoted text and comments. */
const SLIPS: readonly (readonly [RegExp, string])[] = [
  [/[‘’“”]/, 'use straight quotes in place of curly ones'],
  [/\band\b/i, 'write && for "and"'],
  [/\bor\b/i, 'write || for "or"'],
  [/\bnot\b/i, 'write ! for "not"'],
  [/\belif\b/, 'write else if'],
  [/<>/, 'write != for "is not equal to"'],
  [/#/, 'a comment in a rule begins with //'],
  [/\b(if|for)\b(?!\s*\()/, 'the condition goes in brackets, as in if (energy > 5) { ... }'],
  [/\b\d+(\.\d+)?(?!e[-+]?\d)[a-z$]/i, 'write * to multiply, as in 2 * x'],
  [/->/, 'an arrow function is written o => ...'],
];

function explain(source: string, { pos, message }: SyntaxError & { pos: number }): Mistake {
  const start = source.lastIndexOf('\n', pos - 1) + 1;
  const line = source
    .slice(start)
    .split('\n')[0]
    .replace(/'[^']*'|"[^"]*"|\/\/.*/g, (text) => ' '.repeat(text.length));
  for (const [pattern, cure] of SLIPS) {
    const slip = pattern.exec(line);
    if (slip) return new Mistake(start + slip.index, cure);
  }
  if (message.startsWith('Assigning to rvalue')) return new Mistake(pos, 'write == to compare; = assigns');
  if (source.startsWith('**', pos) && /[\w)]\s*$/.test(source.slice(0, pos)))
    return new Mistake(pos, 'a sign before a power needs brackets: write -(x ** 2) or (-x) ** 2');
  if (source.slice(pos).trim() === '') {
    const cure = 'Close every bracket, and in YAML quote a formula that has a comma or a colon';
    return new Mistake(source.trimEnd().length, `this ends too soon. ${cure}`);
  }
  const found = /^(\w+|.)/u.exec(source.slice(pos))?.[0].slice(0, 64);
  const reason = message.startsWith('Unexpected token')
    ? `${JSON.stringify(found)} was not expected here`
    : message[0].toLowerCase() + message.slice(1).replace(/ \(\d+:\d+\)$/, '');
  return new Mistake(pos, reason);
}

/** `words` is its tokens, which no comment or spacing changes. */
export function parse(source: string): { tree: Program; words: string } {
  if (source.length > LIMITS.ruleCharacters)
    throw new Mistake(0, `this is over the limit of ${grouped(LIMITS.ruleCharacters)} characters`);
  const words: string[] = [];
  let depth = 0;
  const onToken = ({ start, end }: Token): void => {
    const word = source.slice(start, end);
    depth += +(word === '(' || word === '{' || word === '[') - +(word === ')' || word === '}' || word === ']');
    if (depth > LIMITS.nesting) throw new Mistake(start, `this is nested over the limit of ${LIMITS.nesting} deep`);
    // The end of the text comes as an empty word.
    if (words.push(word) > LIMITS.ruleWords && word !== '')
      throw new Mistake(start, `this is over the limit of ${grouped(LIMITS.ruleWords)} words and signs`);
  };
  try {
    const tree = parseJavaScript(source, { ecmaVersion: 2022, allowReturnOutsideFunction: true, onToken });
    return { tree, words: words.join(' ') };
  } catch (error) {
    throw error instanceof SyntaxError ? explain(source, error as SyntaxError & { pos: number }) : error;
  }
}
