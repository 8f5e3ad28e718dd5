import { bustedPlayerIn, type Bust } from '../../entries/field.ts';
import { livesByPlayer } from '../../money/ledger-totals.ts';
import type { Payment } from '../../money/ledger.ts';
import { ledgerWithBags } from '../../multi-day/lives.ts';
import type { Event } from '../events.ts';
import type { Tournament } from '../tournament.ts';

// A knockout belongs to the stack that made it, so only someone who was in at that moment can have it.

/** An absent hitman is credited with a knockout, but was not in when it happened. */
export interface AbsentHitman {
  bust: Bust;
  player_id: string;
  hitman_id: string;
  /** This is the payment that next brought the hitman in, if any did. */
  later_entry: Payment | undefined;
}

/** Finds the entry that follows a player's `earlier` busts, and tells whether it had begun at `order`. */
function lifeAfter(
  tournament: Tournament,
  player_id: string,
  earlier: readonly Bust[],
  order: number,
): { entry: Payment | undefined; had_begun: boolean } {
  const entry = livesByPlayer(ledgerWithBags(tournament)).get(player_id)?.[earlier.length]?.[0];
  if (!entry) return { entry, had_begun: false };
  // A rebuy that was recorded with its bust goes wherever that bust is moved.
  const is_with_bust = entry.action_id === earlier.at(-1)?.action_id;
  return { entry, had_begun: is_with_bust || (tournament.sale_order.get(entry.payment_id) ?? 0) <= order };
}

/** Says whether a player had chips at `order`, when the first `position` busts had happened. */
export function wasIn(tournament: Tournament, player_id: string, position: number, order: number): boolean {
  return lifeAfter(tournament, player_id, bustsBefore(tournament, player_id, position), order).had_begun;
}

function bustsBefore({ field }: Tournament, player_id: string, position: number): Bust[] {
  return field.busts.filter((bust, index) => index < position && bustedPlayerIn(bust, player_id));
}

/**
 * Finds where among the sales a rebuy goes, if its bust is recorded late. It goes with the bust, so that later top-ups
 * belong to the new head, but never ahead of the entry that the bust ended.
 */
export function orderOfRebuy(tournament: Tournament, player_id: string, position: number, order: number): number {
  const { entry } = lifeAfter(tournament, player_id, bustsBefore(tournament, player_id, position), order);
  const entered = tournament.sale_order.get(entry?.payment_id ?? '') ?? 0;
  return order > entered ? order : (entered + Math.floor(entered) + 1) / 2;
}

/** Lists the absent hitmen in an order of finishing, which may be one that is only being considered. */
export function absentHitmen(tournament: Tournament, busts: readonly Bust[]): AbsentHitman[] {
  const earlier = new Map<string, Bust[]>();
  const absent: AbsentHitman[] = [];
  for (const bust of busts) {
    for (const { player_id, hitman_ids } of bust.players) {
      for (const hitman_id of hitman_ids) {
        const { entry, had_begun } = lifeAfter(tournament, hitman_id, earlier.get(hitman_id) ?? [], bust.order);
        if (!had_begun) absent.push({ bust, player_id, hitman_id, later_entry: entry });
      }
    }
    for (const { player_id } of bust.players) earlier.set(player_id, [...(earlier.get(player_id) ?? []), bust]);
  }
  return absent;
}

function paymentsChangedBy(event: Event): Payment[] {
  if (event.type === 'ledger.refunds_voided') return event.refunds.map(({ payment }) => payment);
  return event.type === 'ledger.paid' || event.type === 'ledger.refunded' ? [event.payment] : [];
}

/** Takes away the knockouts of a stack that has been refunded, so that the player's next entry can't inherit them. */
export function dropAbsentHitmen(tournament: Tournament, decided: readonly Event[]): Event[] {
  const entries = decided.flatMap(paymentsChangedBy).filter(({ opens_life }) => opens_life);
  const ids = new Set(entries.map(({ player_id }) => player_id));
  const { busts } = tournament.field;
  const isCredited = ({ players }: Bust): boolean => players.some((one) => one.hitman_ids.some((id) => ids.has(id)));
  if (ids.size === 0 || !busts.some(isCredited)) return [];
  const dropped = absentHitmen(tournament, busts).filter(
    ({ hitman_id, later_entry }) => ids.has(hitman_id) && (!later_entry || entries.includes(later_entry)),
  );
  return [...Map.groupBy(dropped, ({ bust, player_id }) => bustedPlayerIn(bust, player_id))].flatMap(
    ([busted, own]) => {
      if (!busted || !own[0]) return [];
      const { player_id, hitman_ids: from } = busted;
      const to = from.filter((id) => !own.some(({ hitman_id }) => hitman_id === id));
      return { type: 'field.hitmen_named', action_id: own[0].bust.action_id, player_id, from, to };
    },
  );
}
