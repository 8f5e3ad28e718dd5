import type { Database } from 'bun:sqlite';
import { tournamentNameIn, freeTextReplacer } from '../../rules/journal/free-text.ts';
import { ERASED_MARK, SHORT_MARK } from '../../rules/core/erased-marks.ts';
import { moreErased } from '../../rules/journal/redaction.ts';
import { isEventOfSlice, type Event } from '../../rules/tournament/events.ts';
import { replay } from '../../rules/tournament/evolve.ts';
import { GIVEN_IDS } from '../encoding/json-lists.ts';
import { takeTextsOut } from '../encoding/texts.ts';
import { Journal } from '../journal/journal.ts';
import { dropTypedDigestsOfFormat1 } from '../journal/request-digests.ts';
import { Listings } from '../projections/listings.ts';
import { MoneyLines } from '../projections/money-lines.ts';
import { ActionTexts, type ActionWithText } from './action-texts.ts';
import { redactorsFor, type Redact } from './erased-names.ts';
import { eraseLentNames } from './lent-names.ts';
import { erasePushSubscriptions } from './push-subscriptions.ts';
import { Scrubber } from './scrubber.ts';
import { signUpIdsOf, withoutSignUpNames } from './sign-up-names.ts';
import { separateFromOthers } from './undone-merges.ts';

/**
 * An erasure set is what has been erased from one data file. It names nobody, and can be applied to any other file of
 * the venue.
 */
export interface ErasureSet {
  player_ids: string[];
  /**
   * These are the texts as they were left, by action id. An older file may have a text but not yet know the name in it.
   */
  texts: Map<string, string[]>;
}

/**
 * These tables and columns hold free text. The names of the venue and of its operators are their own, and are not
 * erased.
 */
const PLAIN_COLUMNS = ['leagues name', 'seasons name', 'blueprints name', 'adjustments reason', 'players notes'];
const PLAIN_COLUMNS_OF_FORMAT_2 = ['tills name', 'membership_kinds name'];
const JSON_COLUMNS = ['library item', 'blueprints tables', 'screens settings'];
const JSON_COLUMNS_OF_FORMAT_2 = ['series plan'];

const THEIR_NAMES = `(SELECT name FROM players WHERE id IN ${GIVEN_IDS}
  UNION SELECT coalesce(full_name, name) FROM players WHERE id IN ${GIVEN_IDS})`;
const BLANKING_IN_FORMAT_2 = [
  `DELETE FROM player_marks WHERE player_id IN ${GIVEN_IDS}`,
  `DELETE FROM listed_names WHERE player_id IN ${GIVEN_IDS}`,
  // A pair would tell whose name the erased one was like.
  `DELETE FROM distinct_players WHERE player_id IN ${GIVEN_IDS} OR other_id IN ${GIVEN_IDS}`,
  // A record whose merge was undone may have had the player's name or full name for a while.
  `UPDATE former_names SET names = (SELECT json_group_array(value) FROM json_each(names) WHERE value NOT IN ${THEIR_NAMES})
   WHERE EXISTS (SELECT 1 FROM json_each(names) WHERE value IN ${THEIR_NAMES})`,
  `UPDATE players SET member_number = NULL, first_name = NULL, last_name = NULL, country = NULL, declines_rankings = 0,
   full_name = NULL, full_words = NULL, full_likeness = NULL WHERE id IN ${GIVEN_IDS}`,
];

function redactJson(json: string, redact: Redact): string {
  return JSON.stringify(JSON.parse(json), freeTextReplacer(redact));
}

/**
 * Erases the reasons for these players' points, penalties and write-offs. A reason may describe the player in any words, so all of
 * it goes.
 */
function withoutReasons(events: Event[], ids: ReadonlySet<string>): Event[] {
  return events.map((event) => {
    if (isEventOfSlice('accounts', event) && event.posting.reason && ids.has(event.posting.player_id))
      return { ...event, posting: { ...event.posting, reason: ERASED_MARK } };
    if (event.type === 'penalties.set' && event.reason && ids.has(event.player_id))
      return { ...event, reason: ERASED_MARK };
    const is_theirs = event.type === 'points.adjusted' && ids.has(event.adjustment.player_id);
    return is_theirs ? { ...event, reason: ERASED_MARK } : event;
  });
}

/** Gives the actions that `change` makes a difference to, with their changed events. */
function changedBy(actions: Iterable<ActionWithText>, change: (action: ActionWithText) => Event[]): ActionWithText[] {
  const changed: ActionWithText[] = [];
  for (const action of actions) {
    const events = change(action);
    if (!Bun.deepEquals(events, action.events)) changed.push({ ...action, events });
  }
  return changed;
}

function tournamentsOf(actions: readonly ActionWithText[]): string[] {
  return [...new Set(actions.flatMap(({ tournament_id }) => tournament_id ?? []))];
}

function withTexts(events: Event[], change: Redact): Event[] {
  return JSON.parse(JSON.stringify(events, freeTextReplacer(change))) as Event[];
}

/** Erases the reasons for the points, penalties and write-offs of players who are erased already. */
export function eraseReasons(db: Database): void {
  const [actions, ids] = [new ActionTexts(db), new Set(new Erasures(db).player_ids)];
  if (ids.size > 0) actions.save(changedBy(actions.all(), ({ events }) => withoutReasons(events, ids)));
}

/** Erases players from one open data file, of any format. Its changes must be made within a transaction. */
export class Erasures {
  readonly #actions: ActionTexts;

  constructor(private readonly db: Database) {
    this.#actions = new ActionTexts(db);
  }

