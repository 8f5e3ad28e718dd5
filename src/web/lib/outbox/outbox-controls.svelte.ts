import { reconcile, type SavingSession } from '#lib/stale-writes/save-edit.ts';
import { t, textOf } from '#lib/text/staff.ts';
import type { ToastAction, Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import type { ActionPart } from '#rules/commands/command.ts';
import { labelOf, type OutboxEntry } from './outbox-entry.ts';
import type { Outbox, OutboxListener } from './outbox.svelte.ts';
import { accepted, forOtherPlayer, namesakeOf, withChanges } from './retries.ts';

/** The outbox needs these things of the tournament that is on screen. */
export interface ShownTournament {
  readonly id: string;
  offerUndo(done: { text: string; action_id: string }): void;
  undo(action_id: string, part?: ActionPart): Promise<boolean>;
  cancel(): Promise<boolean>;
}

export interface ControlsDeps extends SavingSession {
  readonly outbox: Outbox;
  readonly is_admin: boolean;
  readonly shown_tournament: ShownTournament | null;
  readonly venue_actions: Pick<ShownTournament, 'offerUndo'> & { undo(action_id: string): Promise<boolean> };
  askForTill(): Promise<boolean>;
  showOutbox(): void;
  showTournament(id: string): void;
}

export interface AnsweredEntry {
  entry: OutboxEntry;
  answer: { text?: string; seq?: number } | Refusal;
}

/** Tells the TD what becomes of waiting writes, and carries out what they choose to do about them. */
export class OutboxControls implements OutboxListener {
  /** These are the answers since the queue was last empty. They get one toast, since each would hide the one before. */
  answered: AnsweredEntry[] = $state.raw([]);
  #is_batch_over = false;
  #waiting_toast: Toasts['current'] = null;
  readonly #review: ToastAction = { label: t('outbox.review'), run: () => this.session.showOutbox() };

  constructor(
    readonly session: ControlsDeps,
    private readonly toasts: Toasts,
  ) {}

  onWaiting(entry: OutboxEntry): void {
    const drop = undoAction(() => this.drop(entry));
    this.toasts.show(
      'warning',
      t('outbox.is_waiting', { action: this.nameOf(entry), count: this.session.outbox.waiting.length + 1 }),
      [drop, this.#review],
    );
    this.#waiting_toast = this.toasts.current;
  }

  onHandedBack(): void {
    if (this.toasts.current === this.#waiting_toast) this.toasts.dismiss();
  }

  onAnswered(entry: OutboxEntry, answer: object | Refusal): void {
    this.answered = [...(this.#is_batch_over ? [] : this.answered), { entry, answer }];
    this.#is_batch_over = this.session.outbox.waiting.length === 0;
    if (!this.#is_batch_over) return;
    const undoer = this.#undoerOf(entry);
    const review = [this.#review];
    const refused = this.answered.filter((one) => one.answer instanceof Refusal).length;
    const sent = this.answered.length - refused;
    if (this.answered.length > 1)
      this.toasts.show(refused > 0 ? 'warning' : 'success', t('outbox.batch_answered', { sent, refused }), review);
    else if (answer instanceof Refusal)
      this.toasts.show(
        'warning',
        this.#owned(entry, t('session.not_done', { reason: textOf(answer.message) })),
        review,
      );
    else if (undoer) undoer.offerUndo(answer as { text: string; action_id: string });
    else this.toasts.show('success', this.describeSent({ entry, answer }));
  }

  onDroppedTooLate(entry: OutboxEntry): void {
    this.toasts.show('warning', t('outbox.dropped_too_late', { action: this.nameOf(entry) }), this.#undoOf(entry));
  }

  /** Lists a tournament's writes that a view at that `seq` lacks. A late answer often comes before the new view does. */
  notShownAt(tournament_id: string, seq: number): OutboxEntry[] {
    const ahead = this.answered.filter(({ answer }) => 'seq' in answer && (answer.seq ?? 0) > seq);
    return [...ahead.map(({ entry }) => entry), ...this.session.outbox.waiting].filter(
      ({ tournament }) => tournament?.id === tournament_id,
    );
  }

  nameOf(entry: OutboxEntry): string {
    return this.#owned(entry, labelOf(entry));
  }

  describeSent({ entry, answer }: AnsweredEntry): string {
    const text = 'text' in answer ? answer.text : undefined;
    return text ? this.#owned(entry, text) : t('outbox.was_sent', { action: this.nameOf(entry) });
  }

  drop(entry: OutboxEntry): void {
    const { outbox } = this.session;
    const refused_before = outbox.refused.filter(({ id }) => id !== entry.id).length;
    const restore = outbox.drop(entry);
    if (!restore) return this.onDroppedTooLate(entry);
    const takeBack = (): void => {
      this.toasts.dismiss();
      restore();
    };
    this.toasts.show(
      'info',
      t('outbox.was_dropped', { action: this.nameOf(entry), held: outbox.refused.length - refused_before }),
      [undoAction(takeBack)],
    );
  }

  async tryAgain(entry: OutboxEntry): Promise<void> {
    if (entry.refusal?.code === 'no_till' && !(await this.session.askForTill())) return;
    const current = entry.refusal?.current;
    if (current && entry.is_edit) return this.#saveAgain(entry, current);
    if (entry.tap?.command === 'undo') return this.#undoAgain(entry);
    this.session.outbox.requeue(accepted(entry));
  }

  /** Takes a new player to be the one of that name whom the box knows, in their buy-in and in all that followed it. */
  useNamesake(entry: OutboxEntry): void {
    const { outbox } = this.session;
    const ids = namesakeOf(entry);
    if (!ids) return;
    const later = [...outbox.refused, ...outbox.waiting].filter(({ id }) => id !== entry.id);
    for (const one of [{ ...entry, first: undefined }, ...later]) {
      const changed = forOtherPlayer(one, ids.new_id, ids.known_id);
      if (changed) outbox.requeue(changed);
    }
  }

  async #saveAgain(entry: OutboxEntry, current: SeenValues): Promise<void> {
    const body = entry.request.body ?? {};
    const seen = body.seen as SeenValues;
    const edited = Object.fromEntries(Object.keys(seen).map((name) => [name, body[name]]));
    const value = await reconcile(this.session, { seen, edited }, current, entry.refusal?.text ?? '');
    if (value) this.session.outbox.requeue(withChanges(entry, { ...value, seen: current }));
  }

  /** An undo may need its preview, which only its tournament's screen can show. */
  async #undoAgain(entry: OutboxEntry): Promise<void> {
    const shown = this.#shown(entry);
    if (!shown) return this.session.showTournament(entry.tournament?.id ?? '');
    const { action_id, player_id, payment_id } = (entry.request.body ?? {}) as Record<string, string | undefined>;
    if (await shown.undo(action_id ?? '', { player_id, payment_id })) this.session.outbox.drop(entry);
  }

  #shown({ tournament }: OutboxEntry): ShownTournament | null {
    const shown = this.session.shown_tournament;
    return shown && shown.id === tournament?.id ? shown : null;
  }

  /** Text about a tournament that is not on screen must name it. */
  #owned(entry: OutboxEntry, text: string): string {
    const { tournament } = entry;
    return !tournament || this.#shown(entry) ? text : t('outbox.in_tournament', { name: tournament.name, text });
  }

  /** A tournament's action is offered an Undo only on that tournament's screens. */
  #undoerOf(entry: OutboxEntry): ControlsDeps['venue_actions'] | null {
    if (entry.is_venue_action) return this.session.venue_actions;
    return entry.tap?.offers_undo ? this.#shown(entry) : null;
  }

  #undoOf(entry: OutboxEntry): ToastAction[] {
    const undoer = this.#undoerOf(entry);
    return undoer ? [undoAction(() => undoer.undo(entry.id))] : [];
  }
}
