import type { AccountLookups } from '../rules/accounts/account-lookups.ts';
import type { PlayerBalances } from '../store/accounts/player-balances.ts';
import type { MoneyLines } from '../store/projections/money-lines.ts';
import type { Store } from '../store/store.ts';
import { AccountList } from './accounts/account-list.ts';
import { AccountPayments } from './accounts/account-payments.ts';
import { AccountUse } from './accounts/account-use.ts';
import { AccountViews } from './accounts/account-views.ts';
import type { CreditLimitSetting } from './accounts/credit-limit-setting.ts';
import { OldSumsSettler } from './accounts/old-sums-settler.ts';
import { PaymentRequests } from './accounts/payment-requests.ts';
import { SettledNights } from './accounts/settled-nights.ts';
import { Statements } from './accounts/statements.ts';
import { UndoPreviews } from './accounts/undo-previews.ts';
import { VenueActions } from './actions/venue-actions.ts';
import type { Calendar } from './calendar/calendar.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { Players } from './players/players.ts';
import { PersonalAccounts } from './public/personal-accounts.ts';
import { Receipts } from './receipts/receipts.ts';
import type { Settings } from './settings/settings.ts';
import { Rollovers } from './side-pots/rollovers.ts';
import { TicketActions } from './tickets/ticket-actions.ts';
import { TicketViews } from './tickets/ticket-views.ts';
import { BoxChoice } from './tills/box-choice.ts';
import { shiftLookupsIn } from './tills/shift-lookups.ts';
import { ShiftViews } from './tills/shift-views.ts';
import { Shifts } from './tills/shifts.ts';
import { TillChoice } from './tills/till-choice.ts';
import { Tills } from './tills/tills.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface BooksDeps {
  accounts: AccountLookups;
  credit_limit: CreditLimitSetting;
  calendar: Calendar;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  players: Players;
  settings: Settings;
  requests: Requests;
  system: SystemServices;
}

/** The books are the venue's money between tournaments. Like `Venue`, this class only wires their modules together. */
export class Books {
  readonly lookups: AccountLookups;
  readonly balances: PlayerBalances;
  readonly money_lines: Pick<MoneyLines, 'recordsOf'>;
  readonly till_choice: TillChoice;
  readonly actions: VenueActions;
  readonly undo_previews: UndoPreviews;
  readonly tickets: TicketViews;
  readonly ticket_actions: TicketActions;
  readonly accounts: AccountViews;
  readonly account_list: AccountList;
  readonly settled_nights: SettledNights;
  readonly statements: Statements;
  readonly payments: AccountPayments;
  readonly settler: OldSumsSettler;
  readonly credit_limit: CreditLimitSetting;
  readonly tills: Tills;
  readonly shifts: Shifts;
  readonly shift_views: ShiftViews;
  readonly receipts: Receipts;
  readonly rollovers: Rollovers;
  readonly account_use: AccountUse;
  readonly payment_requests: PaymentRequests;
  readonly personal_accounts: PersonalAccounts;

  constructor(store: Store, deps: BooksDeps) {
    const { accounts, tournaments, lookupsFor, players, settings, requests, system } = deps;
    const { journal, player_accounts } = store;
    this.lookups = accounts;
    this.balances = store.player_balances;
    this.money_lines = store.money_lines;
    const { time, newId } = system;
    const till_tables = { till_records: store.tills, stored_shifts: store.shifts, till_money: store.till_money };
    const shift_lookups = shiftLookupsIn(till_tables);
    const boxes = new BoxChoice({ calendar: deps.calendar, tournaments, players, time });
    this.till_choice = new TillChoice({ ...till_tables, operator_records: store.operators, boxes, time });
    this.actions = new VenueActions({
      journal,
      operator_records: store.operators,
      tournaments,
      accounts,
      lookupsFor,
      tillInUse: (origin, desk, request) => this.till_choice.inUse(origin, desk, request),
      shift_lookups,
      system,
    });
    this.undo_previews = new UndoPreviews({ journal, till_names: store.till_names, accounts, players, settings, time });
    this.tickets = new TicketViews({ stored_tickets: store.tickets, tickets: accounts, players, settings, time });
    this.ticket_actions = new TicketActions({ actions: this.actions, players });
    this.accounts = new AccountViews({ accounts, player_accounts, tickets: this.tickets });
    this.statements = new Statements({
      account_history: store.account_history,
      player_accounts,
      journal,
      operator_records: store.operators,
      accounts,
      settings,
    });
    this.settled_nights = new SettledNights({ journal, accounts, tournaments });
    this.payments = new AccountPayments({
      settled_nights: this.settled_nights,
      accounts,
      player_accounts,
      actions: this.actions,
      players,
      tournaments,
      settings,
    });
    this.settler = new OldSumsSettler({ old_sums: store.old_sums, journal, accounts, actions: this.actions });
    this.credit_limit = deps.credit_limit;
    this.rollovers = new Rollovers({ ledger: store.ledger, calendar: deps.calendar, tournaments });
    this.tills = new Tills({ ...till_tables, removals: store.removals, requests, newId });
    this.shifts = new Shifts({ actions: this.actions, shift_lookups, calendar: deps.calendar, settings });
    this.shift_views = new ShiftViews({
      ...till_tables,
      journal,
      operator_records: store.operators,
      shift_lookups,
      till_choice: this.till_choice,
      actions: this.actions,
      players,
      settings,
      time,
    });
    this.receipts = new Receipts({
      journal,
      listings: store.listings,
      receipt_numbers: store.receipt_numbers,
      receipt_prints: store.receipt_prints,
      print_queue: store.print_queue,
      tournaments,
      actions: this.actions,
      players,
      settings,
    });
    this.account_use = new AccountUse({ venue_records: store.venue, credit_use: store.credit_use, requests });
    this.payment_requests = new PaymentRequests({ accounts, account_use: this.account_use, settings });
    this.account_list = new AccountList({
      player_accounts,
      player_index: store.player_index,
      accounts,
      players,
      payment_requests: this.payment_requests,
    });
    this.personal_accounts = new PersonalAccounts({
      accounts: this.accounts,
      statements: this.statements,
      account_use: this.account_use,
      payment_requests: this.payment_requests,
      settings,
    });
  }
}
