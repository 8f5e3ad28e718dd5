import { createContext } from 'svelte';
import { dayFirstTitle } from '#lib/public/event-text.ts';
import { flightsToCome } from './flight-text.ts';
import { undoAction } from '#lib/ui/toasts/undo-toast.ts';
import { followUpsOfBust, paymentsToOffer } from './bust-follow-ups.ts';
import { CommandSender, type CommandEdit, type TapOptions } from './command-sender.ts';
import type { InputOf, OutcomeOf, RequestParts, ReplyTo } from '#lib/api/send.ts';
import { WAITING, type Waiting } from '#lib/outbox/outbox.svelte.ts';
import { phaseOf, type Phase } from '#lib/clock/phase.ts';
import { Format } from '#lib/format.ts';
import type { OutboxEntry } from '#lib/outbox/outbox-entry.ts';
import { makeDraw } from './open-envelope.ts';
import { PlayersByName } from './players-by-name.svelte.ts';
import type { RefusalActions, StaffSession } from '#lib/staff/session.svelte.ts';
import { t } from '#lib/text/staff.ts';
import { FittingTickets } from './fitting-tickets.svelte.ts';
import { Sheets } from '#lib/ui/sheets/sheets.svelte.ts';
import type { Toasts } from '#lib/ui/toasts/toasts.svelte.ts';
import { present } from '#rules/core/assert.ts';
import type { ClockSnapshot } from '#rules/clock/snapshot.ts';
import type { Message } from '#rules/core/message.ts';
import type { EarnedDraw } from '#rules/mystery/envelopes.ts';
import { Refusal, StaleWrite } from '#rules/core/refusal.ts';
import type { SeenValues } from '#rules/core/stale-writes.ts';
import type { ActionPart } from '#rules/commands/command.ts';
import type { CommandName } from '#rules/commands/commands.ts';
import type { StaffView } from '#rules/views/tournament/staff-view.ts';
import type { Routes } from '../../../server/routes/routes.ts';
import { FloorPlan } from './floor-plan.ts';
import type { StaffFeed } from './staff-feed.svelte.ts';
import { PendingPlayers, seatsHeldBy } from './pending-players.ts';
import { Regulars } from './regulars.ts';
import { waysPastRefusal } from './ways-past-refusals.ts';
import { RoomTournaments } from './room-tournaments.svelte.ts';
import { Previews, type FetchPreview } from './previews.ts';
import { UndoSender } from './undo-sender.ts';

type Done = Pick<OutcomeOf<CommandName>, 'text' | 'action_id'> | OutcomeOf<'bust'> | OutcomeOf<'record-envelope'>;

interface SendOptions extends TapOptions {
  refusalActions?: RefusalActions;
  /** Gives what to say of a refusal, where its reason alone could mislead. */
  reword?: (reason: Message) => Message;
}

/** Gives the staff's screens one tournament: what they show of it, and the commands that they send to it. */
export class TournamentClient {
  readonly floor: FloorPlan;
  /** These are the taps of this device that are waiting, or that the view has yet to show. */
  readonly unshown_taps: OutboxEntry[];
  readonly pending: PendingPlayers;
  readonly regulars: Regulars;
  readonly tickets: FittingTickets;
  readonly format: Format;
  readonly phase: Phase;
  readonly by_name: PlayersByName;
  readonly room: RoomTournaments;
  readonly sheets: Sheets;
  readonly previews: Previews;
  readonly #commands: CommandSender;
  readonly #undo_sender: UndoSender;

