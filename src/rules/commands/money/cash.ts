import { z } from 'zod';
import type { PostingEvent } from '../../accounts/postings.ts';
import { isSame } from '../../core/equality.ts';
import { MAX_BATCH } from '../../core/limits.ts';
import { message, sentences } from '../../core/message.ts';
import { allAccepted, Refusal, refuse } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import { Id, Money, oneForEachPlayer } from '../../core/units.ts';
import {
  keyOfHandover,
  netOf,
  noAmounts,
  HANDOVER_PURPOSES,
  type AmountsByPurpose,
  type CashCount,
  type Handover,
  type HandoverPurpose,
} from '../../money/cash-book.ts';
import { linesSince } from '../../money/money-lines.ts';
import { SETTLEMENT_METHODS } from '../../money/purchases.ts';
import { WON_IN_PLAY } from '../../money/winnings-to-pay.ts';
import { cashOf } from '../../tills/till-lines.ts';
import type { Context } from '../../tournament/context.ts';
import { eventOf, eventsOf, type Action } from '../../tournament/events.ts';
import { namesFor, type Names } from '../../tournament/lookups.ts';
import { amountsDueByPlayer, netCash } from '../../tournament/money/amounts-due.ts';
import { resultsOf, unconfirmedOverlay } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';
import { command, type Decision, type ActionPart } from '../command.ts';
import { NOTHING_TO_UNDO } from '../guards.ts';
import { EMPTY_REPLY } from '../replies.ts';
import { RECEIPTS_REPLY } from './sales.ts';
import { describeSettlements, setOff, undoSetOffs } from './set-offs.ts';

const PlayerSettlement = z.strictObject({
  player_id: Id,
  direction: z.enum(['to_player', 'from_player']).optional().describe('Refuses if what is due goes the other way'),
  amount: Money.optional().describe('What changes hands, either way. It can be a part only when one thing is due'),
  parts: z
    .strictObject({ bounty: Money, side_pot: Money })
    .optional()
    .describe('Pays just this much of these winnings, and leaves whatever else is due'),
  debts: Money.min(1).optional().describe('Takes this much of what they owe from before off a payment to them'),
});

const Settlement = z.strictObject({
  players: oneForEachPlayer(PlayerSettlement, MAX_BATCH),
  purpose: z
    .enum(HANDOVER_PURPOSES)
    .optional()
    .describe('With none given, everything is settled, and a debt comes off the winnings'),
  method: z.enum(SETTLEMENT_METHODS).default('cash'),
});

/** Gives all that is due with a player, or only the parts that the settlement names. */
function dueFor(
  due: AmountsByPurpose | undefined,
  { player_id, parts }: z.infer<typeof PlayerSettlement>,
  names: Names,
): AmountsByPurpose | Refusal | undefined {
  if (!due || !parts) return due;
  if (WON_IN_PLAY.every((purpose) => parts[purpose] <= Math.max(0, due[purpose]))) return { ...noAmounts(), ...parts };
  const amount = names.money(sum(WON_IN_PLAY.map((purpose) => Math.max(0, due[purpose]))));
  return refuse('not_what_is_due.amount', { player: names.player(player_id), amount });
}

function amountsFor(
  due: AmountsByPurpose | undefined,
  only: HandoverPurpose | undefined,
  { player_id, amount, direction }: z.infer<typeof PlayerSettlement>,
  names: Names,
): AmountsByPurpose | Refusal {
  const open = HANDOVER_PURPOSES.filter((purpose) => purpose === (only ?? purpose) && due?.[purpose]);
  const player = names.player(player_id);
  if (!due || !open[0]) return refuse('nothing_due', { player });
  const amounts = noAmounts();
  for (const purpose of open) amounts[purpose] = due[purpose];
  const net = netOf(amounts);
  if (direction && net !== 0 && net > 0 !== (direction === 'to_player')) {
    return refuse('not_what_is_due.direction', { player, is_owed: net > 0, amount: names.money(Math.abs(net)) });
  }
  if (amount === undefined || amount === Math.abs(net)) return amounts;
  if (open.length === 1 && amount > 0 && amount < Math.abs(net))
    return { ...amounts, [open[0]]: Math.sign(net) * amount };
  return refuse('not_what_is_due.amount', { player, amount: names.money(Math.abs(net)) });
}

function eventsFor(
  type: 'cash.handed_over' | 'cash.handover_voided',
  handovers: Handover[],
  set_offs: PostingEvent[] | Refusal,
): Decision {
  return set_offs instanceof Refusal ? set_offs : [...handovers.map((handover) => ({ type, handover })), ...set_offs];
}

/** Finds the handovers of an action that have not been undone. */
function handoversOf({ cash }: Tournament, action: Action, { player_id, payment_id }: ActionPart = {}): Handover[] {
  const made = new Set(eventsOf(action, 'cash.handed_over').map(({ handover }) => keyOfHandover(handover)));
  return cash.handovers.filter(
    (one) => !payment_id && made.has(keyOfHandover(one)) && one.player_id === (player_id ?? one.player_id),
  );
}

