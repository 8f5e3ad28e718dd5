import { MAX_CONTACT_LENGTH, MAX_PLAYER_NOTES_LENGTH } from '../../rules/core/limits.ts';
import { message, type Translate } from '../../rules/core/message.ts';
import type { ImportedBust, ImportedPlayer, ImportedPurchase } from '../../rules/imports/imported-tournament.ts';
import { toPoints } from '../../rules/leagues/points.ts';
import { NO_DETAILS, type PlayerDetails } from '../../rules/players/details.ts';
import { namePartsToKeep } from '../../rules/players/full-name.ts';
import { awardsIn } from './prizes.ts';
import type { SavedTournament, SavedPlayer, SavedPurchase } from './schema.ts';
import { priceOf } from './settings.ts';
import { asName, type ToMinor } from './units.ts';

/** The Tournament Director's tables show the nickname, so that is the name by which a league knows its players. */
export function detailsOf(
  { Name: { Nickname, Firstname, Lastname }, Info }: SavedPlayer,
  translate: Translate,
): PlayerDetails {
  const full_name = asName(`${Firstname} ${Lastname}`.trim());
  const name = asName(Nickname) || full_name || translate(message('save_file.unnamed_player'));
  const full_name_note =
    full_name && full_name !== name && translate(message('save_file.full_name', { name: full_name }));
  const notes = [full_name_note, Info?.Notes].filter(Boolean).join('\n');
  return {
    ...NO_DETAILS,
    name,
    ...namePartsToKeep(name, asName(Firstname), asName(Lastname)),
    email: Info?.Email1.slice(0, MAX_CONTACT_LENGTH) || null,
    phone: Info?.Phone1.slice(0, MAX_CONTACT_LENGTH) || null,
    member_number: asName(Info?.OptID ?? '') || null,
    notes: notes.slice(0, MAX_PLAYER_NOTES_LENGTH) || null,
  };
}

/** Gives the players who bought in. A file also lists those who were only expected. */
export function entrantsOf({ Players }: SavedTournament): Map<string, SavedPlayer> {
  return new Map(Players.Players.filter(([, { Buyins }]) => Buyins.length > 0));
}

function purchaseOf(kind: ImportedPurchase['kind'], saved: SavedPurchase, minor: ToMinor): ImportedPurchase {
  const { Time, Amount, Rake, PersonalBounty, Chips, Points } = saved;
  const price = priceOf(Amount, Rake, PersonalBounty, minor);
  return { kind, at_ms: Time, ...price, chips: Chips, points: toPoints(Points), is_paid: true, bust: null };
}

export function playersOf(saved: SavedTournament, minor: ToMinor, translate: Translate): ImportedPlayer[] {
  const entrants = entrantsOf(saved);
  const awards = awardsIn(saved, new Set(entrants.keys()), minor);
  const portions = new Map(saved.Players.Chops?.Chops.flatMap(({ Portions }) => Portions));

  return [...entrants].map(([key, player]) => {
    const bustOf = ({ BustOut }: SavedPurchase, is_last: boolean): ImportedBust | null =>
      BustOut
        ? {
            at_ms: BustOut.Time,
            round_number: BustOut.Round,
            hitman_keys: [...new Set(BustOut.HitmanUUID)].filter((other) => other !== key && entrants.has(other)),
            relative_rank: is_last ? (portions.get(key)?.RelativeRank ?? 0) : 0,
          }
        : null;
    const entries = player.Buyins.map((entry, index) => ({
      ...purchaseOf('entry', entry, minor),
      // "Paid in full" is about the buy-in alone.
      is_paid: player.PaidInFull || index > 0 || entry.Amount + entry.PersonalBounty === 0,
      bust: bustOf(entry, index === player.Buyins.length - 1),
    }));
    return {
      key,
      ...detailsOf(player, translate),
      purchases: [...entries, ...player.AddOns.map((add_on) => purchaseOf('add_on', add_on, minor))],
      prize: awards.cash.get(key) ?? 0,
      cash_adjustment: minor(player.CashAdjustment),
      extra_knockouts: player.HitsAdjustment,
      extra_points: toPoints(player.PointsAdjustment + (awards.points.get(key) ?? 0)),
      has_chopped: portions.has(key),
    };
  });
}
