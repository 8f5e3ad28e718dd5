import { connection, READ_AGAIN_MS } from './connection.svelte.ts';

export interface Fetched<Value> {
  readonly value: Value | undefined;
  reload: () => void;
}

function isSameJson(a: unknown, b: unknown): boolean {
  return JSON.stringify(a) === JSON.stringify(b);
}

/**
 * Holds what `load` last returned. It loads again whenever any state that `load` read changes, and for as long as the
 * box doesn't answer. An answer is dropped if a newer request has been made since. Unless `isSame` is given, the
 * answers must be JSON.
 */
export function latestAnswer<Value>(load: () => Promise<Value | null>, isSame = isSameJson): Fetched<Value> {
  let value: Value | undefined = $state.raw();
  let reload_count = $state(0);
  $effect(() => {
    const count_when_asked = reload_count;
    const { misses } = connection;
    let is_current = true;
    let retry: ReturnType<typeof setTimeout> | undefined;
    void load().then((loaded) => {
      if (!is_current || count_when_asked !== reload_count) return;
      if (connection.misses !== misses) retry = setTimeout(() => (reload_count += 1), READ_AGAIN_MS);
      // An answer that brings nothing new must not redraw what is under the TD's finger.
      if (loaded !== null && !isSame(loaded, value)) value = loaded;
    });
    return () => {
      is_current = false;
      clearTimeout(retry);
    };
  });
  return {
    get value() {
      return value;
    },
    reload: () => void (reload_count += 1),
  };
}
