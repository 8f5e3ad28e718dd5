import { createContext, untrack } from 'svelte';

type ToastKind = 'success' | 'info' | 'warning' | 'error';

/** An action is a button on a toast. */
export interface ToastAction {
  label: string;
  run: () => unknown;
  /** An Undo has a place of its own, where no other button is ever drawn. A Redo is drawn plainly. */
  kind?: 'undo' | 'redo';
  /** This says all that the button records. A button that has it is offered only where that, or the whole toast, can be read. */
  full_label?: string;
  /** Says what has happened since to make the button wrong, if anything has. The toast then gives way to that reason. */
  whyStale?: () => string | undefined;
}

export interface Toast {
  kind: ToastKind;
  lines: string[];
  actions: ToastAction[];
}

const SHORTEST_MS = 6000;
const MS_PER_LETTER = 70;
/** A toast with a button may name a bounty to pay or a seat, so it outlasts the TD's walk to the table. */
const WITH_BUTTON_MS = 60_000;

/** Shows one toast at a time. A phone has no room for more, and the activity feed keeps what went before. */
export class Toasts {
  current: Toast | null = $state.raw(null);
  /** This names something that waits on the page. A sheet hides the page, so it shows this for as long as it is set. */
  reminder: string = $state('');
  #timer: ReturnType<typeof setTimeout> | undefined;
  #host_ids: string[] = $state.raw([]);

  show(kind: ToastKind, text: string | string[], actions: ToastAction[] = []): void {
    const lines = [text].flat();
    this.current = { kind, lines, actions };
    const is_lasting = actions.some((action) => action.kind !== 'redo');
    const shown_ms = is_lasting ? WITH_BUTTON_MS : SHORTEST_MS + lines.join('').length * MS_PER_LETTER;
    this.#dismissAfter(shown_ms);
  }

  /** Replaces the toast with the reason, if what it offers no longer holds. */
  replaceIfStale(): void {
    const reason = this.current?.actions.map(({ whyStale }) => whyStale?.()).find((why) => why !== undefined);
    if (reason === undefined) return;
    this.show('warning', reason);
    // The TD may be on the way to pay or seat someone, and looks at the screen only on getting there.
    this.#dismissAfter(WITH_BUTTON_MS);
  }

  /** Keeps the toast until it is dismissed or replaced. */
  hold(): void {
    clearTimeout(this.#timer);
  }

  dismiss(): void {
    this.current = null;
  }

  /** A refusal must not stay up once the TD has moved on, or it would seem to be about what they do next. */
  dismissError(): void {
    if (untrack(() => this.current)?.kind === 'error') this.dismiss();
  }

  /** Adds a place for toasts to show, and returns the function that removes it. */
  addHost(id: string): () => void {
    this.#host_ids = [...untrack(() => this.#host_ids), id];
    return () => (this.#host_ids = this.#host_ids.filter((other) => other !== id));
  }

  /** Only the newest host shows the toast, because everything behind an open sheet is inert. */
  currentIn(host_id: string): Toast | null {
    return this.#host_ids.at(-1) === host_id ? this.current : null;
  }

  #dismissAfter(shown_ms: number): void {
    this.hold();
    this.#timer = setTimeout(() => this.dismiss(), shown_ms);
  }
}

export const [useToasts, provideToasts] = createContext<Toasts>();
