import { createContext, type Component } from 'svelte';

interface OpenSheet {
  Content: Component<object>;
  props: object;
}

/** The one sheet that is open. Opening another replaces it. */
export class Sheets {
  current: OpenSheet | null = $state.raw(null);

  open<Props extends object>(Content: Component<Props>, props: Props): void {
    this.current = { Content: Content as Component<object>, props };
  }

  close(): void {
    this.current = null;
  }

  /** Closes this sheet if the work succeeds. On slow Wi-Fi the TD may have opened another by then, which stays. */
  async closeAfter(work: Promise<unknown>): Promise<void> {
    const sheet = this.current;
    if ((await work) && this.current === sheet) this.close();
  }
}

export const [useSheets, provideSheets] = createContext<Sheets>();
