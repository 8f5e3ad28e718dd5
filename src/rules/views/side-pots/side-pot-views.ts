import { z } from 'zod';
import { SIDE_POT_KINDS } from '../../money/purchases.ts';
import { CARD_VALUES, HAND_RANKS, type Hand } from '../../side-pots/high-hands.ts';
import { withPotIds } from '../../side-pots/side-pot-plans.ts';
import {
  leadingHands,
  potStateOf,
  potTotal,
  totalReleased,
  totalRolledIn,
  type PotState,
} from '../../side-pots/side-pots.ts';
import type { Names } from '../../tournament/lookups.ts';
import { requirePotOpen } from '../../tournament/side-pots/joining.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A TV has room for this many names on one pot. */
const LEADERS_SHOWN = 3;

const Shares = z.array(z.object({ player_id: z.string(), amount: z.int() }));

const POT_FIELDS = {
  name: z.string(),
  kind: z.enum(SIDE_POT_KINDS),
  total: z.int().describe('The stakes, and what has rolled over from other nights'),
  hand: z
    .object({ rank: z.enum(HAND_RANKS).nullable(), cards: z.array(z.enum(CARD_VALUES)), text: z.string() })
    .nullable()
    .describe('The hand that leads a high hand'),
};

export const SidePotView = z
  .object({
    id: z.int(),
    ...POT_FIELDS,
    price: z.int(),
    rolls_over: z.boolean(),
    is_open: z.boolean().describe('A player who is still in may join or leave'),
    player_ids: z.array(z.string()).describe('Those who are in it'),
    rolled_in: z.int().describe('The part of the total that came from other nights'),
    released: z.int().describe('The part of what rolled over that has gone to the house'),
    leaders: z.array(z.object({ player_id: z.string(), action_id: z.string() })).describe('Those who have `hand`'),
    outcome: z
      .object({ won: Shares, returned: Shares, rolled_over: z.int() })
      .nullable()
      .describe('Null while it is still to be won'),
  })
  .meta({ id: 'SidePotView' });
export type SidePotView = z.infer<typeof SidePotView>;

export const PublicSidePot = z.object({
  ...POT_FIELDS,
  state: z.enum(['open', 'won', 'rolled_over', 'returned']),
  leaders: z.array(z.string()).describe('The names of the first few who lead it, or have won it'),
  leader_count: z.int(),
});
export type PublicSidePot = z.infer<typeof PublicSidePot>;

function leadingHandIn(pot: PotState): Hand | null {
  const [leader] = leadingHands(pot);
  return leader ? { rank: leader.rank, cards: leader.cards, text: leader.text } : null;
}

export function sidePotViews(tournament: Tournament, is_registration_open: boolean): SidePotView[] {
  return withPotIds(tournament.config.side_pots).map((plan) => {
    const { id, name, kind, price, rolls_over = false } = plan;
    const pot = potStateOf(tournament.side_pots, id);
    return {
      id,
      name,
      kind,
      price,
      rolls_over,
      total: tournament.cancelled ? 0 : potTotal(pot),
      hand: leadingHandIn(pot),
      is_open: requirePotOpen(tournament, plan, is_registration_open) === null,
      player_ids: [...pot.stakes.keys()],
      rolled_in: tournament.cancelled ? 0 : totalRolledIn(pot),
      released: tournament.cancelled ? 0 : totalReleased(pot),
      leaders: leadingHands(pot).map(({ player_id, hand_id }) => ({ player_id, action_id: hand_id })),
      outcome: pot.outcome,
    };
  });
}

function publicStateOf({ outcome }: PotState): PublicSidePot['state'] {
  if (!outcome) return 'open';
  if (outcome.won.length > 0) return 'won';
  return outcome.returned.length > 0 ? 'returned' : 'rolled_over';
}

/** The room sees a pot once it holds money, but never who else has bet on it. */
export function publicSidePots({ config, side_pots, cancelled }: Tournament, names: Names): PublicSidePot[] {
  return withPotIds(config.side_pots).flatMap(({ id, name, kind }) => {
    const pot = potStateOf(side_pots, id);
    const total = potTotal(pot);
    if (cancelled || total === 0) return [];
    const leaders: { player_id: string }[] = pot.outcome?.won ?? leadingHands(pot);
    return {
      name,
      kind,
      total,
      hand: leadingHandIn(pot),
      state: publicStateOf(pot),
      leaders: leaders.slice(0, LEADERS_SHOWN).map(({ player_id }) => names.player(player_id)),
      leader_count: leaders.length,
    };
  });
}
