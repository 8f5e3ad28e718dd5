import type { Database } from 'bun:sqlite';
import { ERASED_MARK } from '../../rules/core/erased-marks.ts';
import type { Event } from '../../rules/tournament/events.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

/** Finds the sign-ups that have ever been matched to these players, or checked in as them. */
export function signUpIdsOf(db: Database, player_ids: readonly string[]): Set<string> {
  const sql = `
    WITH own AS (SELECT event.value AS event FROM journal, json_each(events) AS event
                 WHERE instr(events, '"sign_ups.') AND event.value ->> 'type' LIKE 'sign_ups.%')
    SELECT event ->> 'id' FROM own WHERE event ->> 'player_id' IN ${GIVEN_IDS}
    UNION SELECT change.value ->> 'id' FROM own, json_each(event, '$.changes') AS change
    WHERE change.value ->> '$.to.player_id' IN ${GIVEN_IDS} OR change.value ->> '$.to.entered_as' IN ${GIVEN_IDS}`;
  return new Set(db.query(sql).values(JSON.stringify(player_ids)).flat() as string[]);
}

/** A player may have signed up under any spelling or nickname, so the whole of each of these names goes. */
export function withoutSignUpNames(events: Event[], ids: ReadonlySet<string>): Event[] {
  return events.map((event) => {
    if (event.type !== 'sign_ups.made') return event;
    const sign_ups = event.sign_ups.map((one) => (one.name && ids.has(one.id) ? { ...one, name: ERASED_MARK } : one));
    return { ...event, sign_ups };
  });
}
