/** What `load` last gave. It loads again whenever something that it read changes, and drops an overtaken answer. */
export function fetched<Value>(load: () => Promise<Value | null>): { readonly value: Value | undefined } {
  let value: Value | undefined = $state.raw();
  $effect(() => {
    let is_current = true;
    void load().then((loaded) => is_current && (value = loaded ?? value));
    return () => (is_current = false);
  });
  return {
    get value() {
      return value;
    },
  };
}
