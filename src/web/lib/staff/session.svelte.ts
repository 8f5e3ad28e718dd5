import { createContext } from 'svelte';
import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import { send, type Parts, type Patience, type ReplyTo } from '#lib/api/send.ts';
import { Format } from '#lib/format.ts';
import type { Toast, Toasts } from '#lib/ui/toasts.svelte.ts';
import { present } from '#rules/assert.ts';
import { Refusal } from '#rules/refusal.ts';
import { mayAct, type Role } from '#rules/roles.ts';
import type { Routes } from '../../../server/routes.ts';

type Details = ReplyTo<'GET /auth/session'>;

/** The buttons that offer a way past a refusal, if there is one. */
export type Remedies = (refusal: Refusal) => Toast['actions'] | null;

const NO_ANSWER_YET = 'No answer yet. Felt keeps trying while this page is open, so you can carry on.';

/** Who is signed in. Staff screens make their requests through it, so each refusal is shown the same way. */
export class Session {
  #details: Details | null = $state.raw(null);
  /** What wants putting right on the box. */
  troubles: ReplyTo<'GET /troubles'>['items'] = $state.raw([]);
  readonly is_box_replaced: boolean = $derived(this.troubles.some(({ code }) => code === 'replaced'));
  /** Writes that have had no answer yet. */
  pending: number = $state(0);
  #last_write: Promise<unknown> = Promise.resolve();
  readonly format: Format = $derived(new Format(this.venue, this.venue.currency));

  constructor(private readonly toasts: Toasts) {}

  get is_known(): boolean {
    return this.#details !== null;
  }

  get operator(): Details['operator'] {
    return present(this.#details, 'a session').operator;
  }

  get venue(): Details['venue'] {
    return present(this.#details, 'a session').venue;
  }

  get receipts(): Details['receipts'] {
    return present(this.#details, 'a session').receipts;
  }

  get venue_is_set_up(): boolean {
    return present(this.#details, 'a session').venue_is_set_up;
  }

  /** A replaced box refuses every change, so there everyone is offered what a viewer is. */
  may(least: Role): boolean {
    return mayAct(this.is_box_replaced ? 'viewer' : this.operator.role, least);
  }

  /** For what only an admin may read, which a replaced box still gives. */
  get is_admin(): boolean {
    return this.operator.role === 'admin';
  }

  async checkTroubles(): Promise<void> {
    this.troubles = (await this.read('GET /troubles'))?.items ?? this.troubles;
  }

  /** Also renews the cookie. */
  async refresh(): Promise<void> {
    this.#details = (await this.read('GET /auth/session')) ?? this.#details;
  }

  /** Null if it failed. Reads are tried again by whoever needs them, so a failure makes no noise. */
  async read<Key extends keyof Routes>(key: Key, parts?: Parts<Key>): Promise<ReplyTo<Key> | null> {
    const reply = await send(key, parts);
    if (!(reply instanceof Refusal)) return reply;
    this.#leaveIfSignedOut(reply);
    return null;
  }

  write<Key extends keyof Routes>(key: Key, parts?: Parts<Key>): Promise<ReplyTo<Key> | null> {
    return this.inTurn((patience) => send(key, parts, patience));
  }

  /**
   * Writes go one at a time, in the order tapped: two busts that crossed on bad Wi-Fi would swap their places.
   * A refusal is shown, and gives null.
   */
  async inTurn<Reply>(
    write: (patience: Patience) => Promise<Reply | Refusal>,
    remedies?: Remedies,
  ): Promise<Reply | null> {
    const onSilence = (): void => this.toasts.show('warning', NO_ANSWER_YET);
    const answer = write({ turn: this.#last_write, onSilence });
    this.#last_write = answer;
    this.pending += 1;
    const reply = await answer.finally(() => (this.pending -= 1));
    if (this.toasts.current?.text === NO_ANSWER_YET) this.toasts.dismiss();
    if (!(reply instanceof Refusal)) return reply;
    const actions = remedies?.(reply);
    this.toasts.show(actions || reply.code === 'no_answer' ? 'warning' : 'error', reply.detail, actions ?? {});
    this.#leaveIfSignedOut(reply);
    return null;
  }

  async signOut(): Promise<void> {
    if (await this.write('POST /auth/logout')) await goto(resolve('/sign-in'));
  }

  #leaveIfSignedOut({ code }: Refusal): void {
    if (code !== 'signed_out' || location.pathname === resolve('/sign-in')) return;
    void goto(resolve('/sign-in'), { replace: true, state: { return_to: location.pathname + location.search } });
  }
}

export const [useSession, provideSession] = createContext<Session>();