  constructor(
    readonly feed: StaffFeed,
    private readonly session: StaffSession,
    private readonly toasts: Toasts,
  ) {
    const currency = $derived(this.view.currency);
    this.room = new RoomTournaments(feed.id, session);
    const owner = (): string | undefined => {
      const { date_ms } = this.view;
      const name = dayFirstTitle(this.view);
      if (this.is_for_another_day) return t('calendar.sheet_owner', { name, date: this.format.date(date_ms) });
      return this.room.others.length > 0 ? name : undefined;
    };
    this.sheets = new Sheets(toasts, owner);
    this.previews = new Previews(new Sheets(toasts, owner), this);
    this.#commands = new CommandSender(session, {
      view: () => ({ ...this.view, clock: this.clock }),
      isOffline: () => feed.socket.is_offline,
      boxTimeMs: () => feed.clock.boxTimeMs(),
      nameOf: (id) => this.pending.player(id)?.name,
      placeOf: (table_id, seat) => (seat ? this.floor.seatOf({ table_id, seat }) : this.floor.tableName(table_id)),
    });
    this.#undo_sender = new UndoSender(feed, session, toasts, this.#commands, this.previews);
    this.regulars = new Regulars(session);
    this.tickets = new FittingTickets(session, this);
    this.by_name = new PlayersByName(
      () => this.view.players,
      () => session.venue.locale,
    );
    this.format = $derived(new Format(session.venue, currency));
    this.unshown_taps = $derived(session.outbox_controls.notShownAt(feed.id, this.view.seq));
    // The seats are joined into one string, so that other waiting taps don't make the plan again.
    const held_seats = $derived(seatsHeldBy(this.unshown_taps).join('\n'));
    this.floor = $derived(new FloorPlan(this.view, held_seats.split('\n')));
    this.pending = $derived(new PendingPlayers(this.floor, this.unshown_taps));
    this.phase = $derived(phaseOf(this.view.status, this.clock, feed.socket.is_offline));
  }

  get id(): string {
    return this.feed.id;
  }

  /** The screens are shown only once a view has arrived, so they can count on it. */
  get view(): StaffView {
    return present(this.feed.view, 'a view');
  }

  get clock(): ClockSnapshot {
    return present(this.feed.clock.now, 'a clock');
  }

  /** Says whether this operator can sell, pay out and count the cash, which is all that a cashier can. */
  get may_sell(): boolean {
    return this.session.may('cashier') && this.view.replaced_by_id === null;
  }

  /** Says whether this operator can do the floor's work. */
  get may_act(): boolean {
    return this.session.may('floor') && this.view.replaced_by_id === null;
  }

  /** A bagged tournament is still in play, unless it is a flight, which bagging ends. */
  get is_in_play(): boolean {
    return this.view.timing !== 'over';
  }

  /** Such a game is known by its date, since a series gives all of its games one name. */
  get is_for_another_day(): boolean {
    return this.view.timing === 'scheduled' || this.view.timing === 'not_played';
  }

  /** Play counts as under way as soon as Start is tapped, even if that tap is still waiting. */
  get is_under_way(): boolean {
    return this.view.status === 'running' || this.unshown_taps.some(({ tap }) => tap?.command === 'clock/start');
  }

  /** Says whether this operator can work the clock and the seats now. */
  get may_run(): boolean {
    return this.may_act && this.is_in_play;
  }

  get may_override(): boolean {
    return this.session.may('admin');
  }

  /**
   * Says whether the buy-in sheet can be opened. It also sells a busted player's rebuy or re-entry, and an admin can
   * open it after the cut-off.
   */
  get may_buy_in(): boolean {
    const { windows, deals, status, event } = this.view;
    if (event?.part === 'final' && flightsToCome(event).length > 0) return false;
    if (status === 'bagged' || deals.some(({ state }) => state === 'confirmed')) return false;
    return (
      this.may_sell && (windows.buy_in === 'open' || windows.re_entry === 'open' || (this.may_override && this.may_run))
    );
  }

  get may_bust(): boolean {
    return this.may_act && this.is_under_way;
  }

  mayTopUp(kind: 'rebuy' | 'add_on'): boolean {
    const is_time = kind === 'rebuy' ? this.is_under_way : this.is_in_play && this.view.status !== 'bagged';
    return this.may_sell && is_time && this.view.windows[kind] === 'open';
  }

  /** Says whether this operator can undo or correct what an operator did. A cashier can do so only to their own. */
  mayCorrect({ operator_id }: { operator_id: string | null }): boolean {
    return this.may_act || (this.may_sell && operator_id === this.session.operator.id);
  }

  /** Reads one of this tournament's routes. Inside `fetched`, it reads again after each action. */
  read<Key extends keyof Routes>(key: Key, parts?: RequestParts<Key>): Promise<ReplyTo<Key> | null> {
    return this.session.read(key, { ...parts, id: this.view.id });
  }

  /**
   * Sends a command whose result is plain to see. Returns null after a refusal, which has been shown already, and WAITING
   * if the box is slow to answer, so that the TD can carry on. The outbox then shows what becomes of it.
   */
  async send<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    { refusalActions, reword, ...options }: SendOptions = {},
  ): Promise<OutcomeOf<Name> | Waiting | null> {
    const answer = await this.#commands.tap(name, input, options);
    if (!(answer instanceof Refusal)) return answer;
    const actions = waysPastRefusal(this, answer, name, input, options);
    const shown = reword && !(answer instanceof StaleWrite) ? new Refusal(answer.code, reword(answer.message)) : answer;
    return this.session.showRefusal(shown, (refusal) => refusalActions?.(refusal) ?? actions);
  }

  /**
   * Saves a form, and loses no other device's change. Returns what then stands, or null if the form should stay open.
   */
  async save<Name extends CommandName, Value extends object>(
    name: Name,
    edit: CommandEdit<Name, Value>,
  ): Promise<Value | null> {
    const nameOf = (id: string): string | undefined => this.floor.player(id)?.name;
    const saved = await this.#commands.save(name, { ...edit, wording: { format: this.format, nameOf } });
    if (saved?.reply) this.offerUndo(saved.reply);
    return saved?.after ?? null;
  }

  /** Sends a command, says what happened, and offers Undo in place of asking "are you sure?" first. */
  async sendWithUndo<Name extends CommandName>(
    name: Name,
    input: InputOf<Name>,
    options: SendOptions = {},
  ): Promise<OutcomeOf<Name> | Waiting | null> {
    const done = await this.send(name, input, { ...options, offers_undo: true });
    if (done && done !== WAITING) this.offerUndo(done);
    return done;
  }

  offerUndo(done: Done): void {
    const undo = this.#undo_sender.toastAction(undoAction, done.action_id);
    if ('ends_tournament' in done)
      this.toasts.show('success', done.brief ?? done.text, [undo, ...followUpsOfBust(this, done)]);
    else this.toasts.show('success', done.text, [undo, ...('bounties' in done ? paymentsToOffer(this, done) : [])]);
  }

  /** Felt's own draw is a fact, so its toast has no Undo. */
  async openEnvelope(draw: EarnedDraw): Promise<void> {
    const done = await makeDraw(this, draw);
    if (done) this.toasts.show('success', done.text, paymentsToOffer(this, done));
  }

  undo(action_id: string, part?: ActionPart, options?: { must_ask?: boolean }): Promise<boolean> {
    return this.#undo_sender.undo(action_id, part, options);
  }

  async cancel(): Promise<boolean> {
    const fetchPreview: FetchPreview = () =>
      this.session.ask('POST /tournaments/{id}/cancel/preview', { id: this.feed.id });
    const preview = await fetchPreview();
    if (!preview) return false;

    const answer =
      preview.players.length > 0 ? await this.previews.confirm({ kind: 'cancel', preview }, fetchPreview) : {};
    return answer !== null && (await this.sendWithUndo('cancel', answer)) !== null;
  }

  /** Changes settings together with the results that were won under the old ones, once the admin has seen what that does. */
  async rework(body: InputOf<'rework'>, seen?: SeenValues): Promise<boolean> {
    const fetchPreview: FetchPreview = () =>
      this.session.ask('POST /tournaments/{id}/rework/preview', { id: this.feed.id, body });
    const preview = await fetchPreview();
    if (!preview) return false;
    const answer = await this.previews.confirm({ kind: 'rework', preview }, fetchPreview);
    return answer !== null && (await this.sendWithUndo('rework', body, { seen })) !== null;
  }
}

export const [useTournament, provideTournament] = createContext<TournamentClient>();
