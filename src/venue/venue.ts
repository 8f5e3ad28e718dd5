import { randomBytes } from 'node:crypto';
import type { VenueAction } from '../rules/commands/venue/venue-action.ts';
import { accepted, type Refusal } from '../rules/core/refusal.ts';
import type { Action } from '../rules/tournament/events.ts';
import type { Store } from '../store/store.ts';
import { accountLookupsIn } from './accounts/account-lookups.ts';
import { CreditLimitSetting } from './accounts/credit-limit-setting.ts';
import { BackupReminder } from './backups/backup-reminder.ts';
import { Books } from './books.ts';
import { Authority } from './box/authority.ts';
import { BoxDate } from './box/box-date.ts';
import { Disk } from './box/disk.ts';
import { FileUpkeep } from './box/file-upkeep.ts';
import { Revision } from './box/revision.ts';
import { Calendar } from './calendar/calendar.ts';
import { Club } from './club.ts';
import { BroadcastRelay, type Broadcaster } from './core/broadcaster.ts';
import { Requests, type WriteOrigin } from './core/requests.ts';
import { attempt, type SystemServices } from './core/system-services.ts';
import type { RunInTransaction } from './core/transaction.ts';
import { Directory } from './directory.ts';
import { PlayerEraser } from './erasure/player-eraser.ts';
import { TournamentImporter } from './imports/tournament-importer.ts';
import { Library } from './library/library.ts';
import { MembershipKinds } from './membership/membership-kinds.ts';
import { Memberships } from './membership/memberships.ts';
import { FlightBroadcasts } from './multi-day/flight-broadcasts.ts';
import { Planning } from './planning.ts';
import { Players } from './players/players.ts';
import { PersonalLinks } from './public/personal-links.ts';
import { PublicViews } from './public/public-views.ts';
import { PrintJobs } from './receipts/print-jobs.ts';
import { ReplicaWriter } from './replication/replica-writer.ts';
import { ReplicationStatus } from './replication/replication-status.ts';
import { UnsentActions } from './replication/unsent-actions.ts';
import { ScreenContents } from './screens/screen-contents.ts';
import { Screens } from './screens/screens.ts';
import { Layouts } from './seating/layouts.ts';
import { Branding } from './settings/branding.ts';
import { Settings } from './settings/settings.ts';
import { FirstRun } from './staff/first-run.ts';
import { PinAuthenticator } from './staff/pin-authenticator.ts';
import { Sessions } from './staff/sessions.ts';
import { Staff } from './staff/staff.ts';
import { ticketLookupsIn } from './tickets/ticket-lookups.ts';
import type { CommittedAction } from './tournaments/committed-action.ts';
import type { NewTournament } from './tournaments/create-tournament.ts';
import { lookupsIn, type LookupsFor } from './tournaments/lookups.ts';
import { Ticker } from './tournaments/ticker.ts';
import { TournamentViews } from './tournaments/tournament-views.ts';
import { Tournaments } from './tournaments/tournaments.ts';

/** A tournament's action also comes as `committed`, with its tournament. */
type ActionListener = (action: Action | VenueAction, committed?: CommittedAction) => void;

/**
 * A venue is one card room, with its records, its tournaments and their clocks. This class only wires its modules
 * together: it alone sees the whole store, and hands each module the tables and services that it uses.
 */
