import { createContext } from 'svelte';
import { version } from '$app/env';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { connection } from '#lib/api/connection.svelte.ts';
import { requestFor, send, sendOnce, type RequestParts, type ReplyTo } from '#lib/api/send.ts';
import { VenueActionSender } from './venue-action-sender.ts';
import { OutboxControls, type ShownTournament } from '#lib/outbox/outbox-controls.svelte.ts';
import type { Write } from '#lib/outbox/outbox-entry.ts';
import { OutboxStorage } from '#lib/outbox/outbox-storage.ts';
import { Outbox, WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import OutboxSheet from '#lib/outbox/OutboxSheet.svelte';
import { recordWrite } from '#lib/outbox/write-titles.ts';
import { Conflicts } from '#lib/stale-writes/conflicts.svelte.ts';
import { saveEdit, type Edit, type Saved } from '#lib/stale-writes/save-edit.ts';
import { t, textOf } from '#lib/text/staff.ts';
import { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Toasts, ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import { present } from '#rules/core/assert.ts';
import { Refusal, StaleWrite } from '#rules/core/refusal.ts';
import { isSame } from '#rules/core/equality.ts';
import type { Routes } from '../../../server/routes/routes.ts';
import { KeptData } from './kept-data.ts';
import { Revisions } from './revisions.svelte.ts';
import { SessionDetails, type Details } from './session-details.svelte.ts';
import { SessionEnd } from './session-end.ts';
import { isSigningOut } from './sign-out.ts';
import { TillPrompt } from './till-prompt.svelte.ts';
import { WriteSender } from './write-sender.ts';

/** Gives the buttons that offer a way past a refusal, or null if there is none. */
export type RefusalActions = (refusal: Refusal) => ToastAction[] | null;

/** Staff screens make their requests through the session, so that each refusal is shown the same way. */
export class StaffSession extends SessionDetails {
  #outbox: Outbox | null = $state.raw(null);
  readonly outbox_controls: OutboxControls;
  readonly venue_actions: VenueActionSender;
  /** The list of waiting actions opens above any other sheet. */
  readonly outbox_sheets: Sheets;
  shown_tournament: ShownTournament | null = null;
  readonly kept: KeptData = new KeptData(version);
  readonly conflicts: Conflicts = new Conflicts();
  readonly till_prompt: TillPrompt = new TillPrompt(this);
  readonly #revisions = new Revisions();
  readonly #writes: WriteSender;
  readonly #end: SessionEnd;

  constructor(private readonly toasts: Toasts) {
    super();
    this.#writes = new WriteSender(this, toasts);
    this.#end = new SessionEnd(toasts, this.kept, () => this.#outbox);
    this.outbox_controls = new OutboxControls(this, toasts);
    this.venue_actions = new VenueActionSender(this, toasts);
    this.outbox_sheets = new Sheets(toasts, () => undefined);
  }

  get outbox(): Outbox {
    return present(this.#outbox, 'a session');
  }

  get waiting_cards(): Revisions['waiting_cards'] {
    return this.#revisions.waiting_cards;
  }

  get has_tickets(): boolean {
    return this.#revisions.has_tickets;
  }

  async checkTroubles(): Promise<void> {
    this.troubles = (await this.read('GET /troubles'))?.items ?? this.troubles;
  }

  /** Reads the operator and the venue's settings again, which also renews the cookie. */
  async refresh(): Promise<void> {
    if (isSigningOut()) return this.#end.finishSignOut();
    const answer = await this.read('GET /auth/session');
    if (answer) this.kept.set('session', answer);
    const details = answer ?? (connection.is_down ? this.kept.get<Details>('session')?.value : null);
    if (!details || isSame(details, this.details)) return;
    const is_new_operator = details.operator.id !== this.details?.operator.id;
    this.details = details;
    if (is_new_operator) this.#openOutbox(details.operator.id);
  }

  /** Asks whether anything has changed, on this device or another. If so, whatever is being watched is read again. */
  async checkRevision(): Promise<void> {
    const revision = await this.read('GET /revision');
    if (!revision) return;
    const have_records_changed = this.#revisions.note(revision);
    if (have_records_changed || revision.uses_accounts !== this.uses_accounts) await this.refresh();
  }

  /** Reads a route. Called inside `fetched`, it reads again whenever the answer may have changed. */
  watch<Key extends keyof Routes>(key: Key, parts?: RequestParts<Key>): Promise<ReplyTo<Key> | null> {
    this.track(key);
    return this.read(key, parts);
  }

  /** Makes the effect that calls it run again whenever that route's answer may have changed. */
  track(key: keyof Routes): string {
    return this.#revisions.of(key);
  }

  /** Reads a route, and gives null if that fails. Whoever needs the answer asks again, so a failure shows no toast. */
  async read<Key extends keyof Routes>(key: Key, parts?: RequestParts<Key>): Promise<ReplyTo<Key> | null> {
    const reply = await send(key, parts);
    if (!(reply instanceof Refusal)) return reply;
    this.#end.leaveIfSignedOut(reply);
    return null;
  }

  /** Asks for something that the TD is waiting to see, such as a preview. It is no use later, so it is not kept. */
  async ask<Key extends keyof Routes>(key: Key, parts?: RequestParts<Key>): Promise<ReplyTo<Key> | null> {
    const reply = await send(key, parts);
    return reply instanceof Refusal ? this.showRefusal(reply) : reply;
  }

  /**
   * Changes one of the venue's records. Gives null after a refusal, which has been shown already. While the write waits to
   * be sent it goes by `title`, or else by its kind of record.
   */
  async write<Key extends keyof Routes>(
    key: Key,
    parts?: RequestParts<Key>,
    title?: string,
  ): Promise<ReplyTo<Key> | null> {
    const request = requestFor(key, parts);
    const write = recordWrite(request, request.body?.name);
    const answer = await this.enqueue<ReplyTo<Key>>({ ...write, title: title ?? write.title });
    if (answer instanceof Refusal) return this.showRefusal(answer);
    void this.checkRevision();
    return answer === WAITING ? null : answer;
  }

  /** Saves a form over the record that it was filled from, and loses no other device's change. */
  async save<Key extends keyof Routes, Value extends object & RequestParts<Key>['body']>(
    key: Key,
    { id, query, ...edit }: Edit<Value> & Pick<RequestParts<Key>, 'id' | 'query'>,
  ): Promise<Saved<Value, ReplyTo<Key>> | null> {
    const name = 'name' in edit.edited ? edit.edited.name : undefined;
    const saved = await saveEdit<Value, ReplyTo<Key>>(this, edit, {
      takes_changes: key.startsWith('PATCH'),
      write: (body) => this.enqueueEdit(recordWrite(requestFor(key, { id, query, body: body as Value }), name)),
    });
    void this.checkRevision();
    return saved;
  }

  /** Hands a write to the outbox. Its answer comes back here only while the screen that made it is still showing. */
  enqueue<Reply>(write: Write): Promise<Reply | Refusal | Waiting> {
    return this.#writes.send(write);
  }

  /** Has the operator open or choose a till, unless they have one by now. Says whether they have one afterwards. */
  async askForTill(): Promise<boolean> {
    return Boolean((await this.read('GET /tills'))?.own_shift_id) || this.till_prompt.ask();
  }

  async enqueueEdit<Reply>(write: Write): Promise<Reply | StaleWrite | null> {
    const answer = await this.enqueue<Reply>({ ...write, is_edit: true });
    if (answer instanceof StaleWrite) return answer;
    if (answer instanceof Refusal) return this.showRefusal(answer);
    return answer === WAITING ? null : answer;
  }

  showRefusal(refusal: Refusal, refusalActions?: RefusalActions): null {
    const { code, message } = refusal;
    const actions = refusalActions?.(refusal);
    if (code === 'stale_write') this.toasts.show('warning', t('session.not_done', { reason: message }));
    else this.toasts.show(actions || code === 'no_answer' ? 'warning' : 'error', textOf(message), actions ?? []);
    this.#end.leaveIfSignedOut(refusal);
    return null;
  }

  showOutbox(): void {
    this.outbox_sheets.open(OutboxSheet, { controls: this.outbox_controls });
  }

  showTournament(id: string): void {
    void goto(resolve('/(staff)/t/[id]', { id }));
  }

  signOut(): Promise<void> {
    return this.#end.signOut();
  }

  /** Another tab or frame has written to the device's storage. */
  onStorageChanged(): void {
    if (isSigningOut()) void this.#end.finishSignOut();
    else this.#outbox?.reload();
  }

  close(): void {
    this.#outbox?.close();
  }

  #openOutbox(operator_id: string): void {
    const controls = this.outbox_controls;
    this.#outbox?.close();
    this.#outbox = new Outbox({
      storage: new OutboxStorage(operator_id),
      // Another tab may have signed someone else in, and the browser has only one cookie for both.
      send: (request, action_id) => sendOnce(request, { 'idempotency-key': action_id, 'operator-id': operator_id }),
      isOffline: () => connection.is_down,
      listener: controls,
      onSignedOut: (refusal) => this.#end.leaveIfSignedOut(refusal),
    });
  }
}

export const [useSession, provideSession] = createContext<StaffSession>();
