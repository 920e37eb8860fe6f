import { grouped } from '../../../engine/base/limits.ts';
import { fetchCatalogue } from '../../host/browser/fetching.ts';
import { OPENING_FILE, OPENING_TAG, WATCHED_FILE_TAG } from '../../host/opening.ts';
import type { SiteWorld } from '../../host/site/site.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import type { Session } from '../player/connection.ts';
import { site, sourceOf } from '../player/page-site.ts';
import type { RunListener } from '../player/run-listener.ts';
import { attempt, banner, dismissBanner, report, toast } from '../shell/messages.ts';
import type { Description, OpenOptions, SavedProject, Source } from '../worker/protocol.ts';
import { openElsewhere } from './open-projects.ts';
import { readSettings, writeSettings } from './store/kept.ts';
import { listProjects, readProject } from './store/projects.ts';
import { tryStore } from './try-store.ts';

/** Every way of opening a project: the address, the server, the gallery, the browser's store, and files. */
export class Opener implements RunListener {
  /** Identifies the file that `ecotone serve` watches. */
  readonly watchedFile = document.querySelector<HTMLMetaElement>(`meta[name="${WATCHED_FILE_TAG}"]`)?.content;
  /** What the server was given could not be opened, and nothing has been asked for in its place. */
  awaitsServed = false;
  private readonly session: Session;
  private lastRemembered = '';
  /** The user has opened something, which on a slow network may be before the first world has arrived. */
  private hasChosen = false;
  /** The user's own project, while they watch an experiment's runs. */
  private setAside: SavedProject | undefined;

  constructor(session: Session) {
    this.session = session;
    window.addEventListener(
      'hashchange',
      () => location.hash.startsWith(LINK_MARK) && void this.openLink(location.hash),
    );
  }

  /** Opens the link or the world that the address names, else the site's first or the server's, else the featured one. */
  async openFirst(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const [builtIn, seed] = [query.get('scenario'), query.get('seed')];
    const open = (source: Source, options = {}): Promise<boolean> =>
      this.finishOpening(this.session.run.open(document.baseURI, source, options), true);
    if (location.hash.startsWith(LINK_MARK) && (await this.openLink(location.hash))) return;
    const asked = seed === null ? undefined : Number(seed);
    const named = site.worlds.find(({ id }) => id === builtIn);
    if (builtIn && !named && (await open({ builtIn }, { seed: asked }))) return;
    const own = named ?? site.worlds.at(0);
    if (own && asked !== undefined && (await open(sourceOf(own), { seed: asked, set: own.set }))) return;
    if (own) return void (await open(sourceOf(own), { seed: own.seed, set: own.set }));
    const isServed = document.querySelector(`meta[name="${OPENING_TAG}"]`) !== null;
    if (isServed && (await this.openServed())) return;
    const featured = featuredIn(await fetchCatalogue(document.baseURI));
    if (this.hasChosen) return;
    await open({ builtIn: featured.id });
    this.awaitsServed = isServed;
  }

  openServed(): Promise<boolean> {
    return this.finishOpening(
      this.session.run.open(document.baseURI, { served: OPENING_FILE }, { follows: this.watchedFile }),
      true,
    );
  }

  openPublished(world: SiteWorld): Promise<boolean> {
    return this.finishOpening(
      this.session.run.open(document.baseURI, sourceOf(world), { seed: world.seed, set: world.set }),
    );
  }

  /** Offers the latest project that no tab has open. */
  async offerResume(): Promise<void> {
    const [projects = [], taken] = await Promise.all([tryStore(listProjects()), openElsewhere()]);
    const last = projects.find(({ id }) => !taken.has(id));
    if (last)
      banner('autosave', `You left ${last.name} at tick ${grouped(last.tick)}.`, {
        Resume: () => attempt(this.resume(last.id)),
      });
  }

  /** With the name of a gallery's `entry`, it opens with the settings that were last used there. */
  async open(source: Source, { entry, name }: Pick<OpenOptions, 'entry' | 'name'> = {}): Promise<boolean> {
    const settings = entry === undefined ? undefined : await tryStore(readSettings(entry));
    const opening = this.session.run.open(document.baseURI, source, { entry, name, remembered: settings });
    const opened = await this.finishOpening(opening);
    if (opened && (await opening))
      toast('Your last settings for this world are in force. "Reset all" in the controls takes them back.');
    return opened;
  }

  /** The open project is one run of an experiment, and the user's own is set aside. */
  get isWatchingRun(): boolean {
    return this.setAside !== undefined;
  }

  /** Opens one run of an experiment, and offers the way back. */
  async watchRun(source: Source, options: OpenOptions): Promise<void> {
    const { run, project } = this.session;
    const own = this.setAside ?? (await project.setAside());
    if (!(await this.finishOpening(run.open(document.baseURI, source, options)))) return;
    this.setAside = own;
    banner('watching', 'You are watching a run of the experiment.', {
      [`Back to ${own.name}`]: () => attempt(this.finishOpening(run.resume(own))),
    });
  }

  openLink(link: string): Promise<boolean> {
    return this.finishOpening(this.session.run.openLink(link), link === location.hash);
  }

  async resume(id: string): Promise<boolean> {
    const [saved, taken] = await Promise.all([tryStore(readProject(id), true), openElsewhere()]);
    const opened =
      saved !== undefined && (await this.finishOpening(this.session.run.resume(saved, { asCopy: taken.has(id) })));
    if (opened && taken.has(id)) toast('Another tab has this project open, so this is a copy.');
    return opened;
  }

  describe({ gallerySettings: wanted }: Description): void {
    if (!wanted || JSON.stringify(wanted) === this.lastRemembered) return;
    this.lastRemembered = JSON.stringify(wanted);
    void tryStore(writeSettings(wanted.entry, wanted.settings));
  }

  private async finishOpening(opening: Promise<unknown>, fromAddress = false): Promise<boolean> {
    this.hasChosen = !fromAddress;
    try {
      await opening;
    } catch (error) {
      this.hasChosen = false;
      report('That could not be opened, so nothing has changed', error);
      return false;
    }
    this.awaitsServed = false;
    this.setAside = undefined;
    dismissBanner('watching');
    if (fromAddress) return true;
    // The address would otherwise go on naming a run that is no longer the open one.
    if (location.search || location.hash) history.replaceState(null, '', location.pathname);
    dismissBanner('autosave');
    return true;
  }
}
