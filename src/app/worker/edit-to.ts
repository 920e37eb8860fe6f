import { paintedTerrain } from '../../sandbox/commands/terrain-edits.ts';
import type { Command } from '../../scenario/command-types.ts';
import type { Scenario, Settings } from '../../scenario/scenario.ts';
import type { OpenRun } from './open-run.ts';
import { readyFor } from './project/packing.ts';

/** Has the run go on with another version of the project's text, as one step to undo. */
export async function editTo(openRun: OpenRun, scenario: Scenario, set: Settings = {}): Promise<void> {
  await readyFor([{ edit: { scenario: scenario.document, set } }]);
  openRun.change(undefined, (sandbox) => {
    sandbox.edit(scenario, set);
    // A painted wall that is not in the text has been deleted from it.
    const { blueprint, commands, tick } = sandbox.setup();
    for (const entry of paintedTerrain(blueprint, commands, tick, true)) sandbox.apply(entry as Command);
  });
}
