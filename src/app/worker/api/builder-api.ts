import { transfer } from 'comlink';
import { InputError } from '../../../../engine/base/errors.ts';
import type { Blueprint } from '../../../scenario/compile.ts';
import type { Preview } from '../builder/preview.ts';
import { editTo } from '../edit-to.ts';
import type { OpenRun } from '../open-run.ts';
import type { Card, DrawnRegion, PreviewFrame, Recipe, Review, Surroundings } from '../protocol.ts';
import { plainRefusal } from '../refusals.ts';
import { workerRegistry } from '../registry.ts';

const load = (): Promise<typeof import('../builder/index.ts')> => import('../builder/index.ts');

/** New species and regions, which are written into the scenario's text. */
export class BuilderApi {
  private readonly openRun: OpenRun;
  private preview: Preview | undefined;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  async cards(): Promise<Card[]> {
    return (await load()).cardsOf(await workerRegistry());
  }

  async surroundings(): Promise<Surroundings> {
    return (await load()).surroundingsOf(this.openRun.project.setup.blueprint, this.openRun.sandbox);
  }

  recipe(): Recipe | undefined {
    return this.openRun.project.notes.recipe;
  }

  /** `opening` is the project that it was made in. */
  keep(opening: string, recipe: Recipe): void {
    if (opening !== this.openRun.opening) return;
    this.openRun.project.notes.recipe = recipe;
    this.openRun.noted();
  }

  async original(species: string): Promise<NonNullable<Recipe['original']>> {
    return (await load()).originalOf(await this.present(), species);
  }

  /** A sound recipe also starts a new preview. The open run is not touched. */
  async review(page: string, recipe: Recipe): Promise<Review> {
    const { withSpecies, Preview } = await load();
    const { blueprint, ...review } = await withSpecies(page, await this.present(), recipe);
    this.endPreview();
    try {
      this.preview = blueprint && (await Preview.of(this.openRun.sandbox, blueprint, recipe.name));
      return review;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      return { ...review, problems: [error.message] };
    }
  }

  nextPreview(ticks: number): PreviewFrame | undefined {
    const frame = this.preview?.next(ticks);
    if (frame?.ending) this.endPreview();
    return frame && transfer(frame, [frame.picture.data.buffer]);
  }

  endPreview(): void {
    this.preview = undefined;
  }

  /** Gives how many found room. */
  async release(page: string, recipe: Recipe): Promise<number> {
    await this.extend(async (present) => {
      const { blueprint, problems } = await (await load()).withSpecies(page, present, recipe);
      if (!blueprint) throw new InputError(problems.join('; '));
      return blueprint;
    });
    return this.openRun.sandbox.uids(recipe.name).length;
  }

  addRegion(page: string, region: DrawnRegion): Promise<void> {
    return this.extend(async (present) => {
      const { extended, regionLines } = await load();
      return extended(page, present, regionLines(present, region));
    });
  }

  private async present(): Promise<Blueprint> {
    return (await load()).presentBlueprint(this.openRun.project);
  }

  private async extend(change: (present: Blueprint) => Promise<Blueprint>): Promise<void> {
    const { openRun } = this;
    const { edits, opening } = openRun;
    try {
      const { scenario, settings } = await change(await this.present());
      if (opening !== openRun.opening) throw new InputError('Another world has been opened, so nothing was added.');
      // Text that was read before some other change would take that back.
      await (edits === openRun.edits ? editTo(openRun, scenario, settings) : this.extend(change));
    } catch (error) {
      throw plainRefusal(error);
    }
  }
}
