/** The report's list of runs, each with the command and the link that replay it. */
import { InputError, messageOf } from '../../../engine/base/errors.ts';
import { grouped } from '../../../engine/base/limits.ts';
import { Sandbox } from '../../sandbox/sandbox.ts';
import { isRunFault } from '../../sandbox/stops.ts';
import { writeLink } from '../../scenario/link.ts';
import type { NamedSweep } from '../identity.ts';
import type { RunResult } from '../perform.ts';
import { plannedRun } from '../plan.ts';
import { asArgument, shellLine } from '../shell.ts';
import { describeValues } from '../survey.ts';
import { valueText } from '../values.ts';
import { html, type Markup } from './markup.ts';

function commandOf({ reference, sweep, plugins }: NamedSweep, { run, samples: [end] }: RunResult): string {
  const { seed, set } = plannedRun(sweep, run);
  const settings = Object.entries(set).flatMap(([name, value]) => ['--set', `${name}=${valueText(value)}`]);
  // Without a state to end on, the run is given all its ticks, so that it meets its failure again.
  const ticks = end.hash === null ? sweep.ticks : end.measures.tick - sweep.firstTick;
  const loading = plugins.flatMap((path) => ['--plugin', path]);
  return shellLine([
    'ecotone',
    'run',
    asArgument(reference),
    ...loading,
    '--seed',
    seed,
    ...settings,
    '--ticks',
    ticks,
  ]);
}

/** A link holds only a run's start and where it ends, so there is no need to run it again. */
async function linkOf(
  { scenario, sweep }: NamedSweep,
  { run, samples: [end] }: RunResult,
  page: string,
): Promise<Markup> {
  try {
    const start = (await Sandbox.create(scenario, plannedRun(sweep, run))).replay();
    const fragment = writeLink(end.hash === null ? start : { ...start, tick: end.measures.tick, hash: end.hash });
    return html`<a href="${page + fragment}">${end.hash === null ? 'Start' : 'Watch'}</a>`;
  } catch (error) {
    if (!(error instanceof InputError || isRunFault(error))) throw error;
    return html`No link: ${messageOf(error)}`;
  }
}

/** `ends` hold only their last samples. */
export async function runList(request: NamedSweep, ends: readonly RunResult[], page: string): Promise<Markup> {
  const rows: Markup[] = [];
  for (const end of ends) {
    const { run, status, reason, samples } = end;
    const { replicate, values } = plannedRun(request.sweep, run);
    rows.push(html`<tr id="run-${run}" class="${status}"><td>${run}<td>${describeValues(values)}<td>${replicate}
<td>${status === 'ok' ? status : `${status}: ${reason}`}<td>${grouped(samples[0].measures.tick)}
<td>${await linkOf(request, end, page)}<td><code>${commandOf(request, end)}</code></tr>
`);
  }
  return html`<h2>Runs</h2>
<p>The links open the page at ${page}, which <code>ecotone serve</code> serves unless you host it yourself. The commands
work from the folder that the sweep ran in.</p>
<table><tr><th>run<th>values<th>replicate<th>status<th>tick<th>link<th>command</tr>
${rows}</table>`;
}
