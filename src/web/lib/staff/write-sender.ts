import type { ShownTournament } from '#lib/outbox/outbox-controls.svelte.ts';
import type { Write } from '#lib/outbox/outbox-entry.ts';
import type { Outbox, Waiting } from '#lib/outbox/outbox.svelte.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { Refusal, refuse } from '#rules/core/refusal.ts';
import type { TillPrompt } from './till-prompt.svelte.ts';

/** The sender needs these things of the staff's session. */
interface Session {
  readonly outbox: Outbox;
  readonly till_prompt: TillPrompt;
  readonly shown_tournament: ShownTournament | null;
  askForTill(): Promise<boolean>;
}

/** Hands writes to the outbox, and first has the operator choose a till if the money needs one. */
export class WriteSender {
  constructor(
    private readonly session: Session,
    private readonly toasts: Toasts,
  ) {}

  send<Reply>(write: Write): Promise<Reply | Refusal | Waiting> {
    return this.session.till_prompt.isDueBefore(write) ? this.#addOnceDecided(write) : this.#add(write);
  }

  async #add<Reply>(write: Write): Promise<Reply | Refusal | Waiting> {
    const { session } = this;
    const { pathname } = location;
    this.toasts.dismissError();
    const answer = await session.outbox.add(write, ({ tournament, state }) => {
      if (tournament && tournament.id !== session.shown_tournament?.id) return false;
      return state === 'prompt' || location.pathname === pathname;
    });
    // A new player has been added by the time that their buy-in is refused, so only the buy-in is sent again.
    if (answer instanceof Refusal && answer.code === 'no_till' && (await session.askForTill()))
      return this.send({ ...write, first: undefined });
    return answer as Reply | Refusal | Waiting;
  }

  async #addOnceDecided<Reply>({ tap, ...write }: Write): Promise<Reply | Refusal | Waiting> {
    const asked_at_ms = Date.now();
    if (!(await this.session.askForTill())) return refuse('no_till.undecided');
    // A late tap goes through the till that its operator was at by its time, so that must be after the choice.
    return this.#add({ ...write, tap: tap && { ...tap, at_ms: tap.at_ms + Date.now() - asked_at_ms } });
  }
}
