import { restoreCount } from '../../chips/stacks.ts';
import { message } from '../../core/message.ts';
import { Refusal, refuse } from '../../core/refusal.ts';
import { findBust, playersLeft, type Bust, type BustedPlayer } from '../../entries/field.ts';
import { paymentsOf, type Payment } from '../../money/ledger.ts';
import { purchaseName } from '../../money/purchases.ts';
import { reseatPlayers } from '../../seating/draw.ts';
import { eventsOf, findEvent, type Action, type Event } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { returnPaidDebts } from '../../tournament/money/paid-debts.ts';
import { seatDrawFor } from '../../tournament/seating/seating-rules.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { refundTopUps } from '../accounts/refund-postings.ts';
import { undoPostings } from '../accounts/undo-postings.ts';
import type { ActionPart, Undo } from '../command.ts';
import { postingsIn, takeBackPostings } from '../door/door-undo.ts';
import { requireNotCancelled, requireNoDeal, NOTHING_TO_UNDO } from '../guards.ts';
import { paymentsIn, namePlayers } from '../money/sales.ts';
import { returnToTables } from './return-to-tables.ts';
import { isAfterDeal } from './bust-order.ts';
import { redoEntries } from './entry-redo.ts';

interface Facts {
  bust: Bust | undefined;
  payments: Payment[];
  busted_players: BustedPlayer[];
}

/** Finds the purchases and busts of an action that have not been undone, as they stand now. */
function standingFactsOf(
  { ledger, field }: Tournament,
  action: Action,
  { player_id, payment_id }: ActionPart = {},
): Facts {
  const isTheirs = (fact: { player_id: string }): boolean => fact.player_id === (player_id ?? fact.player_id);
  const payments = paymentsIn(action).flatMap((payment) => ledger.get(payment.payment_id) ?? []);
  const restored = eventsOf(action, 'field.bust_restored');
  const bust = findBust(field, restored[0]?.action_id ?? action.action_id);
  const isInAction = (busted: BustedPlayer): boolean =>
    restored.length === 0 || restored.some((event) => event.player_id === busted.player_id);
  return {
    bust,
    payments: payments.filter(
      (payment) => isTheirs(payment) && payment.payment_id === (payment_id ?? payment.payment_id),
    ),
    busted_players: payment_id ? [] : (bust?.players ?? []).filter(isTheirs).filter(isInAction),
  };
}

function boughtSince(later: Payment, names: Names): Refusal {
  return refuse('bought_since', { player: names.player(later.player_id), purchase: purchaseName(later.kind) });
}

/** Refuses to refund an entry if the player has since busted or bought again. */
function requireNothingRestsOn({ ledger, field }: Tournament, payment: Payment, names: Names): Refusal | null {
  if (field.out.has(payment.player_id)) return refuse('busted_since', { player: names.player(payment.player_id) });
  const last = paymentsOf(ledger, payment.player_id).at(-1);
  return last && last !== payment ? boughtSince(last, names) : null;
}

/** The wrong player may have been bought in, and must not be left with another's penalty in their history. */
function requireNoPenalty({ penalties }: Tournament, { kind, player_id }: Payment, names: Names): Refusal | null {
  const has_one = kind === 'buy_in' && [...penalties.given.values()].some((one) => one.player_id === player_id);
  return has_one ? refuse('penalised_since', { player: names.player(player_id) }) : null;
}

function requireNotBackSince(
  { ledger, field }: Tournament,
  { player_id }: BustedPlayer,
  bust: Bust | undefined,
  names: Names,
): Refusal | null {
  const last = field.out.get(player_id);
  if (last === bust) return null;
  if (last) return refuse('busted_since.again', { player: names.player(player_id) });
  const revival = paymentsOf(ledger, player_id).findLast(({ opens_life }) => opens_life);
  return revival ? boughtSince(revival, names) : null;
}

