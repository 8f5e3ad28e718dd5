import type { AccountLookups } from '../rules/accounts/account-lookups.ts';
import type { PlayerBalances } from '../store/accounts/player-balances.ts';
import type { Store } from '../store/store.ts';
import { VenueActions } from './accounts/venue-actions.ts';
import type { SystemServices } from './core/system-services.ts';
import { TillChoice } from './tills/till-choice.ts';
import type { LookupsFor } from './tournaments/lookups.ts';
import type { Tournaments } from './tournaments/tournaments.ts';

interface BooksDeps {
  accounts: AccountLookups;
  tournaments: Tournaments;
  lookupsFor: LookupsFor;
  system: SystemServices;
}

/** The books are the venue's money between tournaments. Like `Venue`, this class only wires their modules together. */
export class Books {
  readonly lookups: AccountLookups;
  readonly balances: PlayerBalances;
  readonly till_choice: TillChoice;
  readonly actions: VenueActions;

  constructor(store: Store, { accounts, tournaments, lookupsFor, system }: BooksDeps) {
    this.lookups = accounts;
    this.balances = store.player_balances;
    this.till_choice = new TillChoice({ inTheRoom: () => tournaments.inTheRoom() });
    this.actions = new VenueActions({
      journal: store.journal,
      operator_records: store.operators,
      tournaments,
      accounts,
      lookupsFor,
      till_choice: this.till_choice,
      system,
    });
  }
}
