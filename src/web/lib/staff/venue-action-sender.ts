import { requestFor, type ReplyTo, type RequestParts } from '#lib/api/send.ts';
import type { OutboxEntry, Write } from '#lib/outbox/outbox-entry.ts';
import { WAITING, type Outbox, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import { t } from '#lib/text/staff.ts';
import type { ToastAction, Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { redoAction, undoAction } from '#lib/ui/toasts/undo-toast.ts';
import { Refusal } from '#rules/core/refusal.ts';
import type { Routes } from '../../../server/routes/routes.ts';
import type { VenueActionReply } from '../../../server/routing/venue-action-reply.ts';

type VenueActionRoute = { [Key in keyof Routes]: ReplyTo<Key> extends VenueActionReply ? Key : never }[keyof Routes];

const CHANGES_OF_TILL: VenueActionRoute[] = [
  'POST /tills/{id}/open',
  'POST /shifts/{id}/join',
  'POST /shifts/{id}/close',
  'POST /shifts/{id}/reopen',
];

/** This names the action in the list of those that are waiting. */
type Label = Pick<Write, 'title' | 'detail' | 'money' | 'holder_id'>;

/** The sender needs these things of the staff's session. */
interface Session {
  readonly outbox: Pick<Outbox, 'waiting'>;
  enqueue<Reply>(write: Write): Promise<Reply | Refusal | Waiting>;
  showRefusal(refusal: Refusal): null;
  checkRevision(): Promise<void>;
}

/** Sends the actions that belong to no one tournament, and offers an Undo for each. */
export class VenueActionSender {
  constructor(
    private readonly session: Session,
    private readonly toasts: Toasts,
  ) {}

  /** Gives null after a refusal, which has been shown already. `more` gives the toast's other buttons. */
  async send<Key extends VenueActionRoute>(
    key: Key,
    parts: RequestParts<Key>,
    label: Label,
    more?: (done: ReplyTo<Key>) => ToastAction[],
  ): Promise<ReplyTo<Key> | Waiting | null> {
    const done = await this.#enqueue<ReplyTo<Key>>({
      ...label,
      request: requestFor(key, parts),
      is_venue_action: true,
      changes_till: CHANGES_OF_TILL.includes(key),
    });
    if (done !== null && done !== WAITING) this.offerUndo(done, more?.(done));
    return done;
  }

  /** Finds a write to this player's account that is waiting. Until it is sent, their figures are no ground for another. */
  waitingFor(player_id: string | null): OutboxEntry | undefined {
    return this.session.outbox.waiting.find(({ holder_id }) => holder_id === player_id);
  }

  offerUndo({ action_id, text }: Pick<VenueActionReply, 'action_id' | 'text'>, more: ToastAction[] = []): void {
    this.toasts.show('success', text, [undoAction(() => this.undo(action_id, text)), ...more]);
  }

  /** Undoes an action, or with `is_redo` takes back an undo. `detail` says which, in case it has to wait. */
  async undo(action_id: string, detail = '', is_redo = false, holder_id?: string): Promise<boolean> {
    const request = requestFor('POST /venue/undo', { body: { action_id } });
    const title = t(is_redo ? 'ui.redo' : 'ui.undo');
    const done = await this.#enqueue<VenueActionReply>({ title, detail, request, holder_id });
    if (done === null || done === WAITING) return done !== null;
    const reverse = (): Promise<boolean> => this.undo(done.action_id, detail, !is_redo, holder_id);
    this.toasts.show('info', done.text, [is_redo ? undoAction(reverse) : redoAction(reverse)]);
    return true;
  }

  async #enqueue<Reply>(write: Write): Promise<Reply | Waiting | null> {
    const answer = await this.session.enqueue<Reply>(write);
    // A refusal often means that another device got there first, so the page is read again either way.
    void this.session.checkRevision();
    return answer instanceof Refusal ? this.session.showRefusal(answer) : answer;
  }
}
