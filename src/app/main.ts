import { transfer } from 'comlink';
import { messageOf } from '../../engine/base/errors.ts';
import { grouped } from '../../engine/base/limits.ts';
import { ScenarioEditor } from './authoring/scenario-editor.ts';
import { ScriptEditor } from './authoring/script-editor.ts';
import { followWatchedFile } from './authoring/watched-file.ts';
import { Charts } from './charts/charts.ts';
import { FamilyTree } from './charts/family-tree.ts';
import { Populations } from './charts/populations.ts';
import { Connection } from './connection.ts';
import { byId } from './dom.ts';
import { ExperimentPanel } from './experiments/experiment-panel.ts';
import { Inspector } from './inspector/inspector.ts';
import { Autosave } from './keeping/autosave.ts';
import { hasVisited } from './keeping/shelves.ts';
import { stored } from './keeping/stored.ts';
import { AddWorld } from './mixing/add-world.ts';
import { DietGrid } from './mixing/diet-grid.ts';
import { FoodWeb } from './mixing/food-web.ts';
import type { Part } from './part.ts';
import { listenForFileMenu } from './shell/file-menu.ts';
import { Gallery } from './shell/gallery.ts';
import { attempt, banner, report, toast, withdraw } from './shell/messages.ts';
import { Opener } from './shell/opener.ts';
import { Panel } from './shell/panel.ts';
import { Presentation } from './shell/presentation.ts';
import { TimelineBar } from './shell/timeline-bar.ts';
import { Transport } from './shell/transport.ts';
import { DrawingOptions } from './stage/drawing-options.ts';
import { listenForGestures } from './stage/gestures.ts';
import { Stage } from './stage/stage.ts';
import { Viewpoint } from './stage/viewpoint.ts';
import { Tools } from './tools/tools.ts';
import { Tuning } from './tuning/tuning.ts';
import type { Glance } from './worker/glancing.ts';

/** After this long without an answer, the user is offered a way out. */
const SILENCE_MILLISECONDS = 15_000;
const HINT =
  'Drag to pan, scroll to zoom, and click a creature to inspect it. The tools change the world, and the timeline rewinds it.';

const connection = new Connection((reason) => void recover(reason));
const { session } = connection;
const opener = new Opener(session);
opener.openFirst().catch((error: unknown) => report('The built-in scenarios could not be loaded', error));

const viewpoint = new Viewpoint();
const about = new Panel('about');
const [editor, script] = [new ScenarioEditor(session), new ScriptEditor(session)];
const gallery = new Gallery(opener, editor.panel);
const autosave = new Autosave(session);
const drawing = new DrawingOptions(session);
const inspector = new Inspector(session, drawing, () => tools.options.readShelf());
const [charts, tree, web, diets] = [
  new Charts(session),
  new FamilyTree(session, inspector.panel),
  new FoodWeb(session),
  new DietGrid(session),
];
const addWorld = new AddWorld(session, viewpoint, () => {
  byId('tool-inspect').click();
  diets.panel.open();
});
const tools: Tools = new Tools(session, viewpoint, addWorld, () =>
  inspector.panel.open(presentation.simple ? tuning.panel : undefined),
);
const closable = {
  inspector,
  charts,
  tree,
  web,
  diets,
  editor,
  script,
  experiment: new ExperimentPanel(session, opener),
};
const panels = Object.fromEntries(Object.entries(closable).map(([name, { panel }]) => [name, panel]));
const presentation: Presentation = new Presentation(about, panels, () => tuning.redraw());
const tuning: Tuning = new Tuning(session, () => presentation.simple);
const parts: Part[] = [
  presentation,
  tuning,
  opener,
  autosave,
  drawing,
  tools,
  addWorld,
  new Transport(session),
  new TimelineBar(session),
  new Populations(session),
  ...Object.values(closable),
];

listenForFileMenu(
  session,
  () => drawing.request,
  () => editor.unapplied || script.unapplied,
);
listenForGestures(byId('world'), viewpoint, tools);
followWatchedFile(session, opener);
viewpoint.onPan = () => inspector.follow(false);
attempt(Autosave.offer(opener));
void stored(hasVisited()).then(
  (visited) =>
    visited === false && !presentation.simple && banner('hint', HINT, { 'See all the worlds': () => gallery.open() }),
);

const stage = await Stage.create(viewpoint).catch((error: unknown) => {
  byId('world').textContent = messageOf(error);
  return undefined;
});
let run = '';
let asking = false;

async function recover(reason: string): Promise<void> {
  const { latest } = autosave;
  run = '';
  try {
    if (!latest) throw new Error('Choose a world from the gallery, or reload the page.');
    await session.run.takeUp(latest, true);
    banner('crash', `${reason} The run is back at tick ${grouped(latest.tick)}, paused.`);
  } catch (error) {
    report('The simulation has stopped', `${reason}\n${messageOf(error)}`);
  }
}

function show({ status, description, frame }: Glance): void {
  if (description && status.run !== run) {
    run = status.run;
    stage?.startRun(description);
    for (const part of parts) part.startRun?.(description, status);
  }
  if (description) for (const part of parts) part.describe?.(description);
  if (frame) stage?.show(frame);
  stage?.follow(inspector.following);
  for (const part of parts) part.show?.(status);
  status.messages.forEach(toast);
  for (const warning of status.warnings) banner('warning', warning);
}

/** At most one question is out at a time, so a busy worker slows the picture and never the page. */
async function ask(): Promise<void> {
  const request = { ...drawing.request, ...(stage?.request() ?? { view: { x: 0, y: 0, width: 0, height: 0 } }) };
  const spare = 'spare' in request && request.spare ? [request.spare] : [];
  const silence = setTimeout(() => {
    const stop = (): void => connection.replace('The simulation was stopped.');
    banner('silence', 'The simulation is not answering.', { 'Stop it, and go back to the last keyframe': stop });
  }, SILENCE_MILLISECONDS);
  asking = true;
  try {
    const glance = await session.glance.take(transfer(request, spare), run);
    if (glance) show(glance);
  } finally {
    clearTimeout(silence);
    withdraw('silence');
    asking = false;
  }
}

function onAnimationFrame(): void {
  requestAnimationFrame(onAnimationFrame);
  stage?.draw();
  if (!asking) attempt(ask());
}
onAnimationFrame();
