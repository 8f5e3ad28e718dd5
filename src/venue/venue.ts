import { randomBytes } from 'node:crypto';
import type { VenueAction } from '../rules/commands/venue/venue-action.ts';
import type { Refusal } from '../rules/core/refusal.ts';
import type { Action } from '../rules/tournament/events.ts';
import type { Store } from '../store/store.ts';
import { Audience } from './audience.ts';
import { Books } from './books.ts';
import { BoxDate } from './box/box-date.ts';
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
import { Planning } from './planning.ts';
import { Play } from './play.ts';
import { Players } from './players/players.ts';
import { PrintJobs } from './receipts/print-jobs.ts';
import { Layouts } from './seating/layouts.ts';
import { Settings } from './settings/settings.ts';
import { StaffAccess } from './staff-access.ts';
import { Storage } from './storage.ts';
import type { CommittedAction } from './tournaments/committed-action.ts';
import type { NewTournament } from './tournaments/create-tournament.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import type { TournamentViews } from './tournaments/tournament-views.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

/** A tournament's action also comes as `committed`, with its tournament. */
type ActionListener = (action: Action | VenueAction, committed?: CommittedAction) => void;

/**
 * A venue is one card room, with its records, its tournaments and their clocks. This class only wires its modules
 * together: it and the other classes in this folder alone see the whole store, and hand each module the tables and services that it uses.
 */
export class Venue {
  readonly system: SystemServices;
  readonly date: BoxDate;
  readonly settings: Settings;
  readonly calendar: Calendar;
  readonly planning: Planning;
  readonly library: Library;
  readonly access: StaffAccess;
  readonly players: Players;
  readonly membership_kinds: MembershipKinds;
  readonly memberships: Memberships;
  readonly directory: Directory;
  readonly eraser: PlayerEraser;
  readonly layouts: Layouts;
  readonly tournaments: Tournaments;
  readonly books: Books;
  readonly views: TournamentViews;
  readonly audience: Audience;
  readonly club: Club;
  readonly importer: TournamentImporter;
  readonly print_jobs: PrintJobs;
  readonly storage: Storage;
  readonly lookupsFor: LookupsFor;
  /** The store is private, so that routes reach it only through the modules above. */
  readonly #store: Store;
  readonly #broadcaster: BroadcastRelay;
  readonly #play: Play;
  #onAction: ActionListener | undefined;

  constructor(store: Store, system: SystemServices) {
    this.#store = store;
    this.date = new BoxDate(system.time, store.journal_dates.latest_ms);
    this.system = { ...system, time: this.date.time };
    const { time, random, newId, report } = this.system;
    const { journal, journal_writer, commit_hooks, listings, print_queue, box, removals } = store;
    const broadcaster = (this.#broadcaster = new BroadcastRelay({
      commit_hooks,
      onRecordsChanged: () => this.settings.reloadLocale(),
      onRecordsRolledBack: () => this.players.clearCaches(),
    }));
    const transaction: RunInTransaction = (work) => store.transaction(work);
    const digest_key = store.venue.hashKey();
    const requests = new Requests({ journal, journal_writer, transaction, time, digest_key });
    store.venue.secret('signing_key', randomBytes(32));
    const settings = (this.settings = new Settings({
      venue_records: store.venue,
      library_records: store.library,
      requests,
      broadcaster,
    }));
    const calendar = (this.calendar = new Calendar({ listings, settings, time }));
    this.library = new Library({
      library_records: store.library,
      league_records: store.leagues,
      requests,
      settings,
      newId,
    });
    this.access = new StaffAccess(store, { settings, requests, broadcaster, system: this.system });
    this.layouts = new Layouts({ layout_records: store.layouts, removals, requests, newId });
    const players = (this.players = new Players({
      player_records: store.players,
      appearances: store.appearances,
      requests,
      broadcaster,
      newId,
    }));
    this.membership_kinds = new MembershipKinds({
      kind_records: store.membership_kinds,
      requests,
      settings,
      newId,
    });
    this.memberships = new Memberships({
      member_records: store.members,
      removals,
      kinds: this.membership_kinds,
      players,
      settings,
      time,
      newId,
    });
    const play = (this.#play = new Play(store, {
      settings,
      calendar,
      players,
      memberships: this.memberships,
      transaction,
      requests,
      broadcaster,
      system: this.system,
      qualifyingIn: (season_id, final_id) => this.club.finals.qualifyingIn(season_id, final_id),
      nextBountyOf: (season_id) => this.club.league_tables.nextBountyOf(season_id),
      tillInUse: (origin, tournament, request) => this.books.till_choice.inUse(origin, tournament, request),
      keepCalendarUp: () => this.planning.upkeep.run(),
      onCommitted: (committed) => this.#followUp(committed),
      onVenueAction: (action) => this.#tellListener(action),
    }));
    const { tournaments, lookupsFor, accounts, credit_limit } = play;
    this.tournaments = tournaments;
    this.lookupsFor = lookupsFor;
    this.views = play.views;
    this.books = new Books(store, {
      accounts,
      credit_limit,
      calendar,
      tournaments,
      lookupsFor,
      players,
      settings,
      requests,
      system: this.system,
    });
    this.directory = new Directory(store, {
      events: () => this.planning.events,
      players,
      accounts: this.books.accounts,
      calendar,
      tournaments,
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
      players,
      tournaments,
      broadcaster,
      newId,
      report,
    });
    this.planning = new Planning(store, {
      calendar,
      lookupsFor,
      tournaments,
      library: this.library,
      settings,
      date: this.date,
      broadcaster,
      system: this.system,
    });
    this.audience = new Audience(store, {
      settings,
      calendar,
      players,
      tournaments,
      lookupsFor,
      books: this.books,
      requests,
      broadcaster,
      system: this.system,
    });
    this.club = new Club(store, {
      series_views: this.planning.series_views,
      library: this.library,
      calendar,
      settings,
      tournaments,
      lookupsFor,
      players,
      memberships: this.memberships,
      branding: this.audience.branding,
      public_views: this.audience.public_views,
      personal_links: this.audience.personal_links,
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
      settings,
      players,
      leagues: this.club.leagues,
      tournaments,
      broadcaster,
      lookupsFor,
      random,
      newId,
    });
    this.print_jobs = new PrintJobs({ print_queue, receipts: this.books.receipts });
    this.storage = new Storage(store, {
      settings,
      players,
      tournaments,
      views: this.views,
      books: this.books,
      eraser: this.eraser,
      transaction,
      broadcaster,
      system: this.system,
      broadcastAction: (committed) => this.#broadcast(committed),
    });
  }

  /** All the boxes of a venue share this id. It is read each time, since a new replica takes the main box's. */
  get id(): string {
    return this.#store.box.venue_id;
  }

  /** This key is made on the first start. It is read each time, since a replica's is replaced by the main box's. */
  get signing_key(): Uint8Array {
    return this.storage.authority.sessionKeyFrom(this.#store.venue.secret('signing_key', randomBytes(32)));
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
    this.#play.ticker.start();
  }

  /** Pauses every clock where it is, on a box that has just learnt that it was replaced. */
  haltClocks(): void {
    this.#play.ticker.halt();
  }

  close(): void {
    this.#play.ticker.stop();
    this.#broadcaster.target = null;
  }

  /** The action is on disk by now, so a fault in broadcasting it must not make it look failed. */
  #broadcast(committed: CommittedAction): void {
    attempt(this.system, 'Could not broadcast an action', () => {
      this.#broadcaster.acted(committed.tournament, committed.action);
      this.#play.ticker.afterAction(committed);
      this.#play.flight_broadcasts.afterAction(committed.tournament);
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