  get player_ids(): string[] {
    return this.db.query("SELECT id FROM players WHERE state = 'erased'").values().flat() as string[];
  }

  /** Gives all that has been erased in this file. */
  read(): ErasureSet {
    const { player_ids } = this;
    const marked = player_ids.length > 0 ? [...this.#actions.containing(ERASED_MARK, SHORT_MARK)] : [];
    return {
      player_ids,
      texts: new Map(marked.map(({ action_id, events }) => [action_id, takeTextsOut(events).texts])),
    };
  }

  /** Gives those of the players whom this file has and has not erased. */
  unerased(ids: readonly string[]): string[] {
    const known = this.db.query(`SELECT id FROM players WHERE id IN ${GIVEN_IDS} AND state != 'erased'`);
    return known.values(JSON.stringify(ids)).flat() as string[];
  }

  /** Says whether applying the set would change anything. */
  lacks({ player_ids, texts }: ErasureSet): boolean {
    return this.unerased(player_ids).length > 0 || this.#lessErasedThan(texts).length > 0;
  }

  apply({ player_ids, texts }: ErasureSet): void {
    this.erase(player_ids);
    this.#save(this.#lessErasedThan(texts));
  }

  /**
   * Blanks the records with exactly these ids, takes their names out of all free text, and gives the tournaments that
   * changed.
   */
  erase(wanted_ids: readonly string[]): string[] {
    const ids = this.unerased(wanted_ids);
    if (ids.length === 0) return [];
    separateFromOthers(this.db, wanted_ids);
    const redactorIn = redactorsFor(this.db, ids, !this.#actions.is_format_1);
    if (!this.#actions.is_format_1) eraseLentNames(this.db, ids);
    this.#blank(ids);
    if (!this.#actions.is_format_1) erasePushSubscriptions(this.db, ids);
    if (this.#actions.is_format_1) dropTypedDigestsOfFormat1(this.db);
    else this.db.run('DELETE FROM typed_requests');
    for (const place of PLAIN_COLUMNS) this.#redact(place, redactorIn(null));
    for (const place of this.#actions.is_format_1 ? [] : PLAIN_COLUMNS_OF_FORMAT_2)
      this.#redact(place, redactorIn(null));
    for (const place of [...JSON_COLUMNS, ...(this.#actions.is_format_1 ? [] : JSON_COLUMNS_OF_FORMAT_2)])
      this.#redact(place, (json) => redactJson(json, redactorIn(null)));
    new Scrubber(this.db).schedule();
    const [id_set, sign_up_ids] = [new Set(ids), signUpIdsOf(this.db, ids)];
    return this.#save(
      changedBy(this.#actions.all(), ({ tournament_id, events }) =>
        withoutSignUpNames(withoutReasons(withTexts(events, redactorIn(tournament_id)), id_set), sign_up_ids),
      ),
    );
  }

  /** Updates the listing's copy of a tournament's name, which must follow the tournament's texts. */
  #renameListing(tournament_id: string): void {
    new Listings(this.db).rename(
      tournament_id,
      tournamentNameIn(this.#actions.ofTournament(tournament_id).flatMap(({ events }) => events)),
    );
  }

  /** Updates the money lines' copies of the names of rake categories, which are the only typed text in a payment. */
  #renameRake(changed: readonly ActionWithText[]): void {
    if (this.#actions.is_format_1) return;
    for (const id of tournamentsOf(
      changed.filter(({ events }) => events.some((one) => isEventOfSlice('ledger', one))),
    )) {
      const [first, ...rest] = new Journal(this.db).actionsOf(id);
      if (first) new MoneyLines(this.db).renameRake(replay([first, ...rest], 0));
    }
  }

  #blank(ids: readonly string[]): void {
    for (const sql of [
      ...(this.#actions.is_format_1 ? [] : BLANKING_IN_FORMAT_2),
      `UPDATE players SET name = 'Erased player', nickname = NULL, email = NULL, phone = NULL, notes = NULL,
         state = 'erased', words = '', likeness = '', email_key = NULL, phone_key = NULL WHERE id IN ${GIVEN_IDS}`,
      `UPDATE adjustments SET reason = 'Erased' WHERE player_id IN ${GIVEN_IDS}`,
      `DELETE FROM kept_apart WHERE player_id IN ${GIVEN_IDS} OR other_id IN ${GIVEN_IDS}`,
    ])
      this.db.run(sql, [JSON.stringify(ids)]);
  }

  #redact(place: string, redact: Redact): void {
    const [table, column] = place.split(' ');
    const rows = this.db.query<{ row: number; text: string }, []>(
      `SELECT rowid AS row, ${column} AS text FROM ${table} WHERE ${column} NOT NULL`,
    );
    for (const { row, text } of rows.all()) {
      const redacted = redact(text);
      if (redacted !== text) this.db.run(`UPDATE ${table} SET ${column} = ? WHERE rowid = ?`, [redacted, row]);
    }
  }

  #lessErasedThan(texts: ErasureSet['texts']): ActionWithText[] {
    const here = [...texts.keys()].flatMap((action_id) => this.#actions.find(action_id) ?? []);
    return changedBy(here, ({ action_id, events }) => {
      const their_texts = (texts.get(action_id) ?? []).values();
      return withTexts(events, (text) => moreErased(text, their_texts.next().value ?? text));
    });
  }

  #save(actions: ActionWithText[]): string[] {
    if (actions.length === 0) return [];
    this.#actions.save(actions);
    const tournament_ids = tournamentsOf(actions);
    for (const id of tournament_ids) this.#renameListing(id);
    this.#renameRake(actions);
    new Scrubber(this.db).schedule();
    return tournament_ids;
  }
}
