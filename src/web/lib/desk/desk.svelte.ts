import { createContext } from 'svelte';
import { sendCommand, type InputOf, type OutcomeOf } from '#lib/api/send.ts';
import { moodOf, type Mood } from '#lib/clock/mood.ts';
import { Format } from '#lib/format.ts';
import type { Session } from '#lib/staff/session.svelte.ts';
import type { Toasts } from '#lib/ui/toasts.svelte.ts';
import { present } from '#rules/assert.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { CommandName } from '#rules/tournament/commands.ts';
import type { StaffView } from '#rules/tournament/views/staff-view.ts';
import { FloorPlan } from './floor-plan.ts';
import type { Following } from './following.svelte.ts';

/** One tournament as the TD works it: what its screens read, and the orders that they give. */
export class Desk {
  readonly floor: FloorPlan;
  readonly format: Format;
  readonly mood: Mood;

  constructor(
    readonly live: Following,
    private readonly session: Session,
    private readonly toasts: Toasts,
  ) {
    const currency = $derived(this.view.currency);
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

  get may_buy_in(): boolean {
    return this.may_act && this.view.registration_open;
  }

  get may_bust(): boolean {
    return this.may_act && this.view.status === 'running';
  }

  /** For an order whose result is plain to see. Gives null on a refusal, which has been shown. */
  order<Name extends CommandName>(name: Name, input: InputOf<Name>): Promise<OutcomeOf<Name> | null> {
    return this.session.settle(sendCommand(this.live.id, name, input));
  }

  /** Says what happened, and offers Undo in place of asking "are you sure?" first. */
  async orderWithUndo<Name extends CommandName>(name: Name, input: InputOf<Name>): Promise<OutcomeOf<Name> | null> {
    const done = await this.order(name, input);
    if (done) this.toasts.show('success', done.text, () => this.undo(done.action_id));
    return done;
  }

  async undo(action_id: string): Promise<boolean> {
    const done = await this.order('undo', { action_id });
    if (done) this.toasts.show('info', done.text);
    return done !== null;
  }
}

export const [useDesk, provideDesk] = createContext<Desk>();
