import { createContext } from 'svelte';

export type ToastKind = 'success' | 'info' | 'warning' | 'error';

export interface Toast {
  kind: ToastKind;
  text: string;
  undo?: () => Promise<unknown>;
}

const SHOWN_MS: Record<ToastKind, number> = { success: 6000, info: 4000, warning: 8000, error: 8000 };

/** One toast at a time: a phone has no room for a pile, and the activity feed keeps what went before. */
export class Toasts {
  current: Toast | null = $state.raw(null);
  #timer: ReturnType<typeof setTimeout> | undefined;

  show(kind: ToastKind, text: string, undo?: Toast['undo']): void {
    this.current = { kind, text, undo };
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.dismiss(), SHOWN_MS[kind]);
  }

  dismiss(): void {
    this.current = null;
  }
}

export const [useToasts, provideToasts] = createContext<Toasts>();
