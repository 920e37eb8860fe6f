import { InputError } from '../../../../engine/base/errors.ts';
import { type Json, sameJson } from '../../../../engine/base/json.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { fittingSettings } from '../../../sandbox/setup.ts';
import { compile } from '../../../scenario/compile.ts';
import { ScenarioError } from '../../../scenario/problems.ts';
import type { Scenario, Settings } from '../../../scenario/scenario.ts';
import type { Schema } from '../../../scenario/schema.ts';
import { RestartError } from '../../../scenario/settings.ts';
import { editTo } from '../edit-to.ts';
import { placedInText, refuseBadSyntax } from '../inline-scripts.ts';
import type { OpenRun } from '../open-run.ts';
import { readFollowed, withPageChanges } from '../project/followed-file.ts';
import { readyFor } from '../project/packing.ts';
import { type Draft, type EditOutcome, type EditorText, SCENARIO_DRAFT, scriptDraft } from '../protocol.ts';
import { workerRegistry } from '../registry.ts';
import { readText } from '../sources.ts';

async function outcomeOf(work: () => Promise<unknown>): Promise<EditOutcome> {
  try {
    await work();
    return {};
  } catch (error) {
    if (error instanceof RestartError) return { needsRestart: error.message };
    if (!(error instanceof InputError)) throw error;
    return { problems: error instanceof ScenarioError ? error.problems : [{ message: error.message }] };
  }
}

function valuesOf(scenario: Scenario): Map<string, Json | undefined> {
  const { knobs, parameters } = compile(scenario);
  return new Map([...knobs, ...parameters].map(({ name, value }) => [name, value]));
}

/** Some settings, less those for values that a new version changes or no longer has. */
function survivingSettings(settings: Settings, before: Scenario, after: Scenario): Settings {
  if (Object.keys(settings).length === 0) return {};
  const [old, fresh] = [valuesOf(before), valuesOf(after)];
  const untouched = Object.entries(settings).filter(
    ([name]) => !old.has(name) || sameJson(old.get(name), fresh.get(name)),
  );
  return fittingSettings(after, Object.fromEntries(untouched));
}

/** The scenario and its scripts as text, and new versions of them. */
export class EditorApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  async schema(): Promise<Schema> {
    return (await import('../../../scenario/schema.ts')).scenarioSchema(await workerRegistry());
  }

  draft(subject: string): Draft | undefined {
    return this.openRun.project.notes.drafts[subject];
  }

  /** `opening` is the project that it was typed in. */
  keepDraft(opening: string, subject: string, draft: Draft): void {
    const { openRun } = this;
    if (opening !== openRun.opening) return;
    if (draft.text === draft.base) delete openRun.project.notes.drafts[subject];
    else openRun.project.notes.drafts[subject] = draft;
    openRun.noted();
  }

  /** The project's text, with its settings, walls and added worlds written in around anything unapplied. */
  async text(): Promise<EditorText> {
    const { origin: _origin, ...text } = await this.merged();
    return text;
  }

  check(page: string): Promise<EditOutcome> {
    return outcomeOf(async () => {
      const { text, origin } = await this.merged();
      await refuseBadSyntax(await readText(page, text, [origin]));
    });
  }

  apply(page: string, restart: boolean): Promise<EditOutcome> {
    return outcomeOf(async () => {
      const [{ notes }, draft] = [this.openRun.project, this.draft(SCENARIO_DRAFT)];
      const { text, origin } = await this.merged();
      const scenario = await readText(page, text, [origin]);
      const waiting = survivingSettings(notes.waiting, origin, scenario);
      await (restart ? this.restartWith(scenario, waiting) : editTo(this.openRun, scenario)).catch((error) =>
        Promise.reject(placedInText(error, scenario)),
      );
      if (!restart) notes.waiting = waiting;
      if (notes.name !== scenario.document.name) notes.name = undefined;
      if (notes.drafts[SCENARIO_DRAFT] === draft) delete notes.drafts[SCENARIO_DRAFT];
    });
  }

  /** Takes the latest version of the file that the server watches. Gives nothing if the project is not of that file,
   * or has this version already. */
  async applyWatched(page: string, file: string, restart: boolean): Promise<EditOutcome | undefined> {
    const { openRun } = this;
    const { project } = openRun;
    if (project.notes.followed?.file !== file) return undefined;
    const { scenario: saved, followed } = await readFollowed(page, file);
    if (followed.checksum === project.notes.followed.checksum || project !== openRun.project) return undefined;
    return outcomeOf(async () => {
      const scenario = await withPageChanges(page, project, saved);
      const surviving = (settings: Settings): Settings =>
        survivingSettings(settings, project.setup.blueprint.scenario, scenario);
      if (restart) await this.restartWith(scenario, surviving(project.settings));
      else {
        const [set, waiting] = [surviving(project.setup.settings), surviving(project.notes.waiting)];
        await readyFor([{ edit: { scenario: scenario.document, set } }]);
        openRun.change(undefined, (sandbox) => sandbox.edit(scenario, set));
        project.notes.waiting = waiting;
      }
      project.notes.followed = followed;
    });
  }

  setScript(species: string, source: string): Promise<EditOutcome> {
    return outcomeOf(async () => {
      const { openRun } = this;
      await openRun.sandbox.enableScripts();
      openRun.change(undefined, (sandbox) => sandbox.setScript(species, { source }));
      if (this.draft(scriptDraft(species))?.text === source) delete openRun.project.notes.drafts[scriptDraft(species)];
    });
  }

  private async restartWith(scenario: Scenario, set: Settings): Promise<void> {
    const { openRun } = this;
    openRun.restartWith(await Sandbox.create(scenario, { seed: openRun.sandbox.seed, set }), true);
  }

  /** While a draft cannot be read it stays as it is, on the version that it began from. */
  private async merged(): Promise<EditorText & { origin: Scenario }> {
    const [draft, origin] = [this.draft(SCENARIO_DRAFT), await this.openRun.project.text()];
    const base = origin.source;
    if (!draft) return { base, text: base, conflicts: [], origin };
    const merged = (await import('../../../scenario/formats/merge.ts')).mergedText(draft.text, draft.base, base);
    return merged ? { base, ...merged, origin } : { ...draft, conflicts: [], origin };
  }
}
