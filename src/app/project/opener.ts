import { fetchCatalogue } from '../../host/browser/fetching.ts';
import { OPENING_FILE, OPENING_TAG } from '../../host/opening.ts';
import { featuredIn } from '../../scenario/catalogue.ts';
import { LINK_MARK } from '../../scenario/link-mark.ts';
import type { Session } from '../player/connection.ts';
import type { RunListener } from '../player/run-listener.ts';
import { dismissBanner, report, toast } from '../shell/messages.ts';
import type { Description, OpenOptions, SavedRun, Source } from '../worker/protocol.ts';
import { readSettings, writeSettings } from './browser-store.ts';
import { tryStore } from './try-store.ts';

/** Every way of opening a run: the address, the server, the gallery, an autosave, and files. */
export class Opener implements RunListener {
  /** The open run is the one that `ecotone serve` was given. */
  served = false;
  private readonly session: Session;
  private lastRemembered = '';

  constructor(session: Session) {
    this.session = session;
    window.addEventListener(
      'hashchange',
      () => location.hash.startsWith(LINK_MARK) && void this.openLink(location.hash),
    );
  }

  /** Opens the link or the built-in that the address names, else what the server was given, else the featured one. */
  async openFirst(): Promise<void> {
    const query = new URLSearchParams(location.search);
    const [builtIn, seed] = [query.get('scenario'), query.get('seed')];
    const open = (source: Source, options = {}): Promise<boolean> =>
      this.finishOpening(this.session.run.open(document.baseURI, source, options), true);
    if (location.hash.startsWith(LINK_MARK) && (await this.openLink(location.hash))) return;
    if (builtIn && (await open({ builtIn }, { seed: seed === null ? undefined : Number(seed) }))) return;
    this.served =
      document.querySelector(`meta[name="${OPENING_TAG}"]`) !== null && (await open({ served: OPENING_FILE }));
    if (!this.served) await open({ builtIn: featuredIn(await fetchCatalogue(document.baseURI)).id });
  }

  /** With the name of a gallery's `entry`, it opens with the settings that were last used there. */
  async open(source: Source, entry?: string): Promise<boolean> {
    const settings = entry === undefined ? undefined : await tryStore(readSettings(entry));
    const opening = this.session.run.open(document.baseURI, source, { entry, remembered: settings });
    const opened = await this.finishOpening(opening);
    if (opened && (await opening))
      toast('Your last settings for this world are in force. "Reset all" in the controls takes them back.');
    return opened;
  }

  /** One run of an experiment. */
  openWith(source: Source, options: OpenOptions): Promise<boolean> {
    return this.finishOpening(this.session.run.open(document.baseURI, source, options));
  }

  openLink(link: string): Promise<boolean> {
    return this.finishOpening(this.session.run.openLink(link), link === location.hash);
  }

  resume(savedRun: SavedRun): Promise<boolean> {
    return this.finishOpening(this.session.run.resume(savedRun));
  }

  describe({ gallerySettings: wanted }: Description): void {
    if (!wanted || JSON.stringify(wanted) === this.lastRemembered) return;
    this.lastRemembered = JSON.stringify(wanted);
    void tryStore(writeSettings(wanted.entry, wanted.settings));
  }

  private async finishOpening(opening: Promise<unknown>, fromAddress = false): Promise<boolean> {
    try {
      await opening;
    } catch (error) {
      report('That could not be opened, so nothing has changed', error);
      return false;
    }
    this.served = false;
    if (fromAddress) return true;
    // The address would otherwise go on naming a run that is no longer the open one.
    history.replaceState(null, '', location.pathname);
    dismissBanner('autosave');
    return true;
  }
}
