import { AccountHistory } from './accounts/account-history.ts';
import { CreditUse } from './accounts/credit-use.ts';
import { OldSums } from './accounts/old-sums.ts';
import { PlayerAccounts } from './accounts/player-accounts.ts';
import { PlayerBalances } from './accounts/player-balances.ts';
import { ClubNights } from './club-page/club-nights.ts';
import { CommitHooks } from './commit-hooks.ts';
import { EssentialWrites } from './connection/essential-writes.ts';
import { LiveFile } from './connection/live-file.ts';
import { Erasures } from './erasure/erasures.ts';
import { Scrubber } from './erasure/scrubber.ts';
import type { FolderLock } from './files/folder-lock.ts';
import { IntegrityChecks } from './journal/integrity-checks.ts';
import { JournalCopies } from './journal/journal-copies.ts';
import { JournalDates } from './journal/journal-dates.ts';
import { JournalWriter } from './journal/journal-writer.ts';
import { Journal } from './journal/journal.ts';
import { MemberRecords } from './membership/member-records.ts';
import { KindRecords } from './membership/membership-kinds.ts';
import type { Appearances } from './projections/appearances.ts';
import type { EventDays } from './projections/event-days.ts';
import type { Knockouts } from './projections/knockouts.ts';
import type { StoredPenalties } from './projections/penalties.ts';
import type { Listings } from './projections/listings.ts';
import type { MoneyLines } from './projections/money-lines.ts';
import type { NightResults } from './projections/night-results.ts';
import type { Postings } from './projections/postings.ts';
import type { Projection } from './projections/projection.ts';
import { project, projectionsOf } from './projections/projections.ts';
import type { ReceiptNumbers } from './projections/receipt-numbers.ts';
import type { ReceiptPrints } from './projections/receipt-prints.ts';
import type { SoldTerms } from './projections/sold-terms.ts';
import type { VenueLedger } from './projections/venue-ledger.ts';
import { PushRecords } from './push/push-records.ts';
import { AuthorityRecord } from './records/authority.ts';
import { BoxRecord } from './records/box.ts';
import { Checkpoints } from './records/checkpoints.ts';
import { ImportedIds } from './records/imported-ids.ts';
import { LayoutRecords } from './records/layouts.ts';
import { LeagueRecords } from './records/leagues.ts';
import { LibraryRecords } from './records/library.ts';
import { ListedPlayers } from './records/listed-players.ts';
import { OperatorRecords } from './records/operators.ts';
import { PersonalKeys } from './records/personal-keys.ts';
import { PlayerIndex } from './records/player-index.ts';
import { PlayerRecords } from './records/players.ts';
import { PrintQueue } from './records/print-queue.ts';
import { RecordCopies } from './records/record-copies.ts';
import { Removals } from './records/removals.ts';
import { ScreenRecords } from './records/screens.ts';
import { SeriesRecords } from './records/series.ts';
import { TillRecords } from './records/tills.ts';
import { VenueRecords } from './records/venue.ts';
import { WrongPins } from './records/wrong-pins.ts';
import { FinishedNights } from './results/finished-nights.ts';
import { StoredTickets } from './tickets/stored-tickets.ts';
import { StoredShifts } from './tills/stored-shifts.ts';
import { TillMoney } from './tills/till-money.ts';
import { TillNames } from './tills/till-names.ts';

/** The store is the one SQLite file in a data folder. */
export class Store {
  readonly box: BoxRecord;
  readonly authority: AuthorityRecord;
  readonly journal_copies: JournalCopies;
  readonly record_copies: RecordCopies;
  readonly integrity: IntegrityChecks;
  readonly journal: Journal;
  readonly journal_writer: JournalWriter;
  readonly projections: readonly Projection[];
  readonly ledger: VenueLedger;
  readonly money_lines: MoneyLines;
  readonly postings: Postings;
  readonly tickets: StoredTickets;
  readonly player_accounts: PlayerAccounts;
  readonly player_balances: PlayerBalances;
  readonly credit_use: CreditUse;
  readonly account_history: AccountHistory;
  readonly old_sums: OldSums;
  readonly tills: TillRecords;
  readonly shifts: StoredShifts;
  readonly club_nights: ClubNights;
  readonly till_money: TillMoney;
  readonly till_names: TillNames;
  readonly listings: Listings;
  readonly event_days: EventDays;
  readonly library: LibraryRecords;
  readonly checkpoints: Checkpoints;
  readonly receipt_numbers: ReceiptNumbers;
  readonly receipt_prints: ReceiptPrints;
  readonly print_queue: PrintQueue;
  readonly venue: VenueRecords;
  readonly operators: OperatorRecords;
  readonly wrong_pins: WrongPins;
  readonly player_index: PlayerIndex;
  readonly appearances: Appearances;
  readonly night_results: NightResults;
  readonly finished_nights: FinishedNights;
  readonly knockouts: Knockouts;
  readonly penalties: StoredPenalties;
  readonly sold_terms: SoldTerms;
  readonly erasures: Erasures;
  readonly scrubber: Scrubber;
  readonly players: PlayerRecords;
  readonly members: MemberRecords;
  readonly membership_kinds: KindRecords;
  readonly layouts: LayoutRecords;
  readonly series: SeriesRecords;
  readonly screens: ScreenRecords;
  readonly personal_keys: PersonalKeys;
  readonly push_records: PushRecords;
  readonly leagues: LeagueRecords;
  readonly removals: Removals;
  readonly imported_ids: ImportedIds;
  readonly listed_players: ListedPlayers;
  readonly journal_dates: JournalDates;
  readonly essential_writes: EssentialWrites;
  readonly file: LiveFile;
  readonly commit_hooks = new CommitHooks();

