/**
 * Says why the page has not started, or what its host forbids. It runs before the page's own code and imports nothing, so
 * that it works when that does not. Until it runs, #start-up says that scripts are not running; main.ts removes that.
 */

const POLICY =
  "default-src 'self'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self' 'unsafe-inline'; img-src 'self' blob: data:";
const ONE_FILE_POLICY =
  "script-src 'unsafe-inline' 'wasm-unsafe-eval' data:; style-src 'unsafe-inline'; img-src blob: data:; worker-src blob: data:; connect-src data:";
const SLOW_MILLISECONDS = 10_000;
const SLOW =
  'Ecotone is still loading. The connection may be slow, or the world large. If nothing changes, reload the page.';

function tell(state: 'loading' | 'slow' | 'failed', text: string): void {
  const notice = document.getElementById('start-up');
  if (!notice || notice.dataset.state === 'failed') return;
  notice.dataset.state = state;
  notice.hidden = state === 'loading';
  notice.textContent = text;
}

function fail(reason: string): void {
  tell('failed', `Ecotone could not start. ${reason}`);
}

function onError(event: Event): void {
  const { target } = event;
  if (target instanceof HTMLScriptElement)
    fail(
      `${target.src}, or a file that it needs, could not be loaded. Check the connection, that the whole folder is on the host, and that the host serves .js files as JavaScript.`,
    );
  // A browser's extensions have errors of their own, which come without one.
  else if (event instanceof ErrorEvent && event.error) fail(`${event.message}. It needs a recent browser.`);
}

const forbidden = new Set<string>();

function onViolation({ disposition, blockedURI, effectiveDirective, sourceFile }: SecurityPolicyViolationEvent): void {
  // Libraries try `eval` to learn whether they may use it.
  if (disposition === 'report' || blockedURI === 'eval' || /^[\w-]*extension/.test(sourceFile)) return;
  const directive = effectiveDirective.replace(/-(elem|attr)$/, '');
  if (forbidden.has(directive)) return;
  forbidden.add(directive);
  const needed = document.querySelector('script[src*="start-up"]') ? POLICY : ONE_FILE_POLICY;
  const [notice, dismiss] = [document.createElement('div'), document.createElement('button')];
  Object.assign(notice, { id: 'policy-notice', role: 'alert' });
  Object.assign(dismiss, { type: 'button', textContent: 'Dismiss', onclick: () => notice.remove() });
  notice.append(
    `This host's Content-Security-Policy (${[...forbidden].join(', ')}) blocks part of Ecotone, which may look wrong or not work. It needs: ${needed}`,
    dismiss,
  );
  document.getElementById(notice.id)?.remove();
  document.body.prepend(notice);
}

tell('loading', '');
setTimeout(() => tell('slow', SLOW), SLOW_MILLISECONDS);
// A script's failure to load does not bubble.
window.addEventListener('error', onError, true);
document.addEventListener('securitypolicyviolation', onViolation);

export {};
