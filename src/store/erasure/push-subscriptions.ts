import type { Database } from 'bun:sqlite';
import { eventsOf } from '../../rules/tournament/events.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import { Journal } from '../journal/journal.ts';

/** Deletes these players' subscriptions, and those of any sign-up that was taken to be theirs. Each names a phone. */
export function erasePushSubscriptions(db: Database, player_ids: readonly string[]): void {
  const tournaments = db.query('SELECT DISTINCT tournament_id FROM push_subscriptions WHERE sign_up_id NOT NULL');
  const sign_up_ids = (tournaments.values().flat() as string[])
    .flatMap((id) => new Journal(db).actionsOf(id))
    .flatMap((action) => eventsOf(action, 'sign_ups.changed').flatMap(({ changes }) => changes))
    .filter(({ to }) => player_ids.some((id) => id === to?.player_id || id === to?.entered_as))
    .map(({ id }) => id);
  db.run(`DELETE FROM push_subscriptions WHERE player_id IN ${GIVEN_IDS}`, [JSON.stringify(player_ids)]);
  db.run(`DELETE FROM push_subscriptions WHERE sign_up_id IN ${GIVEN_IDS}`, [JSON.stringify(sign_up_ids)]);
}
