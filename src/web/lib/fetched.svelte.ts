export interface Fetched<Value> {
  readonly value: Value | undefined;
  reload: () => void;
}

/** What `load` last gave. It loads again whenever something that it read changes, and drops an overtaken answer. */
export function fetched<Value>(load: () => Promise<Value | null>): Fetched<Value> {
  let value: Value | undefined = $state.raw();
  let round = $state(0);
  $effect(() => {
    const asked_in = round;
    let is_current = true;
    void load().then((loaded) => is_current && asked_in === round && (value = loaded ?? value));
    return () => (is_current = false);
  });
  return {
    get value() {
      return value;
    },
    reload: () => void (round += 1),
  };
}
