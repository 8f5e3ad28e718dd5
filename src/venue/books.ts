import type { AccountLookups } from '../rules/accounts/account-lookups.ts';
import type { PlayerBalances } from '../store/accounts/player-balances.ts';
import type { Store } from '../store/store.ts';
import { AccountUse } from './accounts/account-use.ts';
import { PaymentRequests } from './accounts/payment-requests.ts';
import { VenueActions } from './accounts/venue-actions.ts';
import type { Requests } from './core/requests.ts';
import type { SystemServices } from './core/system-services.ts';
import type { Players } from './players/players.ts';
import { Receipts } from './receipts/receipts.ts';
import type { Settings } from './settings/settings.ts';
import { Rollovers } from './side-pots/rollovers.ts';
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
  readonly till_choice: TillChoice;
  readonly actions: VenueActions;
  readonly tills: Tills;
  readonly shifts: Shifts;
  readonly shift_views: ShiftViews;
  readonly receipts: Receipts;
  readonly rollovers: Rollovers;
  readonly account_use: AccountUse;
  readonly payment_requests: PaymentRequests;

  constructor(store: Store, { accounts, tournaments, lookupsFor, players, settings, requests, system }: BooksDeps) {
    this.lookups = accounts;
    this.balances = store.player_balances;
    const { time, newId } = system;
    const till_tables = { till_records: store.tills, stored_shifts: store.shifts, till_money: store.till_money };
    const shift_lookups = shiftLookupsIn(till_tables);
    const boxes = new BoxChoice({ listings: store.listings, tournaments, players, settings, time });
    this.till_choice = new TillChoice({ ...till_tables, operator_records: store.operators, boxes });
    this.actions = new VenueActions({
      journal: store.journal,
      operator_records: store.operators,
      tournaments,
      accounts,
      lookupsFor,
      till_choice: this.till_choice,
      shift_lookups,
      system,
    });
    this.rollovers = new Rollovers({ ledger: store.ledger, tournaments });
    this.tills = new Tills({ ...till_tables, removals: store.removals, requests, newId });
    this.shifts = new Shifts({ actions: this.actions, shift_lookups, tournaments, settings });
    this.shift_views = new ShiftViews({
      ...till_tables,
      journal: store.journal,
      operator_records: store.operators,
      shift_lookups,
      till_choice: this.till_choice,
      actions: this.actions,
      players,
      settings,
      time,
    });
    this.receipts = new Receipts({
      journal: store.journal,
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
  }
}
