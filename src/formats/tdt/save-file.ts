import { NightFormula } from '../../rules/formulas/formula-text.ts';
import type { Foreign, PastNight, PastPlayer, PastPurchase } from '../../rules/history/past-night.ts';
import { toPoints } from '../../rules/league/points.ts';
import { decimalsOf } from '../../rules/ledger/currency.ts';
import {
  MAX_CONTACT_LENGTH,
  MAX_NAME_LENGTH,
  MAX_PLAYER_NOTES_LENGTH,
  MAX_SEATS,
  MIN_SEATS,
} from '../../rules/limits.ts';
import { Refusal } from '../../rules/refusal.ts';
import { addTo, splitEvenly, sum } from '../../rules/sums.ts';
import type { Money } from '../../rules/units.ts';
import { textOf } from '../text.ts';
import { formatOf, priceOf, type ToMinor } from './format.ts';
import { damaged, readNotation } from './notation.ts';
import { SaveFile, type Saved, type SavedPlayer, type SavedPurchase } from './schema.ts';

const named = (text: string): string => text.slice(0, MAX_NAME_LENGTH).trim();

/** A file starts by naming the version that wrote it. Up to 3.4 that program saved in Windows' own encoding. */
function encodingOf(bytes: Uint8Array): string {
  return /^\W*V\W*([12]\.|3\.[0-4]\b)/.test(String.fromCharCode(...bytes.subarray(0, 32))) ? 'windows-1252' : 'utf-8';
}

/** A prize that several hold was chopped: by the chop's own amounts where they add up, and otherwise evenly. */
function winningsIn(
  { Prizes, Players }: Saved,
  minor: ToMinor,
  keys: ReadonlySet<string>,
): { prizes: Money[]; won: Map<string, Money> } {
  const awards = Prizes.Prizes.map(({ CalculatedAmount, AwardedToPlayers }) => ({
    amount: minor(CalculatedAmount),
    winners: [...new Set(AwardedToPlayers)].filter((key) => keys.has(key)),
  })).filter(({ amount, winners }) => amount > 0 && winners.length > 0);
  const won = new Map<string, Money>();
  for (const shared of Map.groupBy(awards, ({ winners }) => winners.toSorted().join()).values()) {
    const total = sum(shared.map(({ amount }) => amount));
    const winners = shared[0]?.winners ?? [];
    const agreed = Players.Chops?.Chops.map(({ Portions }) => new Map(Portions))
      .map((portions) => winners.map((key) => minor(portions.get(key)?.CashReal ?? 0)))
      .find((amounts) => sum(amounts) === total);
    for (const [index, amount] of (agreed ?? splitEvenly(total, winners.length)).entries())
      addTo(won, winners[index] ?? '', amount);
  }
  return { prizes: awards.map(({ amount }) => amount).sort((a, b) => b - a), won };
}

/** That program's tables go by the nickname, so a league knows its players by it. */
function detailsOf({
  Name: { Nickname, Firstname, Lastname },
  Info,
}: SavedPlayer): Pick<PastPlayer, 'name' | 'nickname' | 'email' | 'phone' | 'notes'> {
  const full_name = named(`${Firstname} ${Lastname}`.trim());
  const name = named(Nickname) || full_name || 'Unnamed player';
  const notes = [full_name && full_name !== name && `Full name: ${full_name}`, Info?.Notes].filter(Boolean).join('\n');
  return {
    name,
    nickname: null,
    email: Info?.Email1.slice(0, MAX_CONTACT_LENGTH) || null,
    phone: Info?.Phone1.slice(0, MAX_CONTACT_LENGTH) || null,
    notes: notes.slice(0, MAX_PLAYER_NOTES_LENGTH) || null,
  };
}

