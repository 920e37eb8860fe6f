import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { builtIn } from '../support/worlds.ts';

const [, table] = readFileSync('docs/netlogo-and-mesa.md', 'utf8').split('## Inside a rule');
const IDIOMS = [...table.matchAll(/`([^`]+)` \|$/gm)].map(([, idiom]) => idiom);

/** An idiom that only gives a value has to be put to some use. */
const asStatement = (idiom: string): string =>
  /^(turn|moveTo|for|if|breed|spawn|become|stop)\b| = /.test(idiom) ? idiom : `const value = ${idiom}`;

test.each(IDIOMS)('the idiom %s is a sound rule', async (idiom) => {
  const rules = [{ name: 'idiom', do: `const prey = pick(hare); ${asStatement(idiom)}` }];
  const species = { hare: { vars: { fat: 0 }, rules }, fox: {} };
  await expect(builtIn({ format: 2, fields: { grass: 0 }, species })).resolves.toBeDefined();
});
