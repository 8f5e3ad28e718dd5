import { detailsAgree, isSamePerson, likenessOf, spellingOf } from './likeness.ts';
import type { Listed } from './member-row.ts';

/** What the sieve asks of the venue's records. */
interface KnownPlayers {
  find(id: string): Listed | null;
  withLikeness(likeness: string): (Listed & { id: string; merged_into: string | null })[];
}

interface Namesake {
  player: Listed;
  /** The rows that were passed over as this player for their name alone. */
  taken_for: Listed[];
}

/** A test for those who are in the venue already, or higher up in the list. It is asked of each row in turn. */
export function sieveFor(members: readonly Listed[], known: KnownPlayers): (member: Listed) => boolean {
  const listed_ids = new Set(members.map(({ id }) => id));
  const taken_ids = new Set<string>();
  const by_spelling = new Map<string, Namesake[]>();

  /** Read once for each name, so that an import, which saves as it goes, sees just what its preview saw. */
  function namesakesOf({ name }: Listed): Namesake[] {
    const spelling = spellingOf(name);
    const namesakes =
      by_spelling.get(spelling) ??
      [
        ...Map.groupBy(known.withLikeness(likenessOf(name)), ({ id, merged_into }) => merged_into ?? id).values(),
      ].flatMap((records) => {
        const taken_for: Listed[] = [];
        return records.map((player) => ({ player, taken_for }));
      });
    by_spelling.set(spelling, namesakes);
    return namesakes;
  }

  return (member) => {
    if (member.id && (taken_ids.has(member.id) || known.find(member.id))) return true;
    // Namesakes whom an export lists under two ids are two people.
    const couldBe = (other: Listed): boolean =>
      !(member.id && other.id && other.id !== member.id && listed_ids.has(other.id)) && isSamePerson(other, member);
    const namesakes = namesakesOf(member);
    const alike = namesakes.filter(({ player }) => couldBe(player));
    if (alike.some(({ player }) => detailsAgree(player, member))) return true;
    // A record with only a name fits any namesake, but it is just one of them.
    const match = alike.find(({ taken_for }) => taken_for.every(couldBe));
    if (match) match.taken_for.push(member);
    else namesakes.push({ player: member, taken_for: [] });
    if (member.id) taken_ids.add(member.id);
    return match !== undefined;
  };
}
