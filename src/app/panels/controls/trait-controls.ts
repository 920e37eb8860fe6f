/** The controls that give a living species a trait, or take one away. */

import type { FolderApi } from 'tweakpane';
import type { Session } from '../../player/connection.ts';
import { make } from '../../shell/dom.ts';
import { attempt } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';

function name(element: HTMLElement, label: string): void {
  for (const control of element.querySelectorAll('input, select, button')) control.ariaLabel = label;
  for (const icon of element.querySelectorAll('svg')) icon.ariaHidden = 'true';
}

export function addTraitRemover(folder: FolderApi, session: Session, species: string, trait: string): void {
  const remover = folder.addButton({ title: `Take ${trait} away` });
  remover.on('click', () => attempt(session.command.setTrait(species, trait, false)));
  name(remover.element, `Take ${trait} away from ${species}`);
}

export function addTraitGiver(folder: FolderApi, session: Session, species: string, description: Description): void {
  const own = description.species.find((one) => one.name === species)?.traits;
  const offered = description.traits.filter((trait) => !own?.includes(trait.name));
  const wanted = { trait: '', params: '' };
  const options = [
    { text: 'choose…', value: '' },
    ...offered.map((trait) => ({ text: trait.name, value: trait.name })),
  ];
  const chooser = folder.addBinding(wanted, 'trait', { label: 'new trait', options });
  const field = folder.addBinding(wanted, 'params', { label: 'its parameters', view: 'text' });
  const giver = folder.addButton({ title: 'Give it' });
  const help = chooser.element.appendChild(make('p', { className: 'explained' }));
  const explain = (): void => {
    const trait = offered.find((one) => one.name === wanted.trait);
    help.textContent = trait ? `${trait.about} Parameters: ${trait.params.join(', ') || 'none'}.` : '';
    field.hidden = !trait?.params.length;
    giver.hidden = !trait;
  };
  explain();
  chooser.on('change', explain);
  giver.on('click', () => attempt(session.command.setTrait(species, wanted.trait, wanted.params)));
  field.element.querySelector('input')?.setAttribute('placeholder', 'name: value, …');
  name(chooser.element, `New trait for ${species}`);
  name(field.element, `Parameters of the new trait for ${species}`);
  name(giver.element, `Give ${species} the trait`);
}
