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
import { Format } from '#lib/format.ts';
import { t, textOf } from '#lib/text/staff.ts';
import { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Toasts, ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import { present } from '#rules/core/assert.ts';
import { Refusal, refuse, StaleWrite } from '#rules/core/refusal.ts';
import { mayAct, type Role } from '#rules/core/roles.ts';
import { isSame } from '#rules/core/equality.ts';
import type { Routes } from '../../../server/routes/routes.ts';
import { KeptData } from './kept-data.ts';
import { Revisions } from './revisions.svelte.ts';
import { finishSigningOut, isSigningOut, startSigningOut } from './sign-out.ts';
import { TillPrompt } from './till-prompt.svelte.ts';

type Details = ReplyTo<'GET /auth/session'>;

/** Gives the buttons that offer a way past a refusal, or null if there is none. */
export type RefusalActions = (refusal: Refusal) => ToastAction[] | null;

/** Knows who is signed in. Staff screens make their requests through it, so each refusal is shown the same way. */
export class StaffSession {
  #details: Details | null = $state.raw(null);
  /** Troubles are the things that need putting right on the box. */
  troubles: ReplyTo<'GET /troubles'>['items'] = $state.raw([]);
  readonly is_box_replaced: boolean = $derived(this.troubles.some(({ code }) => code === 'replaced'));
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
  readonly format: Format = $derived(new Format(this.venue, this.venue.currency));

  constructor(private readonly toasts: Toasts) {
    this.outbox_controls = new OutboxControls(this, toasts);
    this.venue_actions = new VenueActionSender(this, toasts);
    this.outbox_sheets = new Sheets(toasts, () => undefined);
  }

  get outbox(): Outbox {
    return present(this.#outbox, 'a session');
  }

  get is_known(): boolean {
    return this.#details !== null;
  }

  get operator(): Details['operator'] {
    return present(this.#details, 'a session').operator;
  }

  get venue(): Details['venue'] {
    return present(this.#details, 'a session').venue;
  }

  get membership_kinds(): Details['membership_kinds'] {
    return present(this.#details, 'a session').membership_kinds;
  }

  /** Says whether any kind of membership is on sale. */
  get uses_membership(): boolean {
    return this.membership_kinds.some(({ is_archived }) => !is_archived);
  }

  get receipts(): Details['receipts'] {
    return present(this.#details, 'a session').receipts;
  }

  get uses_accounts(): boolean {
    return this.#details?.uses_accounts ?? false;
  }

  get credit_limit(): Details['credit_limit'] {
    return this.#details?.credit_limit ?? null;
  }

  get has_tickets(): boolean {
    return this.#revisions.has_tickets;
  }

  get has_tills(): boolean {
    return this.#details?.has_tills ?? false;
  }

  get venue_is_set_up(): boolean {
    return present(this.#details, 'a session').venue_is_set_up;
  }

  /**
   * Says whether the operator has at least that role. A replaced box refuses every change, so there everyone counts as
   * a viewer.
   */
  may(least: Role): boolean {
    return mayAct(this.is_box_replaced ? 'viewer' : this.operator.role, least);
  }

  /** This guards what only an admin may read. Unlike `may`, it holds on a replaced box too. */
  get is_admin(): boolean {
    return this.operator.role === 'admin';
  }

  async checkTroubles(): Promise<void> {
    this.troubles = (await this.read('GET /troubles'))?.items ?? this.troubles;
  }

  /** Reads the operator and the venue's settings again, which also renews the cookie. */
  async refresh(): Promise<void> {
    if (isSigningOut()) return this.#leave(finishSigningOut());
    const answer = await this.read('GET /auth/session');
    if (answer) this.kept.set('session', answer);
    const details = answer ?? (connection.is_down ? this.kept.get<Details>('session')?.value : null);
    if (!details || isSame(details, this.#details)) return;
    const is_new_operator = details.operator.id !== this.#details?.operator.id;
    this.#details = details;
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
    this.#leaveIfSignedOut(reply);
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
    return this.till_prompt.isDueBefore(write) ? this.#enqueueOnceDecided(write) : this.#add(write);
  }

  async #add<Reply>(write: Write): Promise<Reply | Refusal | Waiting> {
    const { pathname } = location;
    this.toasts.dismissError();
    const answer = await this.outbox.add(write, ({ tournament, state }) => {
      if (tournament && tournament.id !== this.shown_tournament?.id) return false;
      return state === 'prompt' || location.pathname === pathname;
    });
    // A new player has been added by the time that their buy-in is refused, so only the buy-in is sent again.
    if (answer instanceof Refusal && answer.code === 'no_till' && (await this.askForTill()))
      return this.enqueue({ ...write, first: undefined });
    return answer as Reply | Refusal | Waiting;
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
    this.#leaveIfSignedOut(refusal);
    return null;
  }

  showOutbox(): void {
    this.outbox_sheets.open(OutboxSheet, { controls: this.outbox_controls });
  }

  showTournament(id: string): void {
    void goto(resolve('/(staff)/t/[id]', { id }));
  }

  /** Nobody else can see or send an operator's waiting actions, so they are told of any before they go. */
  async signOut(): Promise<void> {
    const run = (): Promise<void> => this.#leave(startSigningOut());
    const count = this.outbox.waiting.length + this.outbox.refused.length;
    if (count === 0) return run();
    this.toasts.show('warning', t('outbox.kept_until_sign_in', { count }), [{ label: t('account.sign_out'), run }]);
  }

  /** Another tab or frame has written to the device's storage. */
  onStorageChanged(): void {
    if (isSigningOut()) void this.#leave(finishSigningOut());
    else this.#outbox?.reload();
  }

  close(): void {
    this.#outbox?.close();
  }

  async #enqueueOnceDecided<Reply>({ tap, ...write }: Write): Promise<Reply | Refusal | Waiting> {
    const asked_at_ms = Date.now();
    if (!(await this.askForTill())) return refuse('no_till.undecided');
    // A late tap goes through the till that its operator was at by its time, so that must be after the choice.
    return this.#add({ ...write, tap: tap && { ...tap, at_ms: tap.at_ms + Date.now() - asked_at_ms } });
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
      onSignedOut: (refusal) => this.#leaveIfSignedOut(refusal),
    });
  }

  async #leave(signing_out: Promise<unknown>): Promise<void> {
    this.close();
    this.kept.close();
    this.toasts.dismiss();
    if (!connection.is_down) await signing_out;
    await goto(resolve('/sign-in'));
  }

  #leaveIfSignedOut({ code, message }: Refusal): void {
    if (code !== 'signed_out' || location.pathname === resolve('/sign-in')) return;
    this.kept.close();
    const count = this.#outbox?.waiting.length ?? 0;
    const reason = count > 0 ? t('outbox.signed_out_with_waiting', { reason: message, count }) : textOf(message);
    const state = { return_to: location.pathname + location.search, reason };
    void goto(resolve('/sign-in'), { replace: true, state });
  }
}

export const [useSession, provideSession] = createContext<StaffSession>();
