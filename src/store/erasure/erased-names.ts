import type { Database } from 'bun:sqlite';
import { mayNamePeople } from '../../rules/journal/free-text.ts';
import { longestWordOf, identifyingWordsOf, redactorOf, comparableName } from '../../rules/journal/redaction.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';

export type Redact = (text: string, field?: string) => string;

function stringsFrom(db: Database, sql: string, ...values: string[]): string[] {
  const cells = db.query(sql).values(...values);
  return cells.flat().filter((cell): cell is string => typeof cell === 'string' && cell !== '');
}

/** An undone buy-in leaves no appearance, though the player may have been named meanwhile, so this reads the journal too. */
const TOURNAMENTS_ENTERED = `SELECT tournament_id FROM appearances WHERE player_id IN ${GIVEN_IDS}
  UNION SELECT tournament_id FROM journal, json_each(events) AS event WHERE instr(events, '"field.entered"')
    AND event.value ->> 'type' = 'field.entered' AND event.value ->> 'player_id' IN ${GIVEN_IDS}`;

/**
 * Makes the function that takes these players' names and contact details out of a text, for a given tournament or for
 * none. It reads their records, so it must run before those are blanked. A name that another player shares is erased
 * only in the tournaments that these players entered, and so is a first name or a surname alone.
 */
export function redactorsFor(
  db: Database,
  ids: readonly string[],
  is_past_format_1: boolean,
): (tournament_id: string | null) => Redact {
  const list = JSON.stringify(ids);
  const inLaterFormats = (sql: string): string[] => (is_past_format_1 ? stringsFrom(db, sql, list) : []);
  const names = [
    ...stringsFrom(
      db,
      `SELECT iif(state = 'unnamed', NULL, name), nickname FROM players WHERE id IN ${GIVEN_IDS}`,
      list,
    ),
    ...inLaterFormats(`SELECT full_name FROM players WHERE id IN ${GIVEN_IDS}`),
    ...inLaterFormats(`SELECT value FROM former_names, json_each(names) WHERE player_id IN ${GIVEN_IDS}`),
  ];
  const contacts = stringsFrom(
    db,
    `SELECT email, iif(phone_key NOT NULL, phone, NULL) FROM players WHERE id IN ${GIVEN_IDS}`,
    list,
  );
  const halves = inLaterFormats(`SELECT first_name, last_name FROM players WHERE id IN ${GIVEN_IDS}`);
  const parts = [...new Set([...names, ...halves].flatMap(identifyingWordsOf))];
  const others = stringsFrom(
    db,
    `SELECT name, nickname FROM players
     WHERE id NOT IN ${GIVEN_IDS} AND EXISTS (SELECT 1 FROM json_each(?2) WHERE instr(words, value))`,
    list,
    JSON.stringify([...names, ...parts].map(longestWordOf)),
  );
  const taken = new Set(others.map(comparableName));
  const unshared = names.filter((name) => !taken.has(comparableName(name)));
  const [byAnyPart, byName, elsewhere] = [
    redactorOf([...names, ...parts, ...contacts], others),
    redactorOf([...names, ...contacts], others),
    redactorOf([...unshared, ...contacts], others),
  ];
  const inOwnTournaments: Redact = (text, field = '') => (mayNamePeople(field) ? byAnyPart(text) : byName(text));
  const entered = new Set(stringsFrom(db, TOURNAMENTS_ENTERED, list));
  return (tournament_id) => (tournament_id !== null && entered.has(tournament_id) ? inOwnTournaments : elsewhere);
}
