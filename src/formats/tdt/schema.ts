import { z } from 'zod';
import { MAX_CHIPS, MAX_LEVELS, MAX_PAID_PLACES, MAX_POINTS } from '../../rules/limits.ts';

// The parts of a save file that Felt reads, by that program's own names. Money is in major units.

const MOST_PLAYERS = 2000;
const MOST_PURCHASES_EACH = 200;

const Text = z
  .string()
  .nullish()
  .transform((text) => text?.replace(/[\s\p{Cc}]+/gu, ' ').trim() ?? '');
const Key = z.string().min(1).max(200);
const Time = z.number().min(0).max(8e12).transform(Math.round);
const Count = z.int().min(0).max(MAX_CHIPS).default(0);
const Amount = z.number().min(0).max(10_000_000).default(0);
const Points = z.number().min(-MAX_POINTS).max(MAX_POINTS).default(0);
const Rake = z.union([z.array(Amount).max(10), Amount.transform((amount) => [amount])]).default([]);

function entries<Value extends z.ZodType>(
  value: Value,
  most: number,
): z.ZodArray<z.ZodTuple<[typeof Key, Value], null>> {
  return z.array(z.tuple([Key, value])).max(most);
}

const Purchase = z.object({
  Time,
  Amount,
  Rake,
  PersonalBounty: Amount,
  Chips: Count,
  Points,
  BustOut: z.object({ Time, Round: Count, HitmanUUID: z.array(Key).max(10).nullish() }).nullish(),
});

const Player = z.object({
  Name: z.object({ Nickname: Text, Firstname: Text, Lastname: Text }),
  Info: z.object({ Email1: Text, Phone1: Text, Notes: Text }).nullish(),
  Buyins: z.array(Purchase).max(MOST_PURCHASES_EACH).default([]),
  AddOns: z.array(Purchase).max(MOST_PURCHASES_EACH).default([]),
  PointsAdjustment: Points,
  HitsAdjustment: Points,
  CashAdjustment: z.number().default(0),
});

const Offer = z.object({
  Allow: z.boolean().default(false),
  Profiles: z.array(z.object({ Fee: Amount, Rake, Chips: Count, Points, BountyChipCost: Amount })).default([]),
  DefIndex: z.int().default(0),
  LastRound: Count,
  MaxPerPlayer: Count,
});

const Level = z.object({
  Minutes: z.number().min(0),
  SmallBlind: Count,
  BigBlind: Count.unwrap().optional(),
  Ante: Count,
  Notes: Text,
});

const Prize = z.object({
  CalculatedAmount: Amount,
  CalculatedPoints: Points,
  AwardedToPlayers: z.array(Key).max(MOST_PLAYERS).default([]),
});

export const SaveFile = z.object({
  T: z.object({
    UUID: Key,
    Title: Text,
    LeagueUUID: Text,
    LeagueName: Text,
    SeasonUUID: Text,
    SeasonName: Text,
    StartTime: Time.nullish(),
    EndTime: Time.nullish(),
    Financials: z.object({
      Buyins: Offer,
      Rebuys: Offer.nullish(),
      AddOns: Offer.nullish(),
      PointsForHit: Points,
      PointsForPlaying: z.object({ Text: z.string().default('') }).nullish(),
    }),
    Players: z.object({
      Players: entries(Player, MOST_PLAYERS),
      Chops: z
        .object({
          Chops: z.array(z.object({ Portions: entries(z.object({ CashReal: Amount }), MOST_PLAYERS) })).max(100),
        })
        .nullish(),
    }),
    Levels: z.object({ Levels: z.array(Level).max(MAX_LEVELS) }),
    Prizes: z.object({ Prizes: z.array(Prize).max(MAX_PAID_PLACES) }),
    Chips: z
      .object({ Chips: z.array(z.object({ Value: Count, Color: Text, Use: z.boolean().default(true) })) })
      .nullish(),
    Tables: z.object({ Tables: z.array(z.object({ NumberOfSeats: Count })) }).nullish(),
  }),
});

export type Saved = z.infer<typeof SaveFile>['T'];
export type SavedOffer = z.infer<typeof Offer>;
export type SavedPurchase = z.infer<typeof Purchase>;
export type SavedPlayer = z.infer<typeof Player>;
