import { transfer, wrap } from 'comlink';
import { messageOf } from '../../engine/errors.ts';
import { byId } from './dom.ts';
import { AddWorld } from './mixing/add-world.ts';
import { isOpen, listenForCards } from './mixing/cards.ts';
import { DietGrid } from './mixing/diet-grid.ts';
import { FoodWeb } from './mixing/food-web.ts';
import { measuresWanted, showMeasures } from './panels/measures.ts';
import { report, toast } from './panels/messages.ts';
import { Populations } from './panels/populations.ts';
import { Toggles } from './panels/toggles.ts';
import { Toolbar } from './panels/toolbar.ts';
import { Transport } from './panels/transport.ts';
import { Tuning } from './panels/tuning.ts';
import { Stage } from './stage/stage.ts';
import type { Glance, Session } from './worker/session.ts';

const worker = new Worker(new URL('./worker/main.ts', import.meta.url), { type: 'module' });
worker.addEventListener('error', ({ message }) =>
  report('The simulation has stopped', message ?? 'It could not be loaded.'),
);
const session = wrap<Session>(worker);
const transport = new Transport(session);
const populations = new Populations();
const toggles = new Toggles();
const tuning = new Tuning(session);
const toolbar = new Toolbar(session, tuning.pending);
toolbar.openFirst().catch((error: unknown) => report('The built-in scenarios could not be loaded', error));

const stage = await Stage.create().catch((error: unknown) => {
  byId('world').textContent = messageOf(error);
  return undefined;
});

const foodWeb = new FoodWeb();
const dietGrid = new DietGrid(session);
const addWorld = new AddWorld(session, stage?.viewpoint);
listenForCards();

let run = 0;
let cast = 0;
let asking = false;

function show({ status, description, frame, populations: history, measures, ledger }: Glance): void {
  if (description) {
    if (status.run !== run) {
      run = status.run;
      byId('title').textContent = description.name;
      byId('intro').textContent = description.view.intro ?? description.about;
      toolbar.startRun(description.name, status.seed);
      foodWeb.startRun();
      populations.startRun(description.view.logScale);
      toggles.startRun(description.view.hide);
      stage?.viewpoint.fit(description.view.scale);
    }
    if (status.cast !== cast) {
      cast = status.cast;
      tuning.startRun(description);
      stage?.forgetLayers();
    }
    foodWeb.describe(description.legend);
    dietGrid.describe(description.diets);
    addWorld.describe(description);
    tuning.describe(description);
    toggles.describe(description.toggles);
    populations.describe(description.legend);
  }
  if (frame) stage?.show(frame);
  if (history) populations.showHistory(history);
  if (ledger) foodWeb.show(status.tick, ledger);
  if (measures) showMeasures(measures);
  populations.showCounts(status.counts);
  transport.show(status);
  status.messages.forEach(toast);
}

/** At most one question is out at a time, so a busy worker slows the picture and never the page. */
async function ask(): Promise<void> {
  asking = true;
  const request = stage?.request([...toggles.hidden]) ?? { view: { x: 0, y: 0, width: 0, height: 0 } };
  try {
    const glance = await session.glance(transfer(request, request.spare ? [request.spare] : []), cast, {
      measures: measuresWanted(),
      ledger: isOpen('web'),
    });
    if (glance) show(glance);
  } catch (error) {
    toast(messageOf(error));
  }
  asking = false;
}

function onAnimationFrame(): void {
  requestAnimationFrame(onAnimationFrame);
  stage?.draw();
  addWorld.draw();
  if (!asking) void ask();
}

onAnimationFrame();