/** Undoes purchases and busts, together or in parts. Other players' later busts and seatings never block it. */
export const ENTRY_UNDO: Undo = {
  label(action, names, { player_id, payment_id } = {}) {
    const isTheirs = (fact: { player_id: string }): boolean => fact.player_id === (player_id ?? fact.player_id);
    const bust = payment_id ? undefined : findEvent(action, 'field.busted')?.bust;
    const payments = paymentsIn(action).filter(
      (one) => isTheirs(one) && one.payment_id === (payment_id ?? one.payment_id),
    );
    const players = namePlayers(bust?.players.filter(isTheirs) ?? payments, names);
    // The only purchase that is recorded with a bust is a rebuy.
    if (bust && payments.length > 0) return message('undo_label.bust_and_rebuy', { players });
    if (bust) return message('undo_label.exit', { exit: bust.exit, players });
    // A label may be asked for a part that the action does not have, which has no purchase to name.
    return message('undo_label.purchase', { purchase: payments[0] ? purchaseName(payments[0].kind) : '', players });
  },

  decide(tournament, action, context, { method, ...part }) {
    const { field } = tournament;
    const names = namesFor(tournament, context);
    const { bust, payments, busted_players } = standingFactsOf(tournament, action, part);
    const postings = takeBackPostings(action, { method, ...part }, context);
    if (postings instanceof Refusal) return postings;
    if (payments.length + busted_players.length === 0) return postings.length > 0 ? postings : NOTHING_TO_UNDO;

    // Undoing a bust together with its rebuy only joins two lives into one, so nothing later stands in its way.
    const isRefunded = ({ player_id }: BustedPlayer): boolean =>
      payments.some((payment) => payment.player_id === player_id);
    const returning = busted_players.filter((busted) => !isRefunded(busted));
    const leaving = payments.filter(
      ({ opens_life, player_id }) => opens_life && !busted_players.some((one) => one.player_id === player_id),
    );
    const spares_deal =
      payments.length === 0 && bust && isAfterDeal(tournament, bust, tournament.deals.confirmed.at(-1));
    const refusal = [
      requireNotCancelled(tournament),
      spares_deal ? null : requireNoDeal(tournament),
      ...leaving.map((payment) => requireNothingRestsOn(tournament, payment, names)),
      ...leaving.map((payment) => requireNoPenalty(tournament, payment, names)),
      ...returning.map((busted) => requireNotBackSince(tournament, busted, bust, names)),
    ].find(Boolean);
    if (refusal) return refusal;
    const [last] = leaving;
    if (last && playersLeft(field) === leaving.length && (field.out.size > 0 || last.kind !== 'buy_in')) {
      return refuse('last_player', { player: names.player(last.player_id) });
    }

    const seats = tournament.config.shootout
      ? returnToTables(tournament, bust, returning, context)
      : reseatPlayers(seatDrawFor(tournament, context), returning);
    if (seats instanceof Refusal) return seats;

    const counts = (findEvent(action, 'stacks.counted')?.counts ?? [])
      .filter(({ player_id }) => returning.some((busted) => busted.player_id === player_id))
      .map((change) => restoreCount(tournament.stacks, change));
    return [
      ...payments.map((payment): Event => ({ type: 'ledger.refunded', payment, ...(method && { method }) })),
      ...returnPaidDebts(tournament, payments, method, context.action_id),
      ...(method ? [] : refundTopUps(tournament, payments, context)),
      ...postings,
      ...leaving.flatMap(({ player_id, kind }): Event[] => [
        { type: 'seating.left', player_id },
        { type: kind === 'buy_in' ? 'field.withdrawn' : 'field.revival_voided', player_id },
      ]),
      ...busted_players.map(({ player_id }): Event => ({
        type: 'field.bust_voided',
        action_id: bust?.action_id ?? action.action_id,
        player_id,
      })),
      ...(counts.length > 0 ? [{ type: 'stacks.counted', counts } as const] : []),
      ...seats,
    ];
  },

  redo(tournament, undo, context) {
    const decision = redoEntries(tournament, undo, context);
    if (decision instanceof Refusal) return decision;
    const postings = undoPostings(undo, context);
    if (postings instanceof Refusal) return postings;
    const returned = eventsOf(undo, 'cash.handed_over');
    return [
      ...decision,
      ...postings,
      ...returned.map(({ handover }): Event => ({ type: 'cash.handover_voided', handover })),
    ];
  },

  count(tournament, action, part) {
    const { payments, busted_players } = standingFactsOf(tournament, action, part);
    return payments.length + busted_players.length + postingsIn(action, part).length;
  },
};
