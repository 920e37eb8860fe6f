import { InputError } from '../../../../engine/base/errors.ts';
import type { PublishedWorld } from '../../../host/site/publication.ts';
import type { FrameRequest } from '../../../sandbox/render/frame.ts';
import { historyCsv } from '../../../sandbox/timeline/history.ts';
import { type FileForm, packScenario, writeScenario } from '../../../scenario/write.ts';
import { fileStem } from '../file-stem.ts';
import type { OpenRun } from '../open-run.ts';
import { momentAsSave, projectAsSave } from '../project/packing.ts';
import type { Download, PackedItem, WholeRun } from '../protocol.ts';

const THUMBNAIL_PIXELS = 400;

/** The open run as files. */
export class FileApi {
  private readonly openRun: OpenRun;

  constructor(openRun: OpenRun) {
    this.openRun = openRun;
  }

  /** A file's name that says which run and tick it is of. */
  nameFor(ending: string): string {
    const { seed, tick } = this.openRun.sandbox;
    return `${this.stem}-seed-${seed}-tick-${tick}${ending}`;
  }

  async save(form: FileForm): Promise<Download> {
    return { name: this.nameFor(`.${form}`), content: await writeScenario(projectAsSave(this.openRun.project), form) };
  }

  async exportScenario(form: FileForm): Promise<Download> {
    return { name: `${this.stem}.${form}`, content: await writeScenario(await this.openRun.project.exported(), form) };
  }

  csv(): string {
    return historyCsv(this.openRun.project.courses);
  }

  newick(species: string): Download {
    return { name: this.nameFor('.nwk'), content: this.openRun.lab.newick(species) };
  }

  async picture(request: FrameRequest, pixels?: number): Promise<Download & { content: Uint8Array }> {
    const { picture } = await import('../../../sandbox/render/png.ts');
    return { name: this.nameFor('.png'), content: picture(this.openRun.sandbox, pixels, request) };
  }

  link(): string {
    return this.openRun.sandbox.link();
  }

  wholeRun(): WholeRun {
    const { sandbox, timeline } = this.openRun.lab;
    return { save: sandbox.save(), ahead: { log: timeline.commands.slice(timeline.applied), tick: timeline.end } };
  }

  async packedScenario(name = this.openRun.project.name): Promise<PackedItem> {
    const { project } = this.openRun;
    const { about, view } = project.setup.blueprint;
    const { content } = await this.picture({ hidden: view.hide }, THUMBNAIL_PIXELS);
    return { name, about, bytes: packScenario(await project.exported(name)), picture: content };
  }

  /** The project as a site opens on it: from its start, or as the run now stands. */
  async publishedWorld(fromStart: boolean): Promise<PublishedWorld> {
    const { project, sandbox } = this.openRun;
    const start = fromStart ? { seed: sandbox.seed } : { bytes: packScenario(await momentAsSave(project)) };
    return { ...(await this.packedScenario()), tries: project.setup.blueprint.view.tries, ...start };
  }

  name(): string {
    return this.openRun.project.name;
  }

  packedCreature(): PackedItem {
    const { lab, sandbox } = this.openRun;
    const agent = lab.watch.read(sandbox)?.agent;
    if (!agent) throw new InputError('Choose a creature first.');
    const kept = sandbox.keep(agent);
    const { name, about } = kept.document;
    return { name: String(name), about: `${about} From ${this.openRun.project.name}.`, bytes: packScenario(kept) };
  }

  private get stem(): string {
    return fileStem(this.openRun.project.name);
  }
}
