import { InputError } from '../../../../engine/base/errors.ts';
import { isRecord, type JsonRecord } from '../../../../engine/base/json.ts';
import { releaseCreature } from '../../../sandbox/commands/creature-export.ts';
import type { Sandbox } from '../../../sandbox/sandbox.ts';
import type { Command } from '../../../scenario/command-types.ts';
import { compile } from '../../../scenario/compile.ts';
import { parseText } from '../../../scenario/formats/text.ts';
import { ScenarioError } from '../../../scenario/problems.ts';
import type { Scenario, Settings } from '../../../scenario/scenario.ts';
import { letGoBeforeChoosing } from '../letting-go.ts';
import type { OpenRun } from '../open-run.ts';
import { readyFor } from '../project/packing.ts';
import type { Border, Source } from '../protocol.ts';
import { plainProblems, plainRefusal } from '../refusals.ts';
import { readSource } from '../sources.ts';

/** A listed name means the species of that name on both sides, or else is left to be read as a tag. */
function borderField(border: Border, host: Sandbox, guest: Scenario, as: string): string | string[] {
  if (border === 'open' || border === 'wall') return border;
  const natives = host.species.map(({ name }) => `/${name}`);
  const newcomers = compile(guest).plan.species.map(({ name }) => `/${as}/${name}`);
  if (typeof border === 'string') return border === 'natives' ? natives : newcomers;
  return border.flatMap((word) => {
    const meant = [...natives, ...newcomers].filter((name) => name === `/${word}` || name === `/${as}/${word}`);
    return meant.length > 0 ? meant : [word];
  });
}

/** The changes that a user makes. Those with the same `gesture` are undone as one. */
export class CommandApi {
  private readonly openRun: OpenRun;
  private holding = false;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  apply(gesture: number, command: Command): void {
    this.change(gesture, (sandbox) => sandbox.apply(command), command);
  }

  /** Gives knobs and parameters values. Those that need a restart wait for it. */
  tune(gesture: number, values: Settings): void {
    const set = this.openRun.project.holdBack(values);
    this.openRun.noted();
    this.openRun.stale = true;
    if (Object.keys(set).length > 0) this.apply(gesture, { set });
  }

  /** `params` is text such as `eats: [plant]`, or false to take the trait away. */
  async setTrait(species: string, trait: string, params: string | false): Promise<void> {
    const parsed = params === false ? undefined : await parseText(`{ ${params.replace(/^\s*\{(.*)\}\s*$/s, '$1')} }`);
    if (parsed && (parsed.problems.length > 0 || !isRecord(parsed.value)))
      throw new InputError('Write the parameters as name: value, with commas between them.');
    await readyFor([{ set: { [`species.${species}.${trait}`]: true } }]);
    try {
      this.openRun.change(undefined, (sandbox) =>
        sandbox.setTrait(species, trait, parsed ? (parsed.value as JsonRecord) : false),
      );
    } catch (error) {
      if (!(error instanceof ScenarioError)) throw error;
      const reasons = plainProblems(
        error.problems.map(({ message }) => ({ message })),
        params,
      );
      throw new InputError(
        `${species} cannot ${parsed ? 'be given' : 'do without'} ${trait}, so nothing has changed. It would come to this: ${reasons}`,
      );
    }
  }

  letEvolve(path: string, on: boolean): void {
    this.change(undefined, (sandbox) => sandbox.letEvolve(path, on));
  }

  setDiet(eater: string, food: string, eats: boolean): void {
    this.change(undefined, (sandbox) => sandbox.setDiet(eater, food, eats));
  }

  async addWorld(page: string, source: Source, entry: JsonRecord & { as: string }, border: Border): Promise<void> {
    const scenario = await readSource(page, source);
    await readyFor([{ add: { scenario: scenario.document } }]);
    this.change(undefined, (sandbox) =>
      sandbox.addWorld(scenario, { ...entry, border: borderField(border, sandbox, scenario, entry.as) }),
    );
  }

  async release(page: string, creature: Source, at: readonly number[]): Promise<void> {
    const kept = await readSource(page, creature);
    await readyFor([{ add: { scenario: kept.document } }]);
    this.change(undefined, (sandbox) => releaseCreature(sandbox, kept, at));
  }

  /** Has the inspector follow one, or none. That leaves the run as it is, unless the last one was being driven. */
  choose(uid: number | undefined): void {
    letGoBeforeChoosing(this.openRun, uid);
    this.openRun.lab.watch.choose(uid);
    this.openRun.noted();
  }

  /** Chooses what is at a point, and says whether there was anything. */
  chooseAt(x: number, y: number, tolerance: number): boolean {
    const uid = this.openRun.sandbox.pick(x, y, tolerance);
    if (uid !== undefined) this.choose(uid);
    return uid !== undefined;
  }

  removeAt(gesture: number, x: number, y: number, tolerance: number): void {
    const uid = this.openRun.sandbox.pick(x, y, tolerance);
    if (uid !== undefined) this.apply(gesture, { remove: { uid } });
  }

  /** Chooses what is at a point, to be carried. The page does not wait to hear, so that its calls keep their order. */
  liftAt(x: number, y: number, tolerance: number): void {
    this.holding = this.chooseAt(x, y, tolerance);
  }

  carryTo(gesture: number, to: readonly number[]): void {
    if (this.holding) this.apply(gesture, { move: { uid: this.openRun.chosen, to } });
  }

  nameChosen(as: string): void {
    this.change(undefined, (sandbox) => sandbox.apply({ name: { uid: this.openRun.chosen, as } }));
  }

  switchTrait(uid: number, trait: string, on: boolean): void {
    this.change(undefined, (sandbox) => sandbox.switchTrait(uid, trait, on));
  }

  /** Null lets go. */
  driveChosen(gesture: number, steering: { heading?: number; thrust: number } | null): void {
    this.apply(gesture, { drive: steering && { uid: this.openRun.chosen, ...steering } });
  }

  /** A key may be pressed before the page has heard that the drive is over, and must not begin another. */
  steer(gesture: number, steering: { heading?: number; thrust: number }): void {
    const { sandbox, lab } = this.openRun;
    if (sandbox.world.helm && sandbox.world.helm.uid === lab.watch.uid) this.driveChosen(gesture, steering);
  }

  /** Runs statements once, for the world or for the chosen creature. */
  execute(statements: string, onChosen: boolean): void {
    this.openRun.change(undefined, (sandbox) =>
      sandbox.execute(statements, onChosen ? this.openRun.chosen : undefined),
    );
  }

  private change(gesture: number | undefined, work: (sandbox: Sandbox) => void, typed?: unknown): void {
    try {
      this.openRun.change(gesture, work);
    } catch (error) {
      throw plainRefusal(error, typed);
    }
  }
}
