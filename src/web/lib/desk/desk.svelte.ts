import { createContext } from 'svelte';
import { sendCommand, type InputOf, type OutcomeOf, type Parts, type ReplyTo } from '#lib/api/send.ts';
import { moodOf, type Mood } from '#lib/clock/mood.ts';
import { Format } from '#lib/format.ts';
import { NameOrder } from '#lib/players/name-order.svelte.ts';
import type { Remedies, Session } from '#lib/staff/session.svelte.ts';
import type { Toast, Toasts } from '#lib/ui/toasts.svelte.ts';
import { present } from '#rules/assert.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { Part } from '#rules/tournament/command.ts';
import type { CommandName } from '#rules/tournament/commands.ts';
import type { StaffView } from '#rules/tournament/views/staff-view.ts';
import type { Routes } from '../../../server/routes.ts';
import { FloorPlan } from './floor-plan.ts';
import type { Following } from './following.svelte.ts';
import { Neighbours } from './neighbours.svelte.ts';

/** One tournament as the TD works it: what its screens read, and the orders that they give. */
export class Desk {
  readonly floor: FloorPlan;
  readonly format: Format;
  readonly mood: Mood;
  readonly by_name: NameOrder;
  readonly neighbours: Neighbours;

  constructor(
    readonly live: Following,
    private readonly session: Session,
    private readonly toasts: Toasts,
  ) {
    const currency = $derived(this.view.currency);
    this.neighbours = new Neighbours(live.id, session);
    this.by_name = new NameOrder(
      () => this.view.players,
      () => session.venue.locale,
    );
    this.format = $derived(new Format(session.venue, currency));
    this.floor = $derived(new FloorPlan(this.view));
    this.mood = $derived(moodOf(this.view.status, this.clock, live.line.is_offline));
  }

  /** The screens are shown only once there is one. */
  get view(): StaffView {
    return present(this.live.view, 'a view');
  }

  get clock(): ClockSnapshot {
    return present(this.live.clock.now, 'a clock');
  }

  get may_act(): boolean {
    return this.session.may('floor');
  }

  /** Whether this operator can work the clock and the seats now. */
  get may_run(): boolean {
    return this.may_act && (this.view.status === 'registering' || this.view.status === 'running');
  }

  get may_override(): boolean {
    return this.session.may('admin');
  }

  /** A busted player's rebuy or re-entry goes through the same sheet. An admin can open it after the cut-off too. */
  get may_buy_in(): boolean {
    const { windows, deals } = this.view;
    if (deals.some(({ state }) => state === 'confirmed')) return false;
    return (
      this.may_act && (windows.buy_in === 'open' || windows.re_entry === 'open' || (this.may_override && this.may_run))
    );
  }

  get may_bust(): boolean {
    return this.may_act && this.view.status === 'running';
  }

  /** Whether a player's bust can be undone, or their purchase refunded. An imported one can only be corrected. */
  get may_take_back(): boolean {
    return this.may_act && !this.view.is_imported;
  }

  /** Inside `fetched`, it reads again after each action. */
  read<Key extends keyof Routes>(key: Key, parts?: Parts<Key>): Promise<ReplyTo<Key> | null> {
    return this.session.read(key, { ...parts, id: this.view.id });
  }

  /** For an order whose result is plain to see. Gives null on a refusal, which has been shown. */
  order<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    remedies?: Remedies,
  ): Promise<OutcomeOf<Name> | null> {
    return this.session.inTurn((patience) => sendCommand(this.live.id, name, input, patience), remedies);
  }

  /** Says what happened, and offers Undo in place of asking "are you sure?" first. */
  async orderWithUndo<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    sequels?: (done: OutcomeOf<Name>) => Toast['actions'],
  ): Promise<OutcomeOf<Name> | null> {
    const done = await this.order(name, input);
    if (done) this.offerUndo(done, sequels?.(done));
    return done;
  }

  offerUndo({ text, action_id }: { text: string; action_id: string }, sequels?: Toast['actions']): void {
    this.toasts.show('success', text, { Undo: () => this.undo(action_id), ...sequels });
  }

  async undo(action_id: string, part?: Part): Promise<boolean> {
    const done = await this.order('undo', { action_id, ...part });
    if (done) this.toasts.show('info', done.text);
    return done !== null;
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();