export class Venue {
  readonly system: SystemServices;
  readonly date: BoxDate;
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly planning: Planning;
  readonly library: Library;
  readonly staff: Staff;
  readonly sessions: Sessions;
  readonly pin_authenticator: PinAuthenticator;
  readonly first_run: FirstRun;
  readonly players: Players;
  readonly membership_kinds: MembershipKinds;
  readonly memberships: Memberships;
  readonly directory: Directory;
  readonly eraser: PlayerEraser;
  readonly layouts: Layouts;
  readonly tournaments: Tournaments;
  readonly books: Books;
  readonly views: TournamentViews;
  readonly branding: Branding;
  readonly public_views: PublicViews;
  readonly personal_links: PersonalLinks;
  readonly club: Club;
  readonly importer: TournamentImporter;
  readonly screens: Screens;
  readonly screen_contents: ScreenContents;
  readonly print_jobs: PrintJobs;
  readonly disk: Disk;
  readonly authority: Authority;
  readonly revision: Revision;
  readonly lookupsFor: LookupsFor;
  readonly replication: ReplicationStatus;
  readonly backup_reminder: BackupReminder;
  readonly unsent_actions: UnsentActions;
  readonly replica_writer: ReplicaWriter;
  /** The store is private, so that routes reach it only through the modules above. */
  readonly #store: Store;
  readonly #broadcaster: BroadcastRelay;
  readonly #flight_broadcasts: FlightBroadcasts;
  readonly #ticker: Ticker;
  #onAction: ActionListener | undefined;

