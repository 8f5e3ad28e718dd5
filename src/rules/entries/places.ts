import { handIdOf, type BustedPlayer, type Field } from './field.ts';

/**
 * A finish is a group of players who tie. They all take `place`, the best of the places that they cover between them.
 */
export interface Finish {
  place: number;
  player_ids: string[];
}

export type Loser = Pick<BustedPlayer, 'player_id' | 'stack'> & { table_id: string };

export function loserOf({ player_id, stack, seat, dealt_at_table_id }: BustedPlayer): Loser {
  return { player_id, stack, table_id: dealt_at_table_id ?? seat.table_id };
}

/**
 * Counts the different, bigger stacks that went out at this player's table. One unknown stack there makes all of them
 * tie.
 */
function rankAtTable(player: Loser, hand: readonly Loser[]): number {
  const stacks = hand.filter(({ table_id }) => table_id === player.table_id).map(({ stack }) => stack);
  if (stacks.includes(null)) return 0;
  return new Set(stacks.filter((stack) => Number(stack) > Number(player.stack))).size;
}

/**
 * Orders the players out on one hand, worst first. At one table the bigger starting stack finishes higher.
 * Stacks at different tables can't be compared, so each table's best tie, then each table's second best.
 */
export function tiersOf(hand: readonly Loser[]): string[][] {
  const tiers: string[][] = [];
  for (const player of hand) (tiers[rankAtTable(player, hand)] ??= []).push(player.player_id);
  return tiers.reverse();
}

/**
 * Gives the places, which follow each player's last bust. They count down from the size of the field, so a late entry
 * pushes them down. `deal_sizes` says how many players were left at each deal: nobody who was out by then ties with a
 * player who shared in it.
 */
export function finishesOf(field: Field, deal_sizes: readonly number[] = []): Finish[] {
  const finishes: Finish[] = [];
  let unplaced = field.player_ids.size;
  let hand: BustedPlayer[] = [];
  // Those who left with a ticket finish first, however early they left.
  const busts = field.busts.filter(({ exit }) => exit !== 'ticket');
  busts.forEach((bust, index) => {
    for (const busted_player of bust.players)
      if (field.out.get(busted_player.player_id) === bust) hand.push(busted_player);
    const next = busts[index + 1];
    if (next && handIdOf(next) === handIdOf(bust) && !deal_sizes.includes(unplaced - hand.length)) return;
    // Nearly every hand has one loser, who needs no ranking.
    const tiers = hand.length === 1 ? [hand.map(({ player_id }) => player_id)] : tiersOf(hand.map(loserOf));
    for (const player_ids of tiers) {
      unplaced -= player_ids.length;
      finishes.push({ place: unplaced + 1, player_ids });
    }
    hand = [];
  });
  return finishes;
}
