import { z } from 'zod';
import type { Moment } from '../../clock/clock.ts';
import type { Money } from '../../core/units.ts';
import { isStillIn } from '../../entries/field.ts';
import { countAmounts } from '../../mystery/amount-counts.ts';
import type { Mystery } from '../../mystery/envelopes.ts';
import { REVEAL_MS } from '../../mystery/reveal-times.ts';
import type { Names } from '../../tournament/lookups.ts';
import { envelopesToDivide, waitingDraws } from '../../tournament/mystery/draws.ts';
import { mysteryStartOf } from '../../tournament/mystery/fill-envelopes.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const START = {
  has_begun: z.boolean(),
  from_players_left: z.int().nullable().describe('Null if they begin with the final day, or on a later day than this'),
};

export const EnvelopeView = z.object({ amount: z.int(), opened: z.boolean() });
export type EnvelopeView = z.infer<typeof EnvelopeView>;

export const MysteryView = z
  .object({
    ...START,
    draws: z
      .array(z.object({ owner_id: z.string(), player_ids: z.array(z.string()) }))
      .describe('Those waiting to be made. The owner is the player who was knocked out, or the winner for their own'),
    held: z
      .array(z.object({ owner_id: z.string(), amount: z.int() }))
      .describe("Opened envelopes whose bust was undone. Each waits for its owner's next bust"),
    to_divide: z.int().describe('What a deal that ends play divides. Each waiting draw will come out of it'),
  })
  .meta({ id: 'Mystery' });
export type MysteryView = z.infer<typeof MysteryView>;

export const PublicMystery = z
  .object({
    ...START,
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
  return {
    has_begun: tournament.mystery.from_players_left !== null,
    from_players_left: tournament.config.bounty?.from_final_day ? null : mysteryStartOf(tournament),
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
  const { config, mystery, field, results, cancelled } = tournament;
  if (config.bounty?.mode !== 'mystery' || cancelled) return null;
  return {
    ...startOf(tournament),
    draws: waitingDraws(tournament),
    held: [...mystery.opened.values()]
      .filter(({ owner_id }) => !results && isStillIn(field, owner_id))
      .map(({ owner_id, amount }) => ({ owner_id, amount })),
    to_divide: envelopesToDivide(tournament),
  };
}

export function publicMystery(tournament: Tournament, pool: Money, now: Moment, names: Names): PublicMystery | null {
  const { config, mystery, deals, cancelled } = tournament;
  if (config.bounty?.mode !== 'mystery' || cancelled) return null;
  const envelopes = envelopeViews(tournament);
  const [top, smallest] = [envelopes[0]?.amount, envelopes.at(-1)?.amount];
  return {
    ...startOf(tournament),
    pool,
    in_deal: deals.proposal && deals.proposal.ending !== 'play_on' ? envelopesToDivide(tournament) : 0,
    left: countAmounts(sealedOnShow(mystery)),
    reveals: [...mystery.opened.values()].flatMap(({ drawn_by_ids, amount, reveal_at_ms: at_ms }) =>
      at_ms !== null && now.at_ms < at_ms + REVEAL_MS
        ? [{ names: drawn_by_ids.map(names.player), amount, is_top: amount === top && top !== smallest, at_ms }]
        : [],
    ),
  };
}
