import type { Session } from '../../player/connection.ts';
import type { RunListener } from '../../player/run-listener.ts';
import { listKept, writeKept } from '../../project/store/kept.ts';
import { tryStore } from '../../project/try-store.ts';
import { byId, onClick, setText, tableRows } from '../../shell/dom.ts';
import { hasUnenteredText } from '../../shell/live-fields.ts';
import { attempt, banner, dismissBanner, toast } from '../../shell/messages.ts';
import { Panel } from '../../shell/panel.ts';
import { Poll } from '../../shell/poll.ts';
import type { CreatureDetails, Description, PackedItem, Status } from '../../worker/protocol.ts';
import type { DrawingOptions } from '../view/drawing-options.ts';
import { Driving } from './driving.ts';
import { factsOf } from './facts.ts';
import { pictureFigure, showRaster } from './pictures.ts';
import { ProgramText } from './program-text.ts';
import { TraitSwitches } from './trait-switches.ts';

const NO_CHOICE = 'Choose a creature in the world or in the tree.';

/** The chosen creature: its values, its genes and a close-up, and naming, following, driving and keeping it. */
export class Inspector implements RunListener {
  readonly panel = new Panel('inspector');
  private readonly session: Session;
  private readonly drawing: DrawingOptions;
  private readonly onKept: () => void;
  private readonly driving: Driving;
  private readonly switches: TraitSwitches;
  private readonly program = new ProgramText();
  private readonly name = byId<HTMLInputElement>('creature-name');
  private readonly poll = new Poll(100, async () => {
    this.draw(await this.session.query.chosen(this.drawing.request));
  });

  /** `onKept` is called once a creature has been put in the browser's store. */
  constructor(session: Session, drawing: DrawingOptions, onKept: () => void) {
    this.session = session;
    this.drawing = drawing;
    this.driving = new Driving(session);
    this.switches = new TraitSwitches(session);
    this.name.addEventListener('change', () => {
      if (!this.name.readOnly) attempt(session.command.nameChosen(this.name.value.trim()));
    });
    onClick('follow', () => this.follow(!this.following));
    this.onKept = onKept;
    onClick('keep-creature', () => attempt(this.keep(session.file.packedCreature())));
  }

  get following(): boolean {
    return byId('follow').ariaPressed === 'true';
  }

  follow(following: boolean): void {
    byId('follow').ariaPressed = String(following);
  }

  startRun({ name, view, gallerySettings }: Description): void {
    this.follow(false);
    dismissBanner('specimen');
    // One that was opened from the gallery is there already.
    if (!view.specimen || gallerySettings) return;
    const keepIt = (): void => attempt(this.keep(this.session.file.packedScenario()));
    banner('specimen', `${name} is a kept creature.`, { 'Put it in My creatures': keepIt });
  }

  show(status: Status): void {
    setText(
      byId('no-creature'),
      status.chosen === undefined ? NO_CHOICE : `Creature ${status.chosen} is not in the world at this tick.`,
    );
    if (this.panel.showing || this.driving.driven) this.poll.refresh(status, this.drawing.request);
  }

  private async keep(packing: Promise<PackedItem>): Promise<void> {
    const creature = await packing;
    const taken = (await tryStore(listKept('creatures'), true))?.map(({ name }) => name);
    let { name } = creature;
    for (let count = 2; taken?.includes(name); count++) name = `${creature.name} (${count})`;
    if (taken && (await tryStore(writeKept('creatures', { ...creature, name }), true)))
      toast(`"${name}" is in My creatures. The place tool can drop it into any world.`);
    this.onKept();
  }

  private draw(details: CreatureDetails | undefined): void {
    byId('creature').hidden = !details;
    byId('no-creature').hidden = details !== undefined;
    this.driving.show(details?.present === true && details.mobile, details?.present === true && details.driven);
    if (!details) return;
    const { agent, alive, present, pictures, closeUp } = details;
    const state = alive ? 'alive' : present ? 'a corpse' : 'dead';
    setText(byId('creature-title'), `${agent.species} ${agent.uid}, ${state}`);
    // A name that is being typed is kept, even as the creature divides.
    if (!present || !hasUnenteredText(this.name)) this.name.value = String(agent.name ?? '');
    // A disabled field would lose the focus, and the rest of the name would be taken for shortcuts.
    this.name.readOnly = !present;

    for (const [part, rows] of Object.entries(factsOf(details)))
      byId(`creature-${part}`).replaceChildren(...tableRows(rows));
    byId('creature-pictures').replaceChildren(...pictures.map(pictureFigure));
    this.program.show(details);
    this.switches.show(details);
    showRaster(byId('close-up'), closeUp);
  }
}
