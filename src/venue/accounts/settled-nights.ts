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

/** These are the fields by which a tournament's command can reach other nights: a sale's old debts, and an undo's target. */
export interface ReachingInput {
  player_id?: string;
  debts?: Money;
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
    const { player_id, debts, action_id } = input;
    if (name === 'undo' && action_id) await this.loadForUndo(action_id);
    else if (player_id && debts)
      await this.loadForSums(coveredBy(debts, this.deps.accounts.accountOf(player_id, currency).debts));
  }

  /** A write that reaches more nights than the limit is refused, so the rest are not needed. */
  #load(ids: readonly string[]): Promise<void> {
    return inBatches([...new Set(ids)].slice(0, MAX_NIGHTS_IN_A_PAYMENT), (batch) => {
      for (const id of batch) this.deps.tournaments.find(id);
    });
  }
}
