import { transfer } from 'comlink';
import { InputError } from '../../../../engine/base/errors.ts';
import type { FrameRequest } from '../../../sandbox/render/frame.ts';
import { encode } from '../../../scenario/formats/packed.ts';
import { FORMAT } from '../../../scenario/scenario.ts';
import { type FileForm, packScenario, writeScenario } from '../../../scenario/write.ts';
import type { OpenRun } from '../open-run.ts';
import type { Download, PackedItem, SavedRun } from '../protocol.ts';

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
    return { name: this.nameFor(`.${form}`), content: await writeScenario(this.openRun.sandbox.toScenario(), form) };
  }

  async exportScenario(form: FileForm): Promise<Download> {
    return { name: `${this.stem}.${form}`, content: await writeScenario(await this.openRun.sandbox.exported(), form) };
  }

  csv(): string {
    return this.openRun.lab.csv();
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

  savedRun(): SavedRun {
    const { id: run, opening, entry, lab, sandbox } = this.openRun;
    const { tick, presentation } = sandbox;
    const [save, history] = [sandbox.save(), encode(lab.course.samples)];
    const ahead = { log: lab.timeline.commands.slice(lab.timeline.applied), tick: lab.timeline.end };
    const savedRun = {
      format: FORMAT,
      run,
      opening,
      entry,
      name: presentation.name,
      tick,
      save,
      ahead,
      history,
      chosen: lab.watch.uid,
    };
    return transfer(savedRun, [save.buffer, history.buffer]);
  }

  async packedScenario(): Promise<PackedItem> {
    const { sandbox } = this.openRun;
    const { name, about, view } = sandbox.presentation;
    const { content } = await this.picture({ hidden: view.hide }, THUMBNAIL_PIXELS);
    return { name, about, bytes: packScenario(await sandbox.exported()), picture: content };
  }

  packedCreature(): PackedItem {
    const { lab, sandbox } = this.openRun;
    const agent = lab.watch.read(sandbox)?.agent;
    if (!agent) throw new InputError('Choose a creature first.');
    const kept = sandbox.keep(agent);
    const { name, about } = kept.document;
    return { name: String(name), about: `${about} From ${sandbox.presentation.name}.`, bytes: packScenario(kept) };
  }

  private get stem(): string {
    return this.openRun.sandbox.presentation.name
      .toLowerCase()
      .replace(/[^\p{L}\p{N}]+/gu, '-')
      .slice(0, 60);
  }
}
