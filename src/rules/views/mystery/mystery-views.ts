import { z } from 'zod';
import { isMystery } from '../../bounties/is-mystery.ts';
import type { Moment } from '../../clock/clock.ts';
import type { Money } from '../../core/units.ts';
import { endingDeal } from '../../deals/deals.ts';
import { countAmounts } from '../../mystery/amount-counts.ts';
import type { Mystery } from '../../mystery/envelopes.ts';
import { REVEAL_MS } from '../../mystery/reveal-times.ts';
import type { Names } from '../../tournament/lookups.ts';
import { awaitedPlayers, envelopesToDivide, heldEnvelopes, waitingDraws } from '../../tournament/mystery/draws.ts';
import { mysteryStartOf } from '../../tournament/mystery/start.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const START = {
  has_begun: z.boolean(),
  from_players_left: z.int().nullable().describe('Null if they begin with the final day, or on a later day than this'),
  waits_for_entry: z.boolean().describe('They have yet to begin, and will not while entry is open'),
};

const HeldEnvelopeView = z.object({
  owner_id: z.string().nullable().describe("It waits for this player's next bust, or with null for the next knockout"),
  amount: z.int(),
});

export const EnvelopeView = z.object({ amount: z.int(), opened: z.boolean() });
export type EnvelopeView = z.infer<typeof EnvelopeView>;

export const MysteryView = z
  .object({
    ...START,
    draws: z
      .array(
        z.object({
          owner_id: z.string(),
          player_ids: z.array(z.string()),
          is_on_paper: z.literal(true).optional().describe('Its paper envelope was undone, and must be recorded again'),
        }),
      )
      .describe('Those waiting to be made. The owner is the player who was knocked out, or the winner for their own'),
    awaited_ids: z.array(z.string()).describe('Once play has ended: who must draw before the rest can be paid'),
    held: z.array(HeldEnvelopeView).describe('Opened envelopes whose knockout was undone or no longer counts'),
    to_divide: z.int().describe('What a deal that ends play divides. Each waiting draw will come out of it'),
  })
  .meta({ id: 'Mystery' });
export type MysteryView = z.infer<typeof MysteryView>;

export const PublicMystery = z
  .object({
    ...START,
    begun_at_ms: z.int().nullable().describe('When they began, for as long as the TVs announce it'),
    pool: z.int().describe("The whole event's, on each of its days"),
    in_deal: z.int().describe('What the proposed deal would divide of it, if that deal ends play'),
    left: z.array(z.object({ amount: z.int(), count: z.int() })).describe('The sealed envelopes, largest first'),
    reveals: z
      .array(z.object({ names: z.array(z.string()), amount: z.int(), is_top: z.boolean(), at_ms: z.int() }))
      .describe('Opened envelopes that the TVs are showing, or will show from that time'),
  })
  .meta({ id: 'PublicMystery' });
export type PublicMystery = z.infer<typeof PublicMystery>;

function startOf(tournament: Tournament): Pick<MysteryView, keyof typeof START> {
  const { config, mystery } = tournament;
  return {
    has_begun: mystery.from_players_left !== null,
    from_players_left: config.bounty?.from_final_day ? null : mysteryStartOf(tournament),
    waits_for_entry: config.bounty?.waits_for_entry === true && mystery.out_at_cut_off === null,
  };
}

/** An undo that puts the bounties off hides the sealed envelopes, unless the room has seen one opened. */
function sealedOnShow({ from_players_left, sealed, opened }: Mystery): Money[] {
  return from_players_left === null && opened.size === 0 ? [] : sealed;
}

/** Lists every envelope, largest first. */
export function envelopeViews({ mystery, cancelled }: Tournament): EnvelopeView[] {
  if (cancelled) return [];
  return [
    ...Array.from(mystery.opened.values(), ({ amount }) => ({ amount, opened: true })),
    ...sealedOnShow(mystery).map((amount) => ({ amount, opened: false })),
  ].sort((a, b) => b.amount - a.amount);
}

export function mysteryView(tournament: Tournament): MysteryView | null {
  const { config, cancelled } = tournament;
  if (!isMystery(config.bounty) || cancelled) return null;
  return {
    ...startOf(tournament),
    draws: waitingDraws(tournament),
    awaited_ids: awaitedPlayers(tournament),
    held: heldEnvelopes(tournament),
    to_divide: envelopesToDivide(tournament),
  };
}

export function publicMystery(tournament: Tournament, pool: Money, now: Moment, names: Names): PublicMystery | null {
  const { config, mystery, deals, cancelled } = tournament;
  if (!isMystery(config.bounty) || cancelled) return null;
  const envelopes = envelopeViews(tournament);
  const { begun_at_ms } = mystery;
  const is_divided = endingDeal(deals) !== undefined && awaitedPlayers(tournament).length === 0;
  const [top, smallest] = [envelopes[0]?.amount, envelopes.at(-1)?.amount];
  return {
    ...startOf(tournament),
    begun_at_ms: begun_at_ms !== null && now.at_ms < begun_at_ms + REVEAL_MS ? begun_at_ms : null,
    pool,
    in_deal: deals.proposal && deals.proposal.ending !== 'play_on' ? envelopesToDivide(tournament) : 0,
    left: is_divided ? [] : countAmounts(sealedOnShow(mystery)),
    reveals: [...mystery.opened.values()].flatMap(({ drawn_by_ids, amount, reveal_at_ms: at_ms }) =>
      at_ms !== null && now.at_ms < at_ms + REVEAL_MS
        ? [{ names: drawn_by_ids.map(names.player), amount, is_top: amount === top && top !== smallest, at_ms }]
        : [],
    ),
  };
}
