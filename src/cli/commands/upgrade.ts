import { existsSync } from 'node:fs';
import type { Command } from 'commander';
import { InputError } from '../../../engine/base/errors.ts';
import { readScenarioBytes, requireWritable } from '../../host/node/files.ts';
import { isBuiltIn } from '../../host/node/scenarios.ts';
import { isPacked } from '../../scenario/formats/packed.ts';
import { decodeText, looksLikeJson } from '../../scenario/formats/text.ts';
import { printable } from '../../scenario/problems.ts';
import { writeScenario } from '../../scenario/write.ts';
import { openScenario } from '../open-scenario.ts';
import { type PluginOptions, withPluginOption } from '../options.ts';
import { OutputFile } from '../output/output-file.ts';

async function upgradeFile(path: string, options: PluginOptions): Promise<void> {
  const say = (line: string): boolean => process.stderr.write(`${printable(line)}\n`);
  if (isBuiltIn(path) && !existsSync(path))
    throw new InputError(`${path} is a built-in. For a copy in format 2, run: ecotone new mine.yaml --from ${path}`);
  const bytes = await readScenarioBytes(path);
  const { OLD_RULES, upgrade } = await import('../../scenario/upgrade/upgrade.ts');
  const upgraded = upgrade(await openScenario(isBuiltIn(path) ? `./${path}` : path, options));
  if (!upgraded) {
    say(`${path} is in format 2 already.`);
    return;
  }
  requireWritable(path);
  const { scenario, kept } = upgraded;
  const form = isPacked(bytes) ? 'msgpack' : looksLikeJson(await decodeText(bytes)) ? 'json' : 'yaml';
  const isItsText = form !== 'msgpack' && !scenario.run;
  const text = isItsText ? scenario.source?.replaceAll('\n', bytes.includes(0x0d) ? '\r\n' : '\n') : undefined;
  const content = text ?? (await writeScenario(scenario, form));
  if (!(await new OutputFile(path).write(() => content))) return;
  say(`${path} is now in format 2, with the same run.`);
  if (kept.length > 0) say('These are switched off under conventions, which keeps the old rules:');
  for (const name of kept) say(`  ${name}: ${OLD_RULES[name]}`);
}

export function addUpgradeCommand(program: Command): void {
  withPluginOption(program.command('upgrade'))
    .description('rewrite a format 1 scenario or save as format 2, with the same run')
    .argument('<file>', 'it is rewritten in place, and the old one is kept beside it')
    .action(upgradeFile);
}
