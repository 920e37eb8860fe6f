/** Having the browser keep the page, for use with no network and as an installed app. */
import { messageOf } from '../../../engine/base/errors.ts';
import { COPY_TAG, SERVICE_WORKER_FILE } from '../../host/site/site.ts';
import { site } from '../player/page-site.ts';
import { byId, onClick } from '../shell/dom.ts';
import { attempt, toast } from '../shell/messages.ts';

interface InstallPrompt extends Event {
  prompt(): Promise<unknown>;
}

/** Only browsers that let a page offer it send this event. The others have it in their own menus. */
export function listenForInstalling(): void {
  const button = byId('install');
  let offer: InstallPrompt | undefined;
  window.addEventListener('beforeinstallprompt', (event) => {
    offer = event as InstallPrompt;
    button.hidden = false;
  });
  onClick('install', () => {
    button.hidden = true;
    if (offer) attempt(offer.prompt());
  });
}

async function download(): Promise<void> {
  if (!isSecureContext) throw new Error('that needs an https address.');
  if (!navigator.serviceWorker) throw new Error('this browser does not allow it.');
  const registration = await navigator.serviceWorker.register(SERVICE_WORKER_FILE);
  // Registering again does not look for a new version.
  if (!registration.installing) await registration.update().catch(() => undefined);
  const worker = registration.installing;
  if (!worker) return;
  const last = registration.active ? 'installed' : 'activated';
  await new Promise<void>((resolve, reject) =>
    worker.addEventListener('statechange', () => {
      if (worker.state === last) resolve();
      if (worker.state === 'redundant') reject(new Error('one of its files could not be fetched or stored.'));
    }),
  );
}

/** To be called once a world is on show, so that the rest of the site does not hold that up. */
export async function keepForOffline(): Promise<void> {
  if (site.version === undefined) return;
  if (document.querySelector(`meta[name="${COPY_TAG}"]`))
    toast('The server cannot be reached, so this is the copy that your browser has kept.');
  const note = byId('offline-state');
  note.hidden = false;
  note.textContent = 'Getting ready to work offline…';
  note.textContent = await download().then(
    () => 'This page works offline.',
    (error: unknown) => `This page is not kept for use offline: ${messageOf(error)}`,
  );
}
