import { isSame } from '../../rules/core/equality.ts';
import { accepted } from '../../rules/core/refusal.ts';
import { changeLink } from '../../rules/table-links/table-links.ts';
import { CARRY_OVER, type Revocations } from '../../store/backups/revocations.ts';
import type { Journal, RecordEvent } from '../../store/journal/journal.ts';
import type { Listings } from '../../store/projections/listings.ts';
import type { LeagueRecords } from '../../store/records/leagues.ts';
import type { OperatorRecord, OperatorRecords } from '../../store/records/operators.ts';
import type { PersonalKeys } from '../../store/records/personal-keys.ts';
import type { PlayerRecords } from '../../store/records/players.ts';
import type { PrintQueue } from '../../store/records/print-queue.ts';
import type { Removals } from '../../store/records/removals.ts';
import type { ScreenRecords } from '../../store/records/screens.ts';
import type { VenueRecords } from '../../store/records/venue.ts';
import type { WrongPins } from '../../store/records/wrong-pins.ts';
import { journalSystemChange } from '../core/system-changes.ts';
import type { SystemServices } from '../core/system-services.ts';
import type { RunInTransaction } from '../core/transaction.ts';
import { beginDatedReceiptBlock, type ReceiptBlockTables } from '../receipts/receipt-blocks.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { VenueTransaction } from '../tournaments/venue-transaction.ts';

/** A restore that signs everyone out raises each operator's token version by at least this much. */
export const RESTORE_VERSION_STEP = 2 ** 20;

/** A restore carries changes over into these tables. */
interface RestoredTables extends ReceiptBlockTables {
  journal: Journal;
  operators: OperatorRecords;
  wrong_pins: WrongPins;
  players: PlayerRecords;
  personal_keys: PersonalKeys;
  leagues: LeagueRecords;
  listings: Listings;
  screens: ScreenRecords;
  venue: VenueRecords;
  removals: Removals;
  print_queue: PrintQueue;
  transaction: RunInTransaction;
}

/** This is the venue in a backup's trial copy. */
export interface RestoredVenue {
  tables: RestoredTables;
  tournaments: Tournaments;
  system: SystemServices;
}

/**
 * Says whether the other file has the later change to the operator, player, season, screen, tournament, table or
 * setting with that id.
 */
type IsLater = (id: string) => boolean;

/** Journals a change that was carried over, so that a later restore can tell which file has the later one. */
function journalCarryOver({ tables, system }: RestoredVenue, event: RecordEvent): void {
  journalSystemChange(tables.journal_writer, system, CARRY_OVER, event);
}

/** Carries over the staff. Operators who joined after the backup come too, since one of them may be the only admin. */
function carryOperators(venue: RestoredVenue, other_operators: OperatorRecord[], isLater: IsLater): void {
  const { operators } = venue.tables;
  const isKnown = ({ id }: OperatorRecord): number => Number(operators.find(id) !== undefined);
  // Operators whom the backup knows go first, since a newcomer may have taken a name that one of them gave up.
  for (const other of other_operators.toSorted((a, b) => isKnown(b) - isKnown(a))) {
    const own = operators.find(other.id);
    if (!isLater(other.id) || Bun.deepEquals(own, other)) continue;
    const is_name_free = (operators.findByNameKey(other.name_key)?.id ?? other.id) === other.id;
    const named = is_name_free ? other : own;
    if (!named) continue;
    const token_version = Math.max(other.token_version, own?.token_version ?? 0);
    operators.save({ ...other, name: named.name, name_key: named.name_key, token_version });
    const fields = ['name', 'role', 'pin', 'disabled'];
    journalCarryOver(venue, { type: own ? 'operator.changed' : 'operator.added', id: other.id, fields });
  }
}

function carryLinks(venue: RestoredVenue, other: Revocations, isLater: IsLater): void {
  const { players, personal_keys, leagues } = venue.tables;
  for (const [id, key] of other.personal_keys ?? []) {
    if (!isLater(id) || !players.find(id) || personal_keys.of(id) === key) continue;
    personal_keys.save(id, key);
    journalCarryOver(venue, { type: 'player.changed', id, fields: ['link'] });
  }
  for (const season of [...leagues.seasons(), ...leagues.seasons('removed')]) {
    const public_key = other.season_keys?.get(season.id) ?? season.public_key;
    if (!isLater(season.id) || public_key === season.public_key) continue;
    leagues.saveSeason({ ...season, public_key });
    journalCarryOver(venue, { type: 'season.changed', id: season.id, fields: ['public_key'] });
  }
}

