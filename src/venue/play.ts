import { accepted } from '../rules/core/refusal.ts';
import type { AccountLookups } from '../rules/accounts/account-lookups.ts';
import type { Context } from '../rules/tournament/context.ts';
import type { Store } from '../store/store.ts';
import { accountLookupsIn } from './accounts/account-lookups.ts';
import { CreditLimitSetting } from './accounts/credit-limit-setting.ts';
import { FileUpkeep } from './box/file-upkeep.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Broadcaster } from './core/broadcaster.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { RunInTransaction } from './core/transaction.ts';
import type { Memberships } from './membership/memberships.ts';
import { FlightBroadcasts } from './multi-day/flight-broadcasts.ts';
import type { Players } from './players/players.ts';
import type { Settings } from './settings/settings.ts';
import { ticketLookupsIn } from './tickets/ticket-lookups.ts';
import { lookupsIn, type LookupsFor } from './tournaments/lookups.ts';
import { Ticker } from './tournaments/ticker.ts';
import { TournamentViews } from './tournaments/tournament-views.ts';
import { Tournaments, type TournamentsDeps } from './tournaments/tournaments.ts';

interface PlayDeps {
  settings: Settings;
  calendar: Calendar;
  players: Players;
  memberships: Memberships;
  transaction: RunInTransaction;
  requests: Requests;
  broadcaster: Broadcaster;
  system: SystemServices;
  // The modules that answer these are built on the tournaments, so they are made later.
  qualifyingIn: Context['qualifyingIn'];
  nextBountyOf: Context['nextBountyOf'];
  tillInUse: TournamentsDeps['tillInUse'];
  keepCalendarUp: () => void;
  onCommitted: TournamentsDeps['onCommitted'];
  onVenueAction: TournamentsDeps['onVenueAction'];
}

/** Play is the tournaments, their clocks and what their rules look up. Like `Venue`, this class only wires its modules together. */
export class Play {
  readonly credit_limit: CreditLimitSetting;
  readonly accounts: AccountLookups;
  readonly lookupsFor: LookupsFor;
  readonly tournaments: Tournaments;
  readonly flight_broadcasts: FlightBroadcasts;
  readonly ticker: Ticker;
  readonly views: TournamentViews;

  constructor(store: Store, deps: PlayDeps) {
    const { settings, calendar, players, memberships, transaction, requests, broadcaster, system } = deps;
    const { time, log } = system;
    const { journal, journal_writer, commit_hooks, listings, ledger, print_queue, box } = store;
    this.credit_limit = new CreditLimitSetting({ venue_records: store.venue, requests, settings });
    const accounts = (this.accounts = accountLookupsIn({
      credit_limit: this.credit_limit,
      ledger,
      postings: store.postings,
      tickets: ticketLookupsIn({ stored_tickets: store.tickets, players, settings }),
      player_accounts: store.player_accounts,
      players,
      time,
    }));
    const lookupsFor = (this.lookupsFor = lookupsIn({
      journal,
      accounts,
      memberships: memberships.lookups,
      listings,
      calendar,
      till_money: store.till_money,
      till_names: store.till_names,
      player_index: store.player_index,
      receipt_numbers: store.receipt_numbers,
      league_records: store.leagues,
      qualifyingIn: deps.qualifyingIn,
      findTournament: (id) => accepted(this.tournaments.find(id)),
      nextBountyOf: deps.nextBountyOf,
      print_queue,
      players,
      settings,
    }));
    this.tournaments = new Tournaments({
      journal,
      journal_writer,
      ledger,
      money_lines: store.money_lines,
      accounts,
      tillInUse: deps.tillInUse,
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
      system,
      onCommitted: deps.onCommitted,
      onVenueAction: deps.onVenueAction,
      tickWhileBusy: () => this.ticker.tickWhileBusy(),
    });
    this.flight_broadcasts = new FlightBroadcasts({ tournaments: this.tournaments, lookupsFor, broadcaster, time });
    this.ticker = new Ticker({
      keepCalendarUp: deps.keepCalendarUp,
      tournaments: this.tournaments,
      box,
      essential_writes: store.essential_writes,
      file_upkeep: new FileUpkeep({ folder: store.folder, file: store.file, journal, log }),
      broadcaster,
      system,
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
  }
}
