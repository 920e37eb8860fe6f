/** What a command line asks of a sweep, with the experiment file if it names one. */
import { existsSync, readFileSync } from 'node:fs';
import { dirname, isAbsolute, join } from 'node:path';
import { InputError } from '../../../engine/base/errors.ts';
import { isRecord } from '../../../engine/base/json.ts';
import { type CheckedExperiment, type Experiment, readExperiment } from '../../experiment/experiment.ts';
import { identify, type NamedSweep, withoutCauses } from '../../experiment/identity.ts';
import { planShard, type Shard } from '../../experiment/plan.ts';
import { formatOfName, type TableFormat } from '../../experiment/table.ts';
import { readScenarioBytes } from '../../host/node/files.ts';
import type { RecordOptions } from '../../host/node/records/options.ts';
import { isBuiltIn } from '../../host/node/scenarios.ts';
import { Field } from '../../scenario/field.ts';
import { isPacked } from '../../scenario/formats/packed.ts';
import { toPlain } from '../../scenario/formats/plain.ts';
import { decodeText, parseText } from '../../scenario/formats/text.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import { ScenarioError, show } from '../../scenario/problems.ts';
import { openScenario } from '../open-scenario.ts';
import type { StartOptions } from '../options.ts';
import { Progress } from '../output/progress.ts';
import { lacksCauses } from './cause-columns.ts';

export interface SweepOptions
  extends StartOptions,
    RecordOptions,
    Pick<Experiment, 'replicates' | 'ticks' | 'every' | 'stopEvery'> {
  readonly vary?: readonly string[];
  readonly stop?: readonly string[];
  readonly out: string;
  readonly format?: TableFormat;
  readonly workers?: number;
  readonly threads?: number;
  readonly shard?: Shard;
  /** True sends it to standard output. */
  readonly summary?: string | true;
  readonly slurm?: string | true;
  readonly shards?: number;
  readonly report?: string;
  readonly page?: string;
  readonly allowRounded?: boolean;
}

export interface Request extends NamedSweep {
  readonly scriptTimeout?: number;
}

/** An experiment file is told from a scenario by its `scenario` field. Anything else is left to the scenario's loader. */
async function readExperimentFile(
  file: string,
): Promise<{ reference: string; written: CheckedExperiment } | undefined> {
  if (isBuiltIn(file) || !existsSync(file)) return undefined;
  const bytes = await readScenarioBytes(file);
  if (isPacked(bytes)) return undefined;
  const parsed = await decodeText(bytes)
    .then(parseText)
    .catch(() => undefined);
  if (!isRecord(parsed?.value) || !('scenario' in parsed.value)) return undefined;
  if (parsed.problems.length > 0) throw new ScenarioError(parsed.problems.map((problem) => ({ file, ...problem })));
  const document = toPlain(parsed.value);
  const root = Field.root(document, new Map([[document, { file, locate: parsed.locate }]]));
  const name = root.get('scenario').value;
  if (typeof name !== 'string')
    throw new ScenarioError([root.get('scenario').problem(`expected a name or a path, but found ${show(name)}`)]);
  const written = readExperiment(root, ['scenario']);
  if (isBuiltIn(name) || isAbsolute(name) || name.includes(LINK_MARK)) return { reference: name, written };
  const beside = join(dirname(file), name);
  return { reference: isBuiltIn(beside) ? `./${beside}` : beside, written };
}

function variedBy(flags: readonly string[]): Record<string, string> {
  const vary = new Map<string, string>();
  for (const flag of flags) {
    const [, name, values] = /^\s*([^=]+?)\s*=(.*)$/s.exec(flag) ?? [];
    if (!name) throw new InputError(`--vary ${show(flag)}: write it as name=1,2,5 or name=from:to:step`);
    if (vary.has(name)) throw new InputError(`${name} is varied twice`);
    vary.set(name, values);
  }
  return Object.fromEntries(vary);
}

/** Options go over what the file says. Throws an InputError if any run could not start. */
export async function readRequest(source: string, options: SweepOptions): Promise<Request> {
  const { reference = source, written = {} } = (await readExperimentFile(source)) ?? {};
  const scenario = await openScenario(reference, options);
  const experiment = {
    vary: { ...written.vary, ...variedBy(options.vary ?? []) },
    set: { ...written.set, ...options.set },
    replicates: options.replicates ?? written.replicates,
    seed: options.seed ?? written.seed,
    ticks: options.ticks ?? written.ticks,
    every: options.every ?? written.every,
    stop: options.stop ?? written.stop,
    stopEvery: options.stopEvery ?? written.stopEvery,
  };
  let progress: Progress | undefined;
  const sweep = await planShard(scenario, experiment, options.shard ?? { index: 1, count: 1 }, (done, total) => {
    if (done === 1) {
      progress?.clear();
      progress = new Progress(total, { unit: 'settings checked', logged: true });
    }
    progress?.update(done);
  }).finally(() => progress?.clear());
  if (/\.(xlsx?|ods)$/i.test(options.out))
    throw new InputError('the table is CSV, which a spreadsheet opens, so end its name in .csv');
  const format = options.format ?? formatOfName(options.out) ?? 'csv';
  if (format !== (formatOfName(options.out) ?? format))
    throw new InputError(`--format is ${format}, so end the name of ${options.out} in .${format}`);
  const { plugin: plugins = [], scriptTimeout } = options;
  const identity = identify(
    scenario,
    sweep,
    plugins.map((path) => readFileSync(path)),
  );
  return {
    reference,
    scenario,
    plugins,
    scriptTimeout,
    sweep: lacksCauses(options.out) ? withoutCauses(sweep) : sweep,
    format,
    experiment: identity,
  };
}
