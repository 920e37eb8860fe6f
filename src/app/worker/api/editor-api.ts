import { InputError } from '../../../../engine/base/errors.ts';
import { sameJson } from '../../../../engine/base/json.ts';
import { defaultRegistry } from '../../../../systems/schedule.ts';
import { WATCHED_FILE } from '../../../host/opening.ts';
import { Sandbox } from '../../../sandbox/sandbox.ts';
import { compile } from '../../../scenario/compile.ts';
import { readScenario } from '../../../scenario/load.ts';
import { ScenarioError } from '../../../scenario/problems.ts';
import type { Scenario, Settings } from '../../../scenario/scenario.ts';
import type { Schema } from '../../../scenario/schema.ts';
import { isGenePath } from '../../../scenario/sections/switches.ts';
import { RestartError } from '../../../scenario/settings.ts';
import { placedInText, refuseBadSyntax } from '../inline-scripts.ts';
import type { OpenRun } from '../open-run.ts';
import { EDITED_FILE, type EditOutcome } from '../protocol.ts';
import { finderFor, readSource } from '../sources.ts';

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

/** The user's settings, less those for values that the new version changes or no longer has. */
function survivingSettings({ chosen, written }: Sandbox, scenario: Scenario): Settings {
  const { knobs, parameters, plan } = compile(scenario);
  const same = new Set(
    [...knobs, ...parameters].filter(({ name, value }) => sameJson(value, written[name])).map(({ name }) => name),
  );
  // A formula that is kept may read a gene that a setting declared.
  const isOfSetGene = (name: string): boolean => {
    const [, species, , gene] = name.split('.');
    const makeup = plan.species.find((one) => one.name === species);
    const declaration = name.split('.', 4).join('.');
    return isGenePath(declaration) && declaration in chosen && !!makeup?.vars.every((one) => one.name !== gene);
  };
  return Object.fromEntries(Object.entries(chosen).filter(([name]) => same.has(name) || isOfSetGene(name)));
}

/** The scenario and its scripts as text, and new versions of them. */
export class EditorApi {
  private readonly openRun: OpenRun;
  /** What the editor's text came from. The files that the text names are embedded in it. */
  private base: Scenario | undefined;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  async schema(): Promise<Schema> {
    return (await import('../../../scenario/schema.ts')).scenarioSchema(defaultRegistry);
  }

  /** With the settings, walls and added worlds of this moment written into it. */
  async text(): Promise<string> {
    const scenario = await this.openRun.sandbox.exported({ asRunning: true });
    this.base = scenario;
    return scenario.source;
  }

  check(page: string, text: string): Promise<EditOutcome> {
    return outcomeOf(async () => refuseBadSyntax(await this.read(page, text)));
  }

  apply(page: string, text: string, restart: boolean): Promise<EditOutcome> {
    return outcomeOf(async () => {
      const scenario = await this.read(page, text);
      await this.applyScenario(scenario, {}, restart).catch((error) => Promise.reject(placedInText(error, scenario)));
    });
  }

  /** Takes the latest version of the file that the server watches. Settings that it leaves as they were are kept. */
  applyWatched(page: string, restart: boolean): Promise<EditOutcome> {
    return outcomeOf(async () => {
      const scenario = await readSource(page, { served: WATCHED_FILE });
      await this.applyScenario(scenario, survivingSettings(this.openRun.sandbox, scenario), restart);
    });
  }

  setScript(species: string, source: string): Promise<EditOutcome> {
    return outcomeOf(async () => {
      await this.openRun.sandbox.enableScripts();
      this.openRun.change(undefined, (sandbox) => sandbox.setScript(species, { source }));
    });
  }

  private async read(page: string, text: string): Promise<Scenario> {
    const { embeddedFinder } = await import('../../../scenario/rewrite.ts');
    const find = this.base ? embeddedFinder(this.base, finderFor(page)) : finderFor(page);
    const scenario = await readScenario(
      { name: EDITED_FILE, content: new TextEncoder().encode(text) },
      defaultRegistry,
      find,
    );
    if (scenario.run) throw new InputError('This is a save. Open it as a file.');
    return scenario;
  }

  private async applyScenario(scenario: Scenario, set: Settings, restart: boolean): Promise<void> {
    const { openRun } = this;
    if (restart) {
      openRun.restartWith(await Sandbox.create(scenario, { seed: openRun.sandbox.seed, set }), undefined);
      return;
    }
    await openRun.readyFor([{ edit: { scenario: scenario.document, set } }]);
    openRun.change(undefined, (sandbox) => sandbox.edit(scenario, set));
  }
}