function nightOf(saved: Saved, minor: ToMinor): PastNight {
  const entrants = [...new Map(saved.Players.Players)].filter(([, { Buyins }]) => Buyins.length > 0);
  const keys = new Set(entrants.map(([key]) => key));
  const { prizes, won } = winningsIn(saved, minor, keys);
  const chopped = new Set(saved.Players.Chops?.Chops.flatMap(({ Portions }) => Portions.map(([key]) => key)));
  const prize_points = new Map<string, number>();
  for (const { CalculatedPoints, AwardedToPlayers } of saved.Prizes.Prizes)
    for (const key of AwardedToPlayers) addTo(prize_points, key, CalculatedPoints / AwardedToPlayers.length);

  const players = entrants.map(([key, player]): PastPlayer => {
    const purchase =
      (kind: PastPurchase['kind']) =>
      ({ Time, Amount, Rake, PersonalBounty, Chips, Points, BustOut }: SavedPurchase): PastPurchase => {
        const hitman_keys = [...new Set(BustOut?.HitmanUUID)].filter((other) => other !== key && keys.has(other));
        const bust =
          BustOut && kind === 'entry' ? { at_ms: BustOut.Time, round_number: BustOut.Round, hitman_keys } : null;
        return {
          kind,
          at_ms: Time,
          ...priceOf(Amount, Rake, PersonalBounty, minor),
          chips: Chips,
          points: toPoints(Points),
          bust,
        };
      };
    return {
      key,
      ...detailsOf(player),
      purchases: [...player.Buyins.map(purchase('entry')), ...player.AddOns.map(purchase('add_on'))],
      prize: won.get(key) ?? 0,
      extra_points: toPoints(player.PointsAdjustment + (prize_points.get(key) ?? 0)),
      has_chopped: chopped.has(key),
    };
  });
  const foreign = (key: string, name: string): Foreign | null =>
    name ? { key: key || name, name: named(name) } : null;
  const anyone = (field: 'HitsAdjustment' | 'CashAdjustment'): boolean =>
    entrants.some(([, player]) => player[field] !== 0);
  return {
    // A night that is saved from last week's file can keep its id.
    key: `${saved.UUID} ${saved.StartTime}`,
    name: named(saved.Title) || 'Imported night',
    league: foreign(saved.LeagueUUID, saved.LeagueName),
    season: foreign(saved.SeasonUUID, saved.SeasonName),
    started_at_ms: saved.StartTime || null,
    ended_at_ms: saved.EndTime || null,
    format: formatOf(saved, minor),
    prizes,
    final_table_seats: Math.min(MAX_SEATS, Math.max(MIN_SEATS, saved.Tables?.Tables[0]?.NumberOfSeats ?? MAX_SEATS)),
    players,
    notes: [
      ...(anyone('HitsAdjustment') ? ['Knockouts that were added by hand have no victim, and are left out.'] : []),
      ...(anyone('CashAdjustment') ? ['Cash adjustments are left out.'] : []),
    ],
  };
}

/** A save file of The Tournament Director. It names no currency, so its amounts are taken to be in this one. */
export function readSaveFile(bytes: Uint8Array, currency: string, encoding = encodingOf(bytes)): PastNight | Refusal {
  const text = textOf(bytes, encoding, 'Choose the encoding that it was saved in.');
  const data = text instanceof Refusal ? text : readNotation(text);
  if (data instanceof Refusal) return data;
  const { data: file, error } = SaveFile.safeParse(data);
  if (error?.issues[0]?.path.length === 1)
    return new Refusal(
      'not_a_save_file',
      'That is not a save file of The Tournament Director: it holds no tournament.',
      'invalid',
    );
  if (error)
    return damaged(`${error.issues[0]?.path.slice(1).join('.') || 'the tournament'} is missing or out of range`);
  const night = nightOf(file.T, (major) => Math.round(major * 10 ** decimalsOf(currency)));
  const slip = NightFormula.safeParse(night.format.points_formula).error?.issues[0]?.message;
  if (!slip) return night;
  const notes = [
    ...night.notes,
    `Its points formula could not be read, so it has none: ${slip} Set one, and score the season again.`,
  ];
  return { ...night, format: { ...night.format, points_formula: '' }, notes };
}
