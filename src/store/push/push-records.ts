import type { Database } from 'bun:sqlite';
import { DAY_MS } from '../../rules/core/durations.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

const KEPT_AFTER_GAME_MS = 3 * DAY_MS;
const KEPT_UNVISITED_MS = 180 * DAY_MS;

/** A subject is a player in one tournament, a sign-up in one tournament, or a player in any tournament. */
export interface PushSubject {
  tournament_id: string | null;
  player_id: string | null;
  sign_up_id: string | null;
  link_key: string;
}

/** A browser gives these: the address at its push service, and the keys that a message is encrypted to. */
export interface PushTarget {
  endpoint: string;
  p256dh: string;
  auth: string;
}

export interface PushRecord extends PushSubject, PushTarget {
  slot: number;
  renewed_at_ms: number;
}

/** A subscription stands until it expires or its link is replaced. It is worked out on reading, so it needs no upkeep. */
const STANDS = `CASE WHEN push.tournament_id IS NULL
  THEN push.renewed_at_ms + ${KEPT_UNVISITED_MS} > $now_ms
    AND EXISTS (SELECT 1 FROM personal_keys WHERE key = push.link_key)
  ELSE EXISTS (SELECT 1 FROM listings WHERE id = push.tournament_id AND public_key = push.link_key
    AND max(date_ms, push.renewed_at_ms) + ${KEPT_AFTER_GAME_MS} > $now_ms) END`;

type Bindings = Record<string, string | number | null>;

/** Stores the subscriptions to Web Push. They are no part of the journal, since anyone with a link can make one. */
export class PushRecords {
  constructor(private readonly db: Database) {}

  ofEndpoint(endpoint: string, now_ms: number): PushRecord[] {
    return this.#standing('endpoint = $endpoint', { endpoint, now_ms });
  }

  /** Gives the subscriptions to exactly this subject, the longest unrenewed first. */
  ofSubject({ tournament_id, player_id, sign_up_id }: PushSubject, now_ms: number): PushRecord[] {
    const where = 'tournament_id IS $tournament_id AND player_id IS $player_id AND sign_up_id IS $sign_up_id';
    return this.#standing(where, { tournament_id, player_id, sign_up_id, now_ms });
  }

  ofSignUpsIn(tournament_id: string, now_ms: number): PushRecord[] {
    return this.#standing('tournament_id = $tournament_id AND sign_up_id NOT NULL', { tournament_id, now_ms });
  }

  /** Finds the subscriptions to these players under any of their ids. `given_id` is the id that each was found by. */
  ofPlayersIn(tournament_id: string, ids: string[], now_ms: number): (PushRecord & { given_id: string })[] {
    return this.db
      .query<PushRecord & { given_id: string }, Bindings>(
        `SELECT given.id AS given_id, push.* FROM players AS given
         CROSS JOIN players AS alias ON alias.id = coalesce(given.merged_into, given.id)
           OR alias.merged_into = coalesce(given.merged_into, given.id)
         CROSS JOIN push_subscriptions AS push ON push.player_id = alias.id
         WHERE given.id IN (SELECT value FROM json_each($ids))
           AND coalesce(push.tournament_id, $tournament_id) = $tournament_id AND ${STANDS}`,
      )
      .all({ tournament_id, ids: JSON.stringify(ids), now_ms });
  }

  /** Gives the subscriptions to sign-ups in the tournaments that are not over. */
  ofSignUpsToCome(now_ms: number): PushRecord[] {
    const unfinished =
      "SELECT id FROM listings WHERE status IN ('registering', 'running', 'bagged') AND ended_at_ms IS NULL";
    return this.#standing(`sign_up_id NOT NULL AND tournament_id IN (${unfinished})`, { now_ms });
  }

  /** Personal links are one kind and games' links another, so that strangers can't take the members' places. */
  counts(tournament_id: string | null): { of_its_kind: number; in_tournament: number } {
    const sql =
      'SELECT total((tournament_id IS NULL) = (?1 IS NULL)), total(tournament_id = ?1) FROM push_subscriptions';
    const [of_its_kind, in_tournament] = this.db.query(sql).values(tournament_id)[0] ?? [];
    return { of_its_kind: Number(of_its_kind), in_tournament: Number(in_tournament) };
  }

  add(record: Omit<PushRecord, 'slot'>): void {
    this.db
      .query(
        `INSERT INTO push_subscriptions VALUES (
           (SELECT slot + 1 FROM (SELECT 0 AS slot UNION ALL SELECT slot FROM push_subscriptions)
            WHERE slot + 1 NOT IN (SELECT slot FROM push_subscriptions) LIMIT 1),
           $endpoint, $p256dh, $auth, $tournament_id, $player_id, $sign_up_id, $link_key, $renewed_at_ms)`,
      )
      .run({ ...record });
  }

  renew(slot: number, now_ms: number): void {
    this.db.query('UPDATE push_subscriptions SET renewed_at_ms = ? WHERE slot = ?').run(now_ms, slot);
  }

  remove(records: readonly PushRecord[]): void {
    const slots = JSON.stringify(records.map(({ slot }) => slot));
    this.db.query(`DELETE FROM push_subscriptions WHERE slot IN ${GIVEN_IDS}`).run(slots);
  }

  removeLapsed(now_ms: number): void {
    this.db.query(`DELETE FROM push_subscriptions AS push WHERE NOT ${STANDS}`).run({ now_ms });
  }

  #standing(where: string, bindings: Bindings): PushRecord[] {
    const sql = `SELECT * FROM push_subscriptions AS push WHERE ${where} AND ${STANDS} ORDER BY renewed_at_ms, slot`;
    return this.db.query<PushRecord, Bindings>(sql).all(bindings);
  }
}
