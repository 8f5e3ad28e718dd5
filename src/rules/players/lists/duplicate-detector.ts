import { PLAYER_MATCHES, matchOf, memberNumberKey, type PlayerMatch } from '../same-person.ts';
import { phoneticKeyOf, phoneticKeysOf } from '../search-keys.ts';
import type { ListedPlayer } from './player-list.ts';
import type { ListedDetails } from './read-player.ts';

type KnownPlayer = ListedDetails & { id: string; merged_into: string | null };

/** The detector needs these lookups in the venue's records. */
interface KnownPlayers {
  find(id: string): KnownPlayer | null;
  withEitherLikeness(phonetic_key: string): KnownPlayer[];
  withMemberNumber(member_number: string): KnownPlayer[];
}

export interface DuplicateCheck {
  /** The row is the same person as this player in the venue, or this row higher up. It is null for someone new. */
  same_as: KnownPlayer | ListedPlayer | null;
  /** The match is certain if a member number or Felt's own id shows it, and not only a name and its details. */
  is_certain: boolean;
  /** This is true for someone new who has the same name as another player. */
  has_namesake: boolean;
}

/**
 * Returns a function that tells whether a row is someone who is in the venue already, or higher up in the list. It must
 * be called with each row in turn.
 */
export function duplicateDetector(
  rows: readonly ListedPlayer[],
  venue_players: KnownPlayers,
): (row: ListedPlayer) => DuplicateCheck {
  const listed_ids = new Set(rows.map(({ id }) => id));
  let listed_names: Map<string, ListedPlayer[]> | undefined;
  const groups = new Map<string, (KnownPlayer | ListedPlayer)[]>();
  const taken_ids = new Map<string, ListedPlayer>();
  /** This holds the rows that have been matched to each person, who may have several records after a merge. */
  const taken_for = new Map<string | ListedPlayer, ListedPlayer[]>();
  /** An import saves as it goes, and must see just what its preview saw. */
  const first_seen = new Map<string, KnownPlayer>();

  function group(key: string, read: () => KnownPlayer[]): (KnownPlayer | ListedPlayer)[] {
    const found = groups.get(key) ?? read().map((record) => first_seen.get(record.id) ?? record);
    for (const record of found) if ('merged_into' in record) first_seen.set(record.id, record);
    groups.set(key, found);
    return found;
  }

  /**
   * Says whether some row of the list is that player just as they stand. If so, no other row is a correction of them.
   */
  function isListed(player: ListedDetails): boolean {
    listed_names ??= Map.groupBy(rows, ({ name }) => phoneticKeyOf(name));
    return (listed_names.get(phoneticKeyOf(player.name)) ?? []).some((row) =>
      ['number', 'details'].includes(matchOf(player, row) ?? ''),
    );
  }

  const personOf = (other: KnownPlayer | ListedPlayer): string | ListedPlayer =>
    'merged_into' in other ? (other.merged_into ?? other.id) : other;

  function matchWith(other: KnownPlayer | ListedPlayer, row: ListedPlayer): PlayerMatch | null {
    // Namesakes whom an export lists under two ids are two people.
    if (row.id && other.id && other.id !== row.id && listed_ids.has(other.id)) return null;
    const match = matchOf(other, row);
    if (!match) return null;
    if (match === 'corrected' && ('row' in other || isListed(other))) return null;
    // A record with only a name fits any namesake, but it can be only one of them.
    const others = taken_for.get(personOf(other)) ?? [];
    const is_free = others.every((earlier) => ![null, 'corrected'].includes(matchOf(earlier, row)));
    const has_other_number = others.some(
      (earlier) =>
        memberNumberKey(earlier) && memberNumberKey(row) && memberNumberKey(earlier) !== memberNumberKey(row),
    );
    return match === 'number' || (match === 'details' && !has_other_number) || is_free ? match : null;
  }

  return (row) => {
    const by_id = row.id && (taken_ids.get(row.id) ?? venue_players.find(row.id));
    if (by_id) return { same_as: by_id, is_certain: true, has_namesake: false };
    if (row.id) taken_ids.set(row.id, row);
    const number = memberNumberKey(row);
    const by_name = phoneticKeysOf(row).map((key) => group(`name:${key}`, () => venue_players.withEitherLikeness(key)));
    const sound_alikes = by_name.flat();
    const numbered = number
      ? group(`number:${number}`, () => venue_players.withMemberNumber(row.member_number ?? ''))
      : [];
    const [best] = [...sound_alikes, ...numbered]
      .flatMap((other) => {
        const match = matchWith(other, row);
        return match ? [{ other, rank: PLAYER_MATCHES.indexOf(match) }] : [];
      })
      .sort((a, b) => a.rank - b.rank);
    const is_certain = best !== undefined && number !== null && memberNumberKey(best.other) === number;
    if (best && (is_certain || !row.is_forced)) {
      const earlier_rows = taken_for.get(personOf(best.other)) ?? [];
      taken_for.set(personOf(best.other), [...earlier_rows, row]);
      return { same_as: best.other, is_certain, has_namesake: false };
    }
    const has_namesake = sound_alikes.some(
      ({ name, first_name, last_name }) =>
        matchOf({ ...row, name, first_name, last_name, member_number: null }, row) !== null,
    );
    for (const alike of by_name) alike.push(row);
    return { same_as: null, is_certain: false, has_namesake };
  };
}
