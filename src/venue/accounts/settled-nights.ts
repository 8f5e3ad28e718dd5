import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { coveredBy, type OpenSum } from '../../rules/accounts/player-account.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import { MAX_NIGHTS_IN_A_PAYMENT } from '../../rules/commands/accounts/account-guards.ts';
import type { Money } from '../../rules/core/units.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { Journal } from '../../store/journal/journal.ts';
import { inBatches } from '../core/in-batches.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

interface SettledNightsDeps {
  journal: Journal;
  accounts: AccountLookups;
  tournaments: Tournaments;
}

interface Debtor {
  player_id?: string;
  debts?: Money;
}

/** A command reaches other nights by the old debts of a sale or of a settlement's players, or by an undo's target. */
export interface ReachingInput extends Debtor {
  players?: Debtor[];
  action_id?: string;
}

/** Loads the tournaments that a write is about to settle with, between the clocks' ticks, as there may be dozens. */
export class SettledNights {
  constructor(private readonly deps: SettledNightsDeps) {}

  loadForSums(sums: readonly OpenSum[]): Promise<void> {
    return this.#load(sums.flatMap(({ tournament_id }) => tournament_id ?? []));
  }

  loadForUndo(action_id: string): Promise<void> {
    const postings = postingEventsIn(this.deps.journal.findAnyAction(action_id) ?? { events: [] });
    return this.#load(postings.flatMap(({ posting }) => posting.parts.map(({ tournament_id }) => tournament_id)));
  }

  async loadForCommand({ currency }: Tournament, name: string, input: ReachingInput): Promise<void> {
    if (name === 'undo' && input.action_id) return this.loadForUndo(input.action_id);
    const debtors = name === 'settle' ? (input.players ?? []) : [input];
    const sums = debtors.flatMap(({ player_id, debts }) =>
      player_id && debts ? coveredBy(debts, this.deps.accounts.accountOf(player_id, currency).debts) : [],
    );
    if (sums.length > 0) await this.loadForSums(sums);
  }

  /** A write that reaches more nights than the limit is refused, so the rest are not needed. */
  #load(ids: readonly string[]): Promise<void> {
    return inBatches([...new Set(ids)].slice(0, MAX_NIGHTS_IN_A_PAYMENT), (batch) => {
      for (const id of batch) this.deps.tournaments.find(id);
    });
  }
}