/** Once a player has been settled with afresh, putting the old handover back would pay them twice. */
function handOverAgain(tournament: Tournament, undo: Action, context: Context): Decision {
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  const since = Map.groupBy(linesSince(tournament.money_lines, undo.seq + 1), ({ player_id }) => player_id);
  const handovers = eventsOf(undo, 'cash.handover_voided').map(({ handover }) => handover);
  const doubled = handovers.find(({ player_id, amounts }) =>
    HANDOVER_PURPOSES.some((purpose) => {
      const left = (amounts_due.get(player_id)?.[purpose] ?? 0) - amounts[purpose];
      const handed = (since.get(player_id) ?? []).filter(({ subject }) => subject === purpose);
      return left * amounts[purpose] < 0 && sum(handed.map(({ amount }) => amount)) !== 0;
    }),
  );
  if (doubled)
    return refuse('changed_since.settled_again', { player: namesFor(tournament, context).player(doubled.player_id) });
  return eventsFor('cash.handed_over', handovers, undoSetOffs(undo, handovers, context));
}

function setCount({ cash, currency }: Tournament, to: CashCount | null, { otherLinesInBox }: Context): Decision {
  const held_for_others = cashOf(otherLinesInBox(currency));
  return [{ type: 'cash.counted', from: cash.count, to, ...(held_for_others !== 0 && { held_for_others }) }];
}

export const cashCommands = {
  settle: command({
    summary: 'Record that prizes or bounties were handed over, or that a debt was paid',
    role: 'cashier',
    input: Settlement,
    decide(tournament, { players, purpose, method }, context) {
      const results = resultsOf(tournament);
      const amounts_due = amountsDueByPlayer(tournament, results);
      const names = namesFor(tournament, context);
      const handovers = allAccepted(
        players.map((settlement): Handover | Refusal => {
          const { player_id } = settlement;
          const due = dueFor(amounts_due.get(player_id), settlement, names);
          const amounts = due instanceof Refusal ? due : amountsFor(due, purpose, settlement, names);
          if (amounts instanceof Refusal) return amounts;
          // If old debts take it all then no money changes hands, so none may show as having gone through a till.
          const is_all_set_off = settlement.debts === netOf(amounts);
          return { action_id: context.action_id, player_id, method: is_all_set_off ? 'account' : method, amounts };
        }),
      );
      if (handovers instanceof Refusal) return handovers;
      const overlay = unconfirmedOverlay(tournament, results);
      if (overlay > 0 && handovers.some(({ amounts }) => amounts.prize > 0)) {
        return refuse('overlay_unconfirmed', { overlay: names.money(overlay) });
      }
      const set_offs = handovers.flatMap((handover, index) => {
        const debts = players[index]?.debts;
        return debts === undefined ? [] : [setOff(tournament, handover, debts, context)];
      });
      return eventsFor('cash.handed_over', handovers, allAccepted(set_offs));
    },
    describe: (action, names) => sentences(...describeSettlements(action, names)),
    undo: {
      label(action, names, { player_id } = {}) {
        const [first, ...others] = eventsOf(action, 'cash.handed_over').filter(
          ({ handover }) => handover.player_id === (player_id ?? handover.player_id),
        );
        return first && others.length === 0
          ? message('undo_label.settlement', { player: names.player(first.handover.player_id) })
          : message('undo_label.settlements', { count: others.length + 1 });
      },
      decide(tournament, action, context, part) {
        const handovers = handoversOf(tournament, action, part);
        if (handovers.length === 0) return NOTHING_TO_UNDO;
        return eventsFor('cash.handover_voided', handovers, undoSetOffs(action, handovers, context));
      },
      redo: handOverAgain,
      count: (tournament, action, part) => handoversOf(tournament, action, part).length,
    },
    reply: RECEIPTS_REPLY,
  }),

  'count-cash': command({
    summary: 'Record the cash that is in the box, to set against what should be there',
    role: 'cashier',
    input: z.strictObject({ counted: Money, float: Money.default(0).describe('What the house put into the box') }),
    decide: (tournament, count, context) =>
      setCount(tournament, { ...count, net: netCash(tournament, context) }, context),
    describe: (action, names) =>
      message('feed.cash_counted', { amount: names.money(eventOf(action, 'cash.counted').to?.counted ?? 0) }),
    undo: {
      label: () => message('undo_label.cash_count'),
      decide(tournament, action, context) {
        const { from, to } = eventOf(action, 'cash.counted');
        if (isSame(tournament.cash.count, to)) return setCount(tournament, from, context);
        return refuse('changed_since.cash_count');
      },
    },
    reply: EMPTY_REPLY,
  }),
};
