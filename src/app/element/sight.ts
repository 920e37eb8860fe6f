/** An element wakes this far from the screen, so that it has a picture by the time that it is scrolled to. */
const MARGIN = '200px';

/** Tells whether an element is on or near the screen of a tab that is showing. Returns a function that ends the watch. */
export function watchSight(element: Element, onChange: (inSight: boolean) => void): () => void {
  let near = false;
  const tell = (): void => onChange(near && !document.hidden);
  const observer = new IntersectionObserver(
    (entries) => {
      near = entries[entries.length - 1].isIntersecting;
      tell();
    },
    { rootMargin: MARGIN },
  );
  observer.observe(element);
  document.addEventListener('visibilitychange', tell);
  return () => {
    observer.disconnect();
    document.removeEventListener('visibilitychange', tell);
  };
}
