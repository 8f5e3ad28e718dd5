/** A tap that comes sooner than this was aimed at whatever was here before. */
const SETTLE_MS = 600;

/** This attachment is for an element that appears or moves unasked, which then takes no tap at first. */
export function settle({ style }: HTMLElement): () => void {
  style.pointerEvents = 'none';
  const timer = setTimeout(() => (style.pointerEvents = 'auto'), SETTLE_MS);
  return () => clearTimeout(timer);
}
