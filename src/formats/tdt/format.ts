import { aBreak, aRound, USUAL_ROUND_SECONDS } from '../../rules/blinds/making.ts';
import type { ChipSet } from '../../rules/blinds/chip-set.ts';
import type { Level } from '../../rules/blinds/level.ts';
import { isRound } from '../../rules/blinds/structure.ts';
import type { PastNight } from '../../rules/history/past-night.ts';
import type { Fee, Offer, Rake } from '../../rules/ledger/fee.ts';
import { MAX_DENOMINATIONS, MAX_LEVEL_SECONDS, MAX_LEVELS, MAX_NOTE_LENGTH } from '../../rules/limits.ts';
import { sum } from '../../rules/sums.ts';
import type { Money } from '../../rules/units.ts';
import type { Saved, SavedOffer } from './schema.ts';

export type ToMinor = (major: number) => Money;

/** There, the rake comes out of the fee, and the bounty goes on top of it. */
export function priceOf(
  fee: number,
  rakes: number[],
  bounty: number,
  minor: ToMinor,
): { price: Money; rake: Rake[]; bounty: Money } {
  const amount = sum(rakes.map(minor));
  return {
    price: Math.max(minor(fee), amount) + minor(bounty),
    rake: amount > 0 ? [{ category: 'house', amount }] : [],
    bounty: minor(bounty),
  };
}

function feeOf({ Profiles, DefIndex }: SavedOffer, minor: ToMinor): Fee {
  const { Fee = 0, Rake = [], BountyChipCost = 0, Chips = 0, Points = 0 } = Profiles[DefIndex] ?? Profiles[0] ?? {};
  return {
    ...priceOf(Fee, Rake, BountyChipCost, minor),
    chips: Math.max(1, Chips),
    points: Math.max(0, Math.round(Points)),
  };
}

/** There, 0 and 9999 both stand for no limit. */
const limited = (count: number, most: number): number | undefined => (count > 0 && count <= most ? count : undefined);

function offerOf(offer: SavedOffer | null | undefined, minor: ToMinor): Offer | null {
  if (!offer?.Allow) return null;
  return {
    ...feeOf(offer, minor),
    through_round: limited(offer.LastRound, MAX_LEVELS),
    limit: limited(offer.MaxPerPlayer, 1000),
  };
}

function levelsOf({ Levels }: Saved): Level[] {
  const levels = Levels.Levels.map(({ Minutes, SmallBlind, BigBlind, Ante, Notes }) => {
    const duration_seconds = Math.min(MAX_LEVEL_SECONDS, Math.round(Minutes * 60) || USUAL_ROUND_SECONDS);
    if (BigBlind === undefined) return aBreak(duration_seconds);
    const antes = Ante >= BigBlind ? { bb_ante: Ante } : { ante: Ante };
    return aRound({
      small_blind: Math.min(SmallBlind, BigBlind),
      big_blind: BigBlind,
      ...antes,
      duration_seconds,
      notes: Notes.slice(0, MAX_NOTE_LENGTH),
    });
  });
  return levels.some(isRound) ? levels : [aRound({ duration_seconds: USUAL_ROUND_SECONDS })];
}

function chipsOf({ Chips }: Saved): ChipSet {
  const used = (Chips?.Chips ?? []).filter(({ Use, Value }) => Use && Value > 0);
  // Its colours are CSS's, by name or by number.
  const chips = used.map(({ Value, Color }) => ({
    value: Value,
    colour: `#${(Bun.color(Color, 'number') ?? 0x8c8fa1).toString(16).padStart(6, '0').slice(-6)}`,
  }));
  return [...new Map(chips.map((chip) => [chip.value, chip])).values()]
    .sort((a, b) => a.value - b.value)
    .slice(0, MAX_DENOMINATIONS);
}

function formulaOf({ Financials: { PointsForPlaying, PointsForHit } }: Saved): string {
  const text = PointsForPlaying?.Text.trim() ?? '';
  return PointsForHit === 0 ? text : `(${text || 0}\n) + ${PointsForHit} * numberOfHits`;
}

/** The blinds, chips, fees and formula that a night was set up with. */
export function formatOf(saved: Saved, minor: ToMinor): PastNight['format'] {
  const { Buyins, Rebuys, AddOns } = saved.Financials;
  const fees = { buy_in: feeOf(Buyins, minor), rebuy: offerOf(Rebuys, minor), add_on: offerOf(AddOns, minor) };
  const has_bounties =
    Object.values(fees).some((fee) => fee?.bounty) ||
    saved.Players.Players.some(([, { Buyins }]) => Buyins.some(({ PersonalBounty }) => PersonalBounty > 0));
  return {
    ...fees,
    levels: levelsOf(saved),
    chip_set: chipsOf(saved),
    late_registration: { through_round: limited(Buyins.LastRound, MAX_LEVELS) },
    bounty: has_bounties ? { mode: 'fixed', rounding_unit: 1, uses_chips: false } : null,
    points_formula: formulaOf(saved),
  };
}
