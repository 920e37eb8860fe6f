import { PALETTE } from '../../../../engine/base/colour.ts';
import { freeName } from '../../../scenario/names.ts';
import type { Session } from '../../player/connection.ts';
import type { Viewpoint } from '../../player/stage/viewpoint.ts';
import { byId, make, setOptions, setText } from '../../shell/dom.ts';
import { attempt, toast } from '../../shell/messages.ts';
import type { Description } from '../../worker/protocol.ts';
import type { Tile } from './brushes.ts';
import { type Drawing, drawingOf, LONGEST_PATH, REGION_SHAPES, type RegionShape } from './region-shapes.ts';
import './region-form.css';

const SVG = 'http://www.w3.org/2000/svg';
const HINTS: Readonly<Record<RegionShape, string>> = {
  rect: 'Drag from corner to corner.',
  circle: 'Drag from the middle outwards.',
  path: 'Drag to paint it.',
};

/** The region that is being drawn, with its name, its colour and what grows in it. */
export class RegionForm {
  private readonly session: Session;
  private readonly viewpoint: Viewpoint;
  private readonly kind = make('select', { ariaLabel: 'Shape of the region' });
  private readonly margin = make('input', { type: 'range', min: '0', max: '8', value: '2' });
  private readonly brush = make('label', {}, 'Brush', this.margin);
  private readonly name = make('input', { type: 'text', maxLength: 64, ariaLabel: 'Name of the region' });
  private readonly colour = make('select', { ariaLabel: 'Colour of the region' });
  private readonly food = make('select', { ariaLabel: 'Food that grows there' });
  private readonly rate = make('input', { type: 'number', value: '1', min: '0.001', step: 'any', required: true });
  private readonly rating = make('label', {}, this.rate, 'a tick');
  private readonly hint = make('span');
  private readonly submit = make('button', { type: 'submit', className: 'primary' }, 'Add region');
  private readonly form = make('form', { id: 'add-region', className: 'options', ariaLabel: 'Draw a region' });
  private readonly picture = document.createElementNS(SVG, 'svg');
  private readonly outline = document.createElementNS(SVG, 'path');
  private description: Description | undefined;
  private drawn: { readonly stroke: number; readonly tiles: Tile[] } | undefined;

  constructor(session: Session, viewpoint: Viewpoint) {
    const { form, picture } = this;
    this.session = session;
    this.viewpoint = viewpoint;
    setOptions(this.kind, REGION_SHAPES);
    setOptions(this.colour, Object.keys(PALETTE));
    this.colour.value = 'green';
    form.append(this.kind, this.brush, this.name, this.colour, this.food, this.rating, this.submit, this.hint);
    form.addEventListener('input', () => this.refresh());
    form.addEventListener('submit', (event) => {
      event.preventDefault();
      attempt(this.add());
    });
    picture.id = 'region-outline';
    picture.ariaHidden = 'true';
    picture.append(this.outline);
    byId('add-world').after(form);
    byId('add-outline').after(picture);
  }

  describe(description: Description): void {
    if (description.opening !== this.description?.opening) this.drawn = undefined;
    this.description = description;
    const foods = description.species.filter(({ edible }) => edible);
    setOptions(this.food, [['', 'No food'], ...foods.map(({ name }) => [name, `Grows ${name}`] as const)]);
    this.name.placeholder = freeName('patch', description.regions);
    this.refresh();
  }

  /** Keeps the outline on the region as the view moves. */
  show(isChosen: boolean): void {
    this.form.hidden = !isChosen;
    this.picture.toggleAttribute('hidden', !isChosen);
    if (!isChosen) return;
    const { box, scale } = this.viewpoint;
    const tileSize = this.description?.world.tileSize ?? 1;
    this.outline.setAttribute('transform', `scale(${scale}) translate(${-box.x} ${-box.y}) scale(${tileSize})`);
  }

  /** A new stroke takes the place of the last. */
  mark(first: Tile, last: Tile, stroke: number): void {
    if (this.drawn?.stroke !== stroke) this.drawn = { stroke, tiles: [first] };
    const { tiles } = this.drawn;
    if (tiles.length === LONGEST_PATH) tiles.pop();
    if (String(last) !== String(tiles.at(-1))) tiles.push(last);
    this.refresh();
  }

  private get drawing(): Drawing | undefined {
    const { drawn, description, kind, margin } = this;
    const tileSize = description?.world.tileSize ?? 1;
    return drawn && drawingOf(kind.value as RegionShape, drawn.tiles, margin.valueAsNumber, tileSize);
  }

  private refresh(): void {
    const { drawing, kind } = this;
    this.picture.dataset.shape = kind.value;
    this.outline.setAttribute('d', drawing?.outline ?? '');
    this.brush.hidden = kind.value !== 'path';
    this.rating.hidden = this.rate.disabled = this.food.value === '';
    this.submit.disabled = !drawing;
    setText(this.hint, drawing ? '' : HINTS[kind.value as RegionShape]);
  }

  private async add(): Promise<void> {
    const { drawing, drawn, food } = this;
    if (!drawing) return;
    const name = this.name.value.trim() || this.name.placeholder;
    const source = food.value ? { species: food.value, rate: this.rate.valueAsNumber } : undefined;
    const region = { name, shape: drawing.shape, colour: this.colour.value, source };
    byId('world').focus();
    this.drawn = undefined;
    try {
      await this.session.builder.addRegion(document.baseURI, region);
      this.name.value = '';
      toast(`Added ${name}${source ? `, where ${source.species} now grows` : ''}. Undo takes it back.`);
    } catch (error) {
      this.drawn ??= drawn;
      throw error;
    } finally {
      this.refresh();
    }
  }
}
