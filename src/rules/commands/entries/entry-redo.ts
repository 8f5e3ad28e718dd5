import { restoreCount } from '../../chips/stacks.ts';
import { present } from '../../core/assert.ts';
import { isSame } from '../../core/equality.ts';
import { refuse, type Refusal } from '../../core/refusal.ts';
import {
  bustsOf,
  bustedPlayerIn,
  findBust,
  findVoidedBust,
  oldPositionOf,
  playersLeft,
  type Bust,
} from '../../entries/field.ts';
import { paymentsOf, type Payment } from '../../money/ledger.ts';
import { linesSince } from '../../money/money-lines.ts';
import { purchaseName } from '../../money/purchases.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import { reseatPlayers } from '../../seating/draw.ts';
import type { Context } from '../../tournament/context.ts';
import { isPastCutOff, UNDO_GRACE_MS } from '../../tournament/entries/cut-offs.ts';
import { eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { drawForRedo } from '../../tournament/seating/added-tables.ts';
import { readingAt, type Tournament } from '../../tournament/tournament.ts';
import type { Decision } from '../command.ts';
import { requireNotCancelled, requireNoDeal, requireEntered, requireStillIn, requireRunning } from '../guards.ts';
import { requireNotBarredSince } from '../money/barred-guards.ts';
import { requireUnderLimit, requireNotErased } from '../money/sales.ts';
import { requireNoTicketTaken, requireTicketsToTake } from '../satellite-guards.ts';
import { requireMayPass } from './bust-order.ts';
import { requireMayEnter, requireUnderEntryCap, requireNotEnteredTwice } from './entry-guards.ts';
import { requireSomeoneLeft } from './exits.ts';
import { requireHitmenPresent, requireValidHitmen } from './hitman-guards.ts';

// A redo puts each purchase and bust back in its own place in the tournament, and reverses all that the undo set off.

/**
 * A redo restarts the clock only within this time. After it the room has stopped playing, so the clock waits for the
 * TD.
 */
const RESUME_WITHIN_MS = 2 * 60_000;

/** Past a cut-off, taking back a refund that has stood for long would be a late sale. */
function requireInTime(tournament: Tournament, { kind }: Payment, undo: Action, context: Context): Refusal | null {
  const { config, passed_cut_offs, started_at_ms } = tournament;
  const is_closed =
    passed_cut_offs.has(kind) ||
    isPastCutOff(config, kind, readingAt(tournament, context)) ||
    (kind === 'buy_in' && !config.late_registration && started_at_ms !== null);
  if (!is_closed || context.role === 'admin' || context.at_ms - undo.at_ms <= UNDO_GRACE_MS) return null;
  return refuse('admin_only.redo_after_cut_off', { purchase: purchaseName(kind) }, 'forbidden');
}

/**
 * A limit that is lowered leaves alone what was bought before. So a limit stops a redo only if another purchase has been
 * made or put back since the undo, and may have taken its room. `ahead` is how many the same action puts back first.
 */
function requireRoom(
  tournament: Tournament,
  payment: Payment,
  undo: Action,
  ahead: number,
  names: Names,
): Refusal | null {
  const since = linesSince(tournament.money_lines, undo.seq + 1).filter(
    ({ code, is_void }) => code === (is_void ? 'refund' : 'sale'),
  );
  const isEntry = (subject: string): boolean => subject === 'buy_in' || subject === 're_entry';
  const has_bought = since.some(({ player_id }) => player_id === payment.player_id);
  const has_entered = isEntry(payment.kind) && since.some(({ subject }) => isEntry(subject));
  return (
    (has_bought ? requireUnderLimit(tournament, payment, names.player(payment.player_id)) : null) ??
    (has_entered ? requireUnderEntryCap(tournament, ahead) : null)
  );
}

/** `ahead` is how many entries the same action puts back first. */
function requireMayRepay(tournament: Tournament, payment: Payment, ahead: number, names: Names): Refusal | null {
  const { sale_order } = tournament;
  const ledger = ledgerWithBags(tournament);
  const { player_id, kind, payment_id } = payment;
  const player = names.player(player_id);
  if (ledger.has(payment_id)) return refuse('changed_since.purchase_stands', { player, purchase: purchaseName(kind) });
  if (kind === 'buy_in') return requireMayEnter(tournament, player_id, names, ahead);
  const orderOf = (one: Payment | undefined): number => sale_order.get(one?.payment_id ?? '') ?? 0;
  if (orderOf(paymentsOf(ledger, player_id)[0]) > orderOf(payment))
    return refuse('changed_since.bought_in_afresh', { player });
  return requireEntered(tournament, player_id, names);
}

function requireMayReturn({ ledger, sale_order, field }: Tournament, payment: Payment, names: Names): Refusal | null {
  const { player_id, payment_id } = payment;
  if (field.out.get(player_id)?.exit === 'disqualification')
    return refuse('disqualified', { player: names.player(player_id) });
  const order = sale_order.get(payment_id) ?? 0;
  const has_bought = paymentsOf(ledger, player_id).some(
    (one) => one.opens_life && (sale_order.get(one.payment_id) ?? 0) > order,
  );
  if (field.out.has(player_id) && !has_bought) return null;
  return refuse('changed_since.came_back', { player: names.player(player_id) });
}

/** A bust and its rebuy split one life into two. This tells whether they would split the same life as before. */
function splitsSameLife(tournament: Tournament, { player_id, payment_id }: Payment, position: number): boolean {
  const { sale_order, field } = tournament;
  const order = sale_order.get(payment_id) ?? 0;
  const earlier = paymentsOf(ledgerWithBags(tournament), player_id).filter(
    (one) => one.opens_life && (sale_order.get(one.payment_id) ?? 0) < order,
  );
  return earlier.length === bustsOf(field, player_id).filter((own) => field.busts.indexOf(own) < position).length + 1;
}

/** `voided` has only the players whose bust is being put back. Those with a payment in `rebuys` do not go out. */
function requireMayBust(tournament: Tournament, voided: Bust, rebuys: Payment[], names: Names): Refusal | null {
  const { field, seating, seq } = tournament;
  const standing = findBust(field, voided.action_id);
  const { position, order } = standing
    ? { position: field.busts.indexOf(standing), order: standing.order }
    : oldPositionOf(field, voided, seq + 1);
  const bust = { ...voided, order };
  const player_ids = [...bust.players, ...(standing?.players ?? [])].map(({ player_id }) => player_id);
  const out_ids: string[] = [];
  for (const { player_id, hitman_ids } of bust.players) {
    const rebuy = rebuys.find((payment) => payment.player_id === player_id);
    if (!rebuy) out_ids.push(player_id);
    const fits = rebuy
      ? splitsSameLife(tournament, rebuy, position)
      : bustsOf(field, player_id).every((own) => field.busts.indexOf(own) < position);
    const refusal =
      (rebuy ? null : requireStillIn(tournament, player_id, names)) ??
      (fits ? null : refuse('changed_since.busted_again', { player: names.player(player_id) })) ??
      requireValidHitmen(tournament, hitman_ids, { ...bust, position, player_ids, is_put_back: true }, names);
    if (refusal) return refusal;
  }
  if (out_ids.length === 0) return null;
  const gone = { ...bust, players: bust.players.filter(({ player_id }) => out_ids.includes(player_id)) };
  const seated =
    out_ids.length === playersLeft(field) ? Infinity : out_ids.filter((id) => seating.seats.has(id)).length;
  return (
    // A satellite ends with several players in, so it may have stayed closed when this bust was undone.
    (tournament.results?.payouts.tickets ? null : requireRunning(tournament)) ??
    (bust.exit === 'ticket' ? requireTicketsToTake(tournament, out_ids.length) : null) ??
    requireSomeoneLeft(tournament, seated) ??
    requireMayPass(tournament, gone, field.busts.slice(position), names) ??
    requireHitmenPresent(tournament, field.busts.toSpliced(position, 0, gone), names)
  );
}

/** Gives waiting players their turn back. The others get their old seats, as a player whose bust is undone does. */
function restoreSeats(tournament: Tournament, undo: Action, player_ids: string[], context: Context): Event[] {
  const { queue, left_from } = tournament.seating;
  const places = player_ids.map((player_id) => ({
    player_id,
    from: present(left_from.get(player_id), 'the old seat'),
  }));
  const waiting = places.toReversed().flatMap(({ from }) => ('position' in from ? from : []));
  const seated = places.flatMap(({ player_id, from }) => ('position' in from ? [] : { player_id, seat: from }));
  const { opened, draw } = drawForRedo(tournament, undo, context);
  return [
    ...opened,
    ...waiting.map((one, ahead): Event => ({
      type: 'seating.queued',
      ...one,
      position: Math.min(one.position, queue.length + ahead),
    })),
    ...reseatPlayers(draw, seated),
  ];
}

/** Restores what the undo dropped along the way: chip counts, seat locks, points and knockouts. */
function restoreSideEffects(
  { stacks, field, bagging }: Tournament,
  undo: Action,
  player_ids: string[],
  context: Context,
): Event[] {
  const dropped = new Map(
    eventsOf(undo, 'stacks.counted').flatMap(({ counts }) => counts.map((change) => [change.player_id, change])),
  );
  const counts = [...new Set(player_ids)]
    .map((player_id) => restoreCount(stacks, dropped.get(player_id) ?? { player_id, from: null, to: null }))
    // A bag stays as it was counted, whatever happens to its player's purchases.
    .filter(({ from, to }) => from !== to && !bagging);
  return [
    ...(counts.length > 0 ? [{ type: 'stacks.counted', counts } as const] : []),
    ...eventsOf(undo, 'seating.player_locked').map((event) => ({ ...event, locked: true })),
    ...eventsOf(undo, 'points.adjustment_voided').flatMap(({ action_id }) =>
      eventsOf(present(context.findAction(action_id), 'the adjustment'), 'points.adjusted'),
    ),
    ...eventsOf(undo, 'field.hitmen_named')
      .filter(({ action_id, player_id, to }) =>
        isSame(bustedPlayerIn(findBust(field, action_id), player_id)?.hitman_ids, to),
      )
      .map((event) => ({ ...event, from: event.to, to: event.from })),
  ];
}

/** Refunding the last entry cancels a running tournament and stops its clock, so the redo reverses both. */
function reinstatement(tournament: Tournament, undo: Action, context: Context): Event[] {
  if (!tournament.cancelled || tournament.field.player_ids.size > 0 || !findEvent(undo, 'tournament.cancelled'))
    return [];
  const now = readingAt(tournament, context);
  const was_running = findEvent(undo, 'clock.set')?.from.state === 'running';
  const resumes = was_running && context.at_ms - undo.at_ms <= RESUME_WITHIN_MS;
  return [
    { type: 'tournament.reinstated' },
    ...(resumes ? [{ type: 'clock.set', from: now, to: { ...now, state: 'running' } } as const] : []),
  ];
}

export function redoEntries(tournament: Tournament, undo: Action, context: Context): Decision {
  const { field } = tournament;
  const names = namesFor(tournament, context);
  const refunds = eventsOf(undo, 'ledger.refunded').map(({ payment, method }) => ({
    payment,
    ...(method && { method }),
  }));
  const payments = refunds.map(({ payment }) => payment);
  const voidings = eventsOf(undo, 'field.bust_voided');
  const voided = voidings.flatMap(({ action_id, player_id }) => findVoidedBust(field, action_id, player_id) ?? []);
  if (voided.length < voidings.length) return refuse('changed_since.bust_stands');

  const busted_ids = voidings.map(({ player_id }) => player_id);
  const out_ids = busted_ids.filter((id) => !payments.some(({ player_id }) => player_id === id));
  const returning = payments.filter(({ opens_life, player_id }) => opens_life && !busted_ids.includes(player_id));
  const when = voided[0] && (findBust(field, voided[0].bust.action_id) ?? voided[0].bust);
  const bust = when && { ...when, players: voided.map(({ busted_player: busted }) => busted) };
  const reinstated = reinstatement(tournament, undo, context);
  const refusal = [
    reinstated.length > 0 ? null : requireNotCancelled(tournament),
    payments.length > 0 ? requireNoDeal(tournament) : null,
    ...payments.map(
      (one, ahead) =>
        requireMayRepay(tournament, one, ahead, names) ??
        requireRoom(tournament, one, undo, ahead, names) ??
        requireInTime(tournament, one, undo, context),
    ),
    ...returning.map(
      (one) =>
        requireNotErased(one.player_id, context) ??
        requireNoTicketTaken(tournament, one.player_id, names) ??
        requireNotBarredSince(tournament, one, context) ??
        (one.kind === 'buy_in' ? null : requireMayReturn(tournament, one, names)),
    ),
    requireNotEnteredTwice(new Set(returning.map(({ player_id }) => player_id)), names),
    bust && requireMayBust(tournament, bust, payments, names),
  ].find(Boolean);
  if (refusal) return refusal;

  return [
    ...reinstated,
    ...returning.map(({ player_id, kind }): Event => ({
      type: kind === 'buy_in' ? 'field.entered' : 'field.revived',
      player_id,
    })),
    ...(refunds.length > 0 ? [{ type: 'ledger.refunds_voided', refunds } as const] : []),
    ...voidings.toReversed().map(({ action_id, player_id }): Event => ({
      type: 'field.bust_restored',
      action_id,
      player_id,
      goes_out: out_ids.includes(player_id),
    })),
    ...restoreSeats(
      tournament,
      undo,
      returning.map(({ player_id }) => player_id),
      context,
    ),
    ...out_ids.map((player_id): Event => ({ type: 'seating.left', player_id })),
    ...restoreSideEffects(tournament, undo, [...busted_ids, ...payments.map(({ player_id }) => player_id)], context),
  ];
}