  /**
   * Opens the folder's data file. Given the folder's `lock`, the store puts the files back if they are deleted while it
   * is open. One that is read-only is for another thread, beside the store that writes.
   */
  constructor(
    readonly folder: string,
    lock?: FolderLock,
    { is_read_only = false }: { is_read_only?: boolean } = {},
  ) {
    const { db } = (this.file = new LiveFile(folder, lock, is_read_only));
    const projections = projectionsOf(db);
    this.projections = Object.values(projections);
    this.listings = projections.listings;
    this.event_days = projections.event_days;
    this.appearances = projections.appearances;
    this.night_results = projections.night_results;
    this.finished_nights = new FinishedNights(db);
    this.knockouts = projections.knockouts;
    this.penalties = projections.penalties;
    this.sold_terms = projections.sold_terms;
    this.receipt_numbers = projections.receipt_numbers;
    this.receipt_prints = projections.receipt_prints;
    this.ledger = projections.ledger;
    this.money_lines = projections.money_lines;
    this.postings = projections.postings;
    this.tickets = new StoredTickets(db);
    this.player_accounts = new PlayerAccounts(db);
    this.player_balances = new PlayerBalances(db);
    this.credit_use = new CreditUse(db);
    this.account_history = new AccountHistory(db);
    this.old_sums = new OldSums(db);
    this.tills = new TillRecords(db);
    this.shifts = new StoredShifts(db);
    this.club_nights = new ClubNights(db);
    this.till_money = new TillMoney(db);
    this.till_names = new TillNames(db);
    this.journal_writer = new JournalWriter(db, (actions, onConflict) =>
      project(this.projections, actions, onConflict),
    );
    this.box = new BoxRecord(db);
    this.authority = new AuthorityRecord(db);
    this.journal_copies = new JournalCopies(db);
    this.record_copies = new RecordCopies(db);
    this.integrity = new IntegrityChecks(db);
    this.journal = new Journal(db);
    this.library = new LibraryRecords(db);
    this.checkpoints = new Checkpoints(db);
    this.print_queue = new PrintQueue(db);
    this.venue = new VenueRecords(db);
    this.operators = new OperatorRecords(db);
    this.player_index = new PlayerIndex(db);
    this.erasures = new Erasures(db);
    this.scrubber = new Scrubber(db);
    this.wrong_pins = new WrongPins(db);
    this.screens = new ScreenRecords(db);
    this.personal_keys = new PersonalKeys(db);
    this.push_records = new PushRecords(db);
    this.leagues = new LeagueRecords(db);
    this.removals = new Removals(db);
    this.imported_ids = new ImportedIds(db);
    this.listed_players = new ListedPlayers(db);
    this.layouts = new LayoutRecords(db);
    this.series = new SeriesRecords(db);
    this.players = new PlayerRecords(db);
    this.members = new MemberRecords(db);
    this.membership_kinds = new KindRecords(db);
    this.journal_dates = new JournalDates(db);
    this.essential_writes = new EssentialWrites(folder, this.file, this.checkpoints, this.wrong_pins);
  }

  /**
   * Returns once the work is committed and synced. The work must not be async, since a rejected promise would not roll
   * back.
   */
  transaction<T>(work: () => T): T {
    return this.commit_hooks.around(() => this.file.commit(work));
  }

  /** Lets `work` read the file as it stands at one instant, whatever `felt operator` does meanwhile. */
  snapshot<T>(work: () => T): T {
    return this.file.db.transaction(work).deferred();
  }

  close(): void {
    this.file.close();
  }
}
