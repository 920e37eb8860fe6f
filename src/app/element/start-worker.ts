/** The build puts the worker beside every other file, as worker.js. */
export function startElementWorker(): Worker {
  const here = import.meta.url;
  // Bundlers know this form, and build the worker from it.
  if (new URL(here).origin === location.origin)
    return new Worker(new URL('./worker.js', import.meta.url), { type: 'module' });
  // A worker must start from the page's own site, though it may then import from another.
  const code = `import ${JSON.stringify(new URL('worker.js', here))};`;
  const address = URL.createObjectURL(new Blob([code], { type: 'text/javascript' }));
  const worker = new Worker(address, { type: 'module' });
  URL.revokeObjectURL(address);
  return worker;
}
