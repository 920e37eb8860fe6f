import { messageOf } from '../../engine/base/errors.ts';
import { grouped } from '../../engine/base/limits.ts';
import { ArenaPanel } from './panels/arena/arena-panel.ts';
import { BuilderPanel } from './panels/builder/builder-panel.ts';
import { ChartPanel } from './panels/charts/chart-panel.ts';
import { Populations } from './panels/charts/populations.ts';
import { ComparePanel } from './panels/compare/compare-panel.ts';
import type { MainView } from './panels/compare/split-view.ts';
import { ControlsPanel } from './panels/controls/controls-panel.ts';
import { ScenarioEditor } from './panels/editors/scenario-editor.ts';
import { ScriptEditor } from './panels/editors/script-editor.ts';
import { EvaluatePanel } from './panels/evaluate/evaluate-panel.ts';
import { ExperimentPanel } from './panels/experiments/experiment-panel.ts';
import { listenForBackups } from './panels/files/backup-menu.ts';
import { listenForFiles } from './panels/files/file-input.ts';
import { listenForFileMenu } from './panels/files/file-menu.ts';
import { Gallery } from './panels/files/gallery.ts';
import { helpPanel } from './panels/help/help-panel.ts';
import { Inspector } from './panels/inspector/inspector.ts';
import { AddWorld } from './panels/mixing/add-world.ts';
import { DietGrid } from './panels/mixing/diet-grid.ts';
import { FoodWeb } from './panels/mixing/food-web.ts';
import { HaltBanner } from './panels/playback/halt-banner.ts';
import { PlaybackBar } from './panels/playback/playback-bar.ts';
import { TimelineBar } from './panels/playback/timeline-bar.ts';
import { RegionTool } from './panels/tools/region-tool.ts';
import { Tools } from './panels/tools/tools.ts';
import { ColourKeys } from './panels/view/colour-keys.ts';
import { DrawingOptions } from './panels/view/drawing-options.ts';
import { TileReadout } from './panels/view/tile-readout.ts';
import { Tooltip } from './panels/view/tooltip.ts';
import { mountStage } from './panels/view/world-view.ts';
import { Connection } from './player/connection.ts';
import { FrameLoop } from './player/frame-loop.ts';
import { site } from './player/page-site.ts';
import { startPageWorker } from './player/page-worker.ts';
import type { RunListener } from './player/run-listener.ts';
import { listenForGestures } from './player/stage/gestures.ts';
import { Viewpoint } from './player/stage/viewpoint.ts';
import { Autosave } from './project/autosave.ts';
import { Opener } from './project/opener.ts';
import { hasVisited } from './project/store/kept.ts';
import { tryStore } from './project/try-store.ts';
import { WatchedFile } from './project/watched-file.ts';
import { byId } from './shell/dom.ts';
import { showHint } from './shell/hint.ts';
import { attempt, banner, dismissBanner, report, showRunMessages, toastError } from './shell/messages.ts';
import { Presentation } from './shell/presentation.ts';
import { listenForPresses } from './shell/presses.ts';
import { listenForTheme } from './shell/theme.ts';
import { Workbench } from './shell/workbench/workbench.ts';
import { keepForOffline } from './site/offline.ts';

const connection = new Connection(startPageWorker, (reason) => void recover(reason));
const { session } = connection;
const opener = new Opener(session);
const opened = opener
  .openFirst()
  .catch((error: unknown) => report('The built-in scenarios could not be loaded', error));

const viewpoint = new Viewpoint();
const [editor, script] = [new ScenarioEditor(session), new ScriptEditor(session)];
const autosave = new Autosave(session);
const gallery = new Gallery(opener, autosave, editor.panel);
const drawing = new DrawingOptions(session);
const inspector = new Inspector(session, drawing, () => tools.options.loadCreatures());
const [charts, tree, web, diets] = [
  new ChartPanel('charts', session, inspector.panel),
  new ChartPanel('tree', session, inspector.panel),
  new FoodWeb(session),
  new DietGrid(session),
];
const addWorld = new AddWorld(session, viewpoint, () => {
  byId('tool-inspect').click();
  diets.panel.open();
});
const regionTool = new RegionTool(session, viewpoint);
const tools: Tools = new Tools(session, viewpoint, { world: addWorld, region: regionTool }, () =>
  inspector.panel.open(presentation.simple ? controls.panel : undefined),
);
const closable = {
  inspector,
  charts,
  tree,
  web,
  diets,
  builder: new BuilderPanel(session),
  editor,
  script,
  experiment: new ExperimentPanel(session, opener),
  compare: new ComparePanel(session, (): MainView => ({ loop, viewpoint })),
  arena: new ArenaPanel(session),
  evaluate: new EvaluatePanel(session),
  help: helpPanel(),
};
const presentation: Presentation = new Presentation(
  (wanted, now) => workbench.present(wanted, now),
  () => controls.redraw(),
);
const controls: ControlsPanel = new ControlsPanel(session, presentation.about, () => presentation.simple);
const listeners: RunListener[] = [
  presentation,
  controls,
  opener,
  autosave,
  new WatchedFile(session, opener),
  drawing,
  new ColourKeys(byId('colour-keys')),
  new TileReadout(session, viewpoint),
  new Tooltip(byId('world'), session, viewpoint),
  new HaltBanner(),
  tools,
  addWorld,
  regionTool,
  new PlaybackBar(session),
  new TimelineBar(session),
  new Populations(session),
  ...Object.values(closable),
  { show: showRunMessages },
];
const workbench = new Workbench();
const loop = new FrameLoop(session, {
  listeners,
  drawing: () => drawing.request,
  following: () => inspector.following,
  onUnresponsive: () =>
    banner('unresponsive', 'The simulation is not answering.', {
      'Stop it, and go back to the last keyframe': () => connection.replace('The simulation was stopped.'),
    }),
  onSettled: () => dismissBanner('unresponsive'),
  onError: toastError,
});

listenForFiles(opener);
listenForBackups(autosave);
listenForFileMenu(
  session,
  () => drawing.request,
  () => editor.unapplied || script.unapplied,
);
listenForPresses();
listenForTheme();
listenForGestures(byId('world'), viewpoint, tools);
viewpoint.onPan = () => inspector.follow(false);
attempt(opener.offerResume());
void tryStore(hasVisited()).then((visited) => {
  const { length } = site.worlds;
  if (length > 1) banner('worlds', `This site has ${length} worlds.`, { 'Choose one': () => gallery.open() });
  else if (visited === false && !presentation.simple) showHint(() => gallery.open());
});

loop.start(await mountStage(session, viewpoint));
void opened.then(() => byId('start-up').remove()).then(keepForOffline);

async function recover(reason: string): Promise<void> {
  const { latest } = autosave;
  loop.forgetRun();
  try {
    if (!latest) throw new Error('Choose a world from the gallery, or reload the page.');
    await session.run.resume(latest.saved, { opening: latest.opening, touched: latest.touched });
    banner('crash', `${reason} The run is back at tick ${grouped(latest.saved.tick)}, paused.`);
  } catch (error) {
    report('The simulation has stopped', `${reason}\n${messageOf(error)}`);
  }
}
