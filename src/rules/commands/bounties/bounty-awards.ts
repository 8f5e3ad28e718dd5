import { isMystery } from '../../bounties/is-mystery.ts';
import type { AnnouncedAward } from '../../bounties/awards.ts';
import { deriveBounties, copyForBust, splitBounties } from '../../bounties/split-bounties.ts';
import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { Bust } from '../../entries/field.ts';
import { totalTakings } from '../../money/ledger-totals.ts';
import { paymentsOf } from '../../money/ledger.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import { findEvent, type Action, type Event, type EventOf } from '../../tournament/events.ts';
import type { Names } from '../../tournament/lookups.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { bountyStateOf, resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A rebuy that is dated with a late bust takes over all that its player has bought since, so those bounties stay. */
function salesToNewHeads({ ledger, sale_order }: Tournament, rebuys: readonly EventOf<'ledger.paid'>[]): Set<string> {
  return new Set(
    rebuys.flatMap(({ payment, order = Infinity }) =>
      paymentsOf(ledger, payment.player_id)
        .map(({ payment_id }) => payment_id)
        .filter((id) => (sale_order.get(id) ?? 0) > order),
    ),
  );
}

/** Records what a bust at that position wins: one award for each hitman, however many heads they took. */
export function announceBounties(
  tournament: Tournament,
  bust: Bust,
  position: number,
  rebuys: readonly EventOf<'ledger.paid'>[],
): Event[] {
  const { sale_order, field } = tournament;
  const ledger = ledgerWithBags(tournament);
  if (isMystery(tournament.config.bounty) || totalTakings(ledger).bounty_pool === 0) return [];
  const later_ids = salesToNewHeads(tournament, rebuys);
  const bounty_state =
    position === field.busts.length && later_ids.size === 0
      ? copyForBust(bountyStateOf(tournament), bust)
      : deriveBounties(
          new Map([...ledger].filter(([id]) => !later_ids.has(id))),
          sale_order,
          field.busts.slice(0, position),
        );
  const knockouts = splitBounties(bounty_state, bust);
  const declined_ids = knockouts.flatMap(({ player_id, head }) =>
    head === 0 && bust.bounty_rules?.restricted ? player_id : [],
  );
  const won = knockouts.flatMap(({ player_id, head, awards, is_kept }) => {
    if (head === 0) return [];
    return is_kept ? [{ player_id, cash: head, onto_head: 0 }] : awards;
  });
  if (won.length + declined_ids.length === 0) return [];
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  const awards = [...Map.groupBy(won, ({ player_id }) => player_id)].map(([player_id, own]): AnnouncedAward => {
    const cash = sum(own.map((award) => award.cash));
    const owed_back = Math.max(0, -(amounts_due.get(player_id)?.bounty ?? 0));
    return {
      player_id,
      cash,
      onto_head: sum(own.map(({ onto_head }) => onto_head)),
      to_pay: Math.max(0, cash - owed_back),
      ...(knockouts.some((one) => one.is_kept && one.player_id === player_id) && { is_kept: true }),
    };
  });
  return [{ type: 'bounties.announced', awards, ...(declined_ids.length > 0 && { declined_ids }) }];
}

function describeAward({ player_id, cash, onto_head, to_pay }: AnnouncedAward, names: Names): Message | null {
  const { money } = names;
  const player = names.player(player_id);
  if (cash === 0)
    return onto_head > 0 ? message('feed.bounty_onto_head', { player, onto_head: money(onto_head) }) : null;
  return message('feed.bounty_won', {
    player,
    won: money(cash),
    has_payment: to_pay > 0,
    to_pay: money(to_pay),
    has_advance: to_pay < cash,
    advance: money(cash - to_pay),
    grows_head: onto_head > 0,
    onto_head: money(onto_head),
  });
}

/** Says what a bust has won, and why a hitman gets nothing where the bounty is optional. */
export function describeBounties(action: Action, names: Names): (Message | null)[] {
  const { awards = [], declined_ids = [] } = findEvent(action, 'bounties.announced') ?? {};
  return [
    ...declined_ids.map((player_id) => message('feed.bounty_declined', { player: names.player(player_id) })),
    ...awards.flatMap((award) => [
      award.is_kept ? message('feed.bounty_kept', { player: names.player(award.player_id) }) : null,
      describeAward(award, names),
    ]),
  ];
}
