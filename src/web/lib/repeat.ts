import { untrack } from 'svelte';

/** Does the work now, and again a while after each time that it ends. Gives an effect the function that stops it. */
export function repeat(work: () => Promise<unknown>, pauseMs: () => number): () => void {
  let is_stopped = false;
  let timer: ReturnType<typeof setTimeout> | undefined;
  const run = (): void =>
    void untrack(work).finally(() => {
      if (!is_stopped) timer = setTimeout(run, pauseMs());
    });
  run();
  return () => {
    is_stopped = true;
    clearTimeout(timer);
  };
}