  constructor(store: Store, system: SystemServices) {
    this.#store = store;
    this.date = new BoxDate(system.time, store.journal_dates.latest_ms);
    this.system = { ...system, time: this.date.time };
    const { time, random, newId, log, report } = this.system;
    const { journal, journal_writer, commit_hooks, listings, ledger, print_queue, box, removals } = store;
    const broadcaster = (this.#broadcaster = new BroadcastRelay({
      commit_hooks,
      onRecordsChanged: () => this.settings.reloadLocale(),
      onRecordsRolledBack: () => this.players.clearCaches(),
    }));
    const transaction: RunInTransaction = (work) => store.transaction(work);
    const digest_key = store.venue.secret('request_digest', randomBytes(32));
    const requests = new Requests({ journal, journal_writer, transaction, time, digest_key });
    store.venue.secret('signing_key', randomBytes(32));
    this.settings = new Settings({ venue_records: store.venue, library_records: store.library, requests, broadcaster });
    const calendar = (this.calendar = new Calendar({ listings, settings: this.settings, time }));
    this.library = new Library({
      library_records: store.library,
      league_records: store.leagues,
      requests,
      settings: this.settings,
      newId,
    });
    this.staff = new Staff({
      operator_records: store.operators,
      wrong_pins: store.wrong_pins,
      requests,
      broadcaster,
      newId,
    });
    this.sessions = new Sessions({ operator_records: store.operators, box, requests, broadcaster });
    this.pin_authenticator = new PinAuthenticator({
      operator_records: store.operators,
      essential_writes: store.essential_writes,
      time,
    });
    this.first_run = new FirstRun({ box, requests, settings: this.settings, staff: this.staff, random });
    this.layouts = new Layouts({ layout_records: store.layouts, removals, requests, newId });
    this.players = new Players({
      player_records: store.players,
      appearances: store.appearances,
      requests,
      broadcaster,
      newId,
    });
    this.membership_kinds = new MembershipKinds({
      kind_records: store.membership_kinds,
      requests,
      settings: this.settings,
      newId,
    });
    this.memberships = new Memberships({
      member_records: store.members,
      removals,
      kinds: this.membership_kinds,
      players: this.players,
      settings: this.settings,
      time,
      newId,
    });
    const credit_limit = new CreditLimitSetting({ venue_records: store.venue, requests, settings: this.settings });
    const accounts = accountLookupsIn({
      credit_limit,
      ledger,
      postings: store.postings,
      tickets: ticketLookupsIn({ stored_tickets: store.tickets, players: this.players, settings: this.settings }),
      player_accounts: store.player_accounts,
      players: this.players,
      time,
    });
    const lookupsFor = (this.lookupsFor = lookupsIn({
      journal,
      accounts,
      memberships: this.memberships.lookups,
      listings,
      calendar,
      till_money: store.till_money,
      till_names: store.till_names,
      player_index: store.player_index,
      receipt_numbers: store.receipt_numbers,
      league_records: store.leagues,
      qualifyingIn: (season_id, final_id) => this.club.finals.qualifyingIn(season_id, final_id),
      findTournament: (id) => accepted(this.tournaments.find(id)),
      nextBountyOf: (season_id) => this.club.league_tables.nextBountyOf(season_id),
      print_queue,
      players: this.players,
      settings: this.settings,
    }));
    this.tournaments = new Tournaments({
      journal,
      journal_writer,
      ledger,
      money_lines: store.money_lines,
      accounts,
      tillInUse: (origin, tournament, request) => this.books.till_choice.inUse(origin, tournament, request),
      listings,
      calendar,
      print_queue,
      box,
      operator_records: store.operators,
      essential_writes: store.essential_writes,
      transaction,
      commit_hooks,
      requests,
      broadcaster,
      is_read_only: store.file.is_read_only,
      lookupsFor,
      system: this.system,
      onCommitted: (committed) => this.#followUp(committed),
      onVenueAction: (action) => this.#tellListener(action),
      tickWhileBusy: () => this.#ticker.tickWhileBusy(),
    });
    this.books = new Books(store, {
      accounts,
      credit_limit,
      calendar,
      tournaments: this.tournaments,
      lookupsFor,
      players: this.players,
      settings: this.settings,
      requests,
      system: this.system,
    });
    this.directory = new Directory(store, {
      events: () => this.planning.events,
      players: this.players,
      accounts: this.books.accounts,
      calendar,
      tournaments: this.tournaments,
      requests,
      broadcaster,
      system: this.system,
    });
    this.eraser = new PlayerEraser({
      erasures: store.erasures,
      scrubber: store.scrubber,
      box,
      transaction,
      requests,
      players: this.players,
      tournaments: this.tournaments,
      broadcaster,
      newId,
      report,
    });
    this.planning = new Planning(store, {
      calendar,
      lookupsFor,
      tournaments: this.tournaments,
      library: this.library,
      settings: this.settings,
      date: this.date,
      broadcaster,
      system: this.system,
    });
    this.#flight_broadcasts = new FlightBroadcasts({ tournaments: this.tournaments, lookupsFor, broadcaster, time });
    this.#ticker = new Ticker({
      keepCalendarUp: () => this.planning.upkeep.run(),
      tournaments: this.tournaments,
      box,
      essential_writes: store.essential_writes,
      file_upkeep: new FileUpkeep({ folder: store.folder, file: store.file, journal, log }),
      broadcaster,
      system: this.system,
    });
    this.views = new TournamentViews({
      event_days: store.event_days,
      tournaments: this.tournaments,
      journal,
      listings,
      calendar,
      appearances: store.appearances,
      ledger,
      league_records: store.leagues,
      operator_records: store.operators,
      lookupsFor,
      time,
    });
    this.branding = new Branding({ venue_records: store.venue, requests, settings: this.settings, broadcaster });
    this.public_views = new PublicViews({
      journal,
      lookupsFor,
      branding: this.branding,
      players: this.players,
      time,
    });
    this.personal_links = new PersonalLinks({
      event_days: store.event_days,
      calendar,
      personal_keys: store.personal_keys,
      player_records: store.players,
      requests,
      branding: this.branding,
      players: this.players,
      tournaments: this.tournaments,
      receipts: this.books.receipts,
      accounts: this.books.personal_accounts,
      random,
    });
    this.club = new Club(store, {
      series_views: this.planning.series_views,
      library: this.library,
      calendar: this.calendar,
      settings: this.settings,
      tournaments: this.tournaments,
      lookupsFor,
      players: this.players,
      memberships: this.memberships,
      branding: this.branding,
      public_views: this.public_views,
      personal_links: this.personal_links,
      requests,
      broadcaster,
      system: this.system,
    });
    this.importer = new TournamentImporter({
      imported_ids: store.imported_ids,
      player_records: store.players,
      league_records: store.leagues,
      journal,
      listings,
      commit_hooks,
      settings: this.settings,
      players: this.players,
      leagues: this.club.leagues,
      tournaments: this.tournaments,
      broadcaster,
      lookupsFor,
      random,
      newId,
    });
    this.screens = new Screens({ screen_records: store.screens, removals, listings, requests, time, random, newId });
    this.screen_contents = new ScreenContents({
      listings,
      calendar,
      league_records: store.leagues,
      tournaments: this.tournaments,
      time,
    });
    this.print_jobs = new PrintJobs({ print_queue, receipts: this.books.receipts });
    this.revision = new Revision({ journal, record_copies: store.record_copies });
    this.disk = new Disk({ folder: store.folder, file: store.file });
    this.authority = new Authority({ authority_record: store.authority, box, transaction });
    this.replication = new ReplicationStatus({ box });
    this.unsent_actions = new UnsentActions({
      box,
      journal,
      journal_copies: store.journal_copies,
      operator_records: store.operators,
      players: this.players,
      tournaments: this.tournaments,
      views: this.views,
      venue_actions: this.books.actions,
      settings: this.settings,
    });
    this.backup_reminder = new BackupReminder({
      folder: store.folder,
      journal_dates: store.journal_dates,
      listings,
      replication: this.replication,
      time,
    });
    this.replica_writer = new ReplicaWriter({
      journal_writer,
      record_copies: store.record_copies,
      listings,
      money_lines: store.money_lines,
      checkpoints: store.checkpoints,
      box,
      scrubber: store.scrubber,
      integrity: store.integrity,
      transaction,
      commit_hooks,
      players: this.players,
      tournaments: this.tournaments,
      eraser: this.eraser,
      broadcaster,
      time,
      broadcastAction: (committed) => this.#broadcast(committed),
    });
  }

  /** All the boxes of a venue share this id. It is read each time, since a new replica takes the main box's. */
  get id(): string {
    return this.#store.box.venue_id;
  }

  /** This key is made on the first start. It is read each time, since a replica's is replaced by the main box's. */
  get signing_key(): Uint8Array {
    return this.authority.sessionKeyFrom(this.#store.venue.secret('signing_key', randomBytes(32)));
  }

  createTournament(origin: WriteOrigin, input: NewTournament): string | Refusal {
    return this.planning.createTournament(origin, input);
  }

  /** Brings back the tournaments that were in play, and starts the ticker. Only the folder's owner may call it. */
  open(broadcaster: Broadcaster, onAction?: ActionListener): void {
    this.#broadcaster.target = broadcaster;
    this.#onAction = onAction;
    this.tournaments.inTheRoom();
    this.eraser.scrubIfQuiet();
    this.#ticker.start();
  }

  /** Pauses every clock where it is, on a box that has just learnt that it was replaced. */
  haltClocks(): void {
    this.#ticker.halt();
  }

  close(): void {
    this.#ticker.stop();
    this.#broadcaster.target = null;
  }

  /** The action is on disk by now, so a fault in broadcasting it must not make it look failed. */
  #broadcast(committed: CommittedAction): void {
    attempt(this.system, 'Could not broadcast an action', () => {
      this.#broadcaster.acted(committed.tournament, committed.action);
      this.#ticker.afterAction(committed);
      this.#flight_broadcasts.afterAction(committed.tournament);
    });
  }

  /** Follows up an action that this box has decided and committed. A replica only broadcasts. */
  #followUp(committed: CommittedAction): void {
    this.#broadcast(committed);
    this.#tellListener(committed.action, committed);
    attempt(this.system, 'Could not bring a final up to date', () => this.club.finals.follow(committed));
    this.eraser.scrubIfQuiet();
  }

  #tellListener(action: Action | VenueAction, committed?: CommittedAction): void {
    attempt(this.system, 'Could not follow an action up', () => this.#onAction?.(action, committed));
  }
}
