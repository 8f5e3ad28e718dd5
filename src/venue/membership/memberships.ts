import { businessDayOf } from '../../rules/calendar/business-day.ts';
import type { Day, DayRange } from '../../rules/calendar/days.ts';
import { notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import {
  membershipOn,
  NO_MEMBERSHIP,
  wasMemberIn,
  type Mark,
  type MemberFacts,
  type Membership,
  type MembershipLookups,
  type MembershipStatus,
  type PaidUpMembers,
} from '../../rules/membership/membership.ts';
import { membershipCardOf, type MembershipCard } from '../../rules/membership/membership-card.ts';
import type { RecordEvent } from '../../store/journal/journal.ts';
import type { MemberRecords } from '../../store/membership/member-records.ts';
import type { Removals } from '../../store/records/removals.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Time } from '../core/system-services.ts';
import { PLAYER_ERASED, type PlayerRecord, type Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { MembershipKinds } from './membership-kinds.ts';

interface MembershipsDeps {
  member_records: MemberRecords;
  removals: Removals;
  kinds: MembershipKinds;
  players: Players;
  settings: Settings;
  time: Time;
  newId: () => string;
}

/** Says who is a member, a guest or barred, and keeps the part of that which is no sale. Dues are sold by a posting. */
export class Memberships {
  readonly lookups: MembershipLookups = {
    membershipOf: (player_id) => this.of(player_id),
    membershipKinds: () => ({ kinds: this.deps.kinds.all(), currency: this.deps.settings.current.currency }),
    today: () => this.today,
  };

  constructor(private readonly deps: MembershipsDeps) {}

  get today(): Day {
    return this.dayOf(this.deps.time.now().at_ms);
  }

  dayOf(at_ms: number): Day {
    return businessDayOf(at_ms, this.deps.settings.business_day);
  }

  of(player_id: string): Membership {
    const id = this.deps.players.find(player_id)?.id ?? player_id;
    return this.ofMany([id]).get(id) ?? NO_MEMBERSHIP;
  }

  /** Reads many players, given by their present ids, in one query. One with no term and no mark is left out. */
  ofMany(player_ids: readonly string[]): Map<string, Membership> {
    return this.#asOfToday(this.deps.member_records.factsOf(player_ids));
  }

  /** Reads everyone who has a term or a mark. */
  ofAll(): Map<string, Membership> {
    return this.#asOfToday(this.deps.member_records.factsOfAll());
  }

  idsWith(status: MembershipStatus): string[] {
    return [...this.ofAll()].flatMap(([id, membership]) => (membership.status === status ? [id] : []));
  }

  factsOf(player_id: string): MemberFacts {
    const id = this.deps.players.find(player_id)?.id ?? player_id;
    return this.deps.member_records.factsOf([id]).get(id) ?? { terms: [], marks: [] };
  }

  cardOf(player_id: string): MembershipCard {
    const { kinds, member_records } = this.deps;
    return membershipCardOf(this.factsOf(player_id), kinds.all(), this.today, (term) => member_records.saleOf(term));
  }

  /** Picks those of the players, given by their present ids, who were members on no day of the range. */
  nonMembersAmong(player_ids: readonly string[], days: DayRange): string[] {
    const facts = this.deps.member_records.factsOf(player_ids);
    return player_ids.filter((id) => !wasMemberIn(days, facts.get(id)?.terms ?? []));
  }

  setMark(origin: WriteOrigin, id: string, mark: Mark, is_marked: boolean): RecordEvent | Refusal {
    const { member_records, players } = this.deps;
    return this.#changePlayer(origin, 'player/mark', id, [mark, is_marked], (player) => {
      if (!is_marked) member_records.unmark(players.idsOf(id), mark);
      else if (!this.factsOf(id).marks.includes(mark)) member_records.mark(player.id, mark);
      return null;
    });
  }

  /** Ends a membership from today, so that no renewal is due. Nothing is refunded, and dues on the slate stay owed. */
  end(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    return this.#changePlayer(origin, 'player/end-membership', id, null, (player) => {
      const terms = this.factsOf(id).terms.filter(({ ended_on }) => ended_on === null);
      if (terms.length === 0) return refuse('not_a_member', { player: player.name });
      this.deps.member_records.end(this.deps.newId(), terms, this.today);
      return null;
    });
  }

  resume(origin: WriteOrigin, id: string): RecordEvent | Refusal {
    const { member_records, players } = this.deps;
    return this.#changePlayer(origin, 'player/resume-membership', id, null, (player) =>
      member_records.resume(players.idsOf(id)) ? null : refuse('membership_not_ended', { player: player.name }),
    );
  }

  /** Enters members who paid outside Felt. The event's id removes them all again. */
  enter(origin: WriteOrigin, input: PaidUpMembers): RecordEvent | Refusal {
    const { member_records, kinds, players, newId } = this.deps;
    return players.amend(origin, 'membership/enter', input, () => {
      const kind = kinds.find(input.kind_id);
      if (kind instanceof Refusal) return kind;
      const player_ids = players.presentIds(input.player_ids);
      const refusal = player_ids.map((id) => this.#findPlayer(id)).find((found) => found instanceof Refusal);
      if (refusal) return refusal;
      const id = newId();
      for (const player_id of player_ids) member_records.enter(id, player_id, kind.id, input.last_day);
      return { type: 'membership.added', id, fields: ['kind_id', 'last_day'], count: player_ids.length };
    });
  }

  /** Removes the terms that were entered together, or restores them. */
  setEntered(origin: WriteOrigin, id: string, is_present: boolean): RecordEvent | Refusal {
    const { member_records, removals, players } = this.deps;
    return players.amend(origin, 'membership/set-entered', [id, is_present], () => {
      if (member_records.isEntryPresent(id) !== !is_present) return notFound('entered_terms');
      if (is_present) removals.restore(id);
      else removals.add(id);
      return { type: is_present ? 'membership.added' : 'membership.removed', id, fields: [] };
    });
  }

  #asOfToday(all: Map<string, MemberFacts>): Map<string, Membership> {
    if (all.size === 0) return new Map();
    const { today } = this;
    return new Map([...all].map(([id, facts]) => [id, membershipOn(today, facts)]));
  }

  #findPlayer(id: string): PlayerRecord | Refusal {
    const player = this.deps.players.find(id);
    if (!player) return notFound('player');
    return player.state === 'erased' ? PLAYER_ERASED : player;
  }

  /** The event does not say which mark it was, since an erasure must be able to drop that. */
  #changePlayer(
    origin: WriteOrigin,
    command: string,
    id: string,
    input: unknown,
    change: (player: PlayerRecord) => Refusal | null,
  ): RecordEvent | Refusal {
    return this.deps.players.amend(origin, command, [id, input], () => {
      const player = this.#findPlayer(id);
      if (player instanceof Refusal) return player;
      return change(player) ?? { type: 'player.changed', id: player.id, fields: ['membership'] };
    });
  }
}