function carryClubLink(venue: RestoredVenue, link: object, isLater: IsLater): void {
  const records = venue.tables.venue;
  if (!isLater('club_link') || Bun.deepEquals(records.readSettings('club_link'), link)) return;
  records.saveSettings('club_link', link);
  journalCarryOver(venue, { type: 'venue.changed', id: 'club_link', fields: ['key'] });
}

/**
 * Gives each tournament the other file's public key, by an action, so that the QR codes that were printed since still
 * work.
 */
function carryTournamentLinks(
  { tables, tournaments }: RestoredVenue,
  transaction: VenueTransaction,
  other: Revocations,
  isLater: IsLater,
): void {
  for (const [id, public_key] of other.tournament_keys ?? []) {
    if (!isLater(id) || (tables.listings.publicKeyOf(id) ?? public_key) === public_key) continue;
    transaction.record(accepted(tournaments.find(id)), 'replace-link', [
      { type: 'tournament.key_replaced', public_key },
    ]);
  }
}

/** Leaves each table's link as the other file has it, so that a replaced card stays dead and the new one still works. */
function carryTableLinks(
  { tables, tournaments }: RestoredVenue,
  transaction: VenueTransaction,
  other: Revocations,
  isLater: IsLater,
): void {
  // A tournament is replayed only if the backup has it, and lacks the last change to one of its links.
  const missed = [...(other.table_links ?? [])].filter(
    ([table_id, { tournament_id, action_id }]) =>
      isLater(table_id) && tables.listings.publicKeyOf(tournament_id) && !tables.journal.requestOf(action_id),
  );
  for (const [id, links] of Map.groupBy(missed, ([, { tournament_id }]) => tournament_id)) {
    const tournament = accepted(tournaments.find(id));
    const changes = links
      .map(([table_id, { link }]) => changeLink(tournament.table_links, table_id, link))
      .filter(({ table_id, from, to }) => tournament.seating.tables.has(table_id) && !isSame(from, to));
    if (changes.length > 0)
      transaction.record(tournament, 'table-links/carry-over', [{ type: 'table_links.set', changes }]);
  }
}

function carryUnpairings(venue: RestoredVenue, paired_ids: string[], isLater: IsLater): void {
  for (const { id } of venue.tables.screens.all()) {
    if (!isLater(id) || paired_ids.includes(id)) continue;
    venue.tables.removals.add(id);
    journalCarryOver(venue, { type: 'screen.removed', id, fields: [] });
  }
}

/** Makes a restored venue honour what another of its files has revoked and issued. The caller applies the erasures. */
export function carryOver(venue: RestoredVenue, other: Revocations, isLater: IsLater): void {
  const { tables } = venue;
  const outcome = venue.tournaments.transact(null, (transaction) => {
    carryOperators(venue, other.operators ?? [], isLater);
    for (const id of other.ended_sessions ?? []) tables.operators.endSession(id);
    for (const { limit_key, ...wrong_pins } of other.wrong_pins ?? [])
      if (wrong_pins.at_ms >= (tables.wrong_pins.find(limit_key)?.at_ms ?? 0))
        tables.wrong_pins.save(limit_key, wrong_pins);
    carryLinks(venue, other, isLater);
    if (other.club_link) carryClubLink(venue, JSON.parse(other.club_link) as object, isLater);
    carryTournamentLinks(venue, transaction, other, isLater);
    carryTableLinks(venue, transaction, other, isLater);
    if (other.paired_screen_ids) carryUnpairings(venue, other.paired_screen_ids, isLater);
    for (const [number, taken] of other.prints_taken ?? []) tables.print_queue.catchUp(number, taken);
    tables.receipt_numbers.skipTo(other.last_receipt ?? 0);
    tables.players.skipGuestNumbersTo(other.last_guest ?? 0);
  });
  accepted(outcome);
}

/** Signs everyone out and starts new receipt numbers, for when it is not known what happened after the backup. */
export function signOutAndRenumber({ tables, system }: RestoredVenue): void {
  tables.transaction(() => {
    beginDatedReceiptBlock(tables, system);
    // The lost file may have issued tokens of the next few versions, so the step is large and random.
    for (const operator of tables.operators.all())
      tables.operators.save({
        ...operator,
        token_version: operator.token_version + RESTORE_VERSION_STEP + system.random(2 ** 30),
      });
  });
}
