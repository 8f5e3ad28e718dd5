import type { AccountLookups } from '../../rules/accounts/account-lookups.ts';
import { coveredBy, type OpenSum, type PlayerAccount } from '../../rules/accounts/player-account.ts';
import { postingEventsIn } from '../../rules/accounts/postings.ts';
import type { Holder } from '../../rules/commands/accounts/payments.ts';
import type { VenueAction, VenueContext, VenueDecision } from '../../rules/commands/venue/venue-action.ts';
import { message } from '../../rules/core/message.ts';
import { invalid, notFound, Refusal, refuse } from '../../rules/core/refusal.ts';
import type { Money } from '../../rules/core/units.ts';
import { resultsOf, unconfirmedOverlay } from '../../rules/tournament/results/results.ts';
import type { PlayerAccounts } from '../../store/accounts/player-accounts.ts';
import type { VenueActions } from '../actions/venue-actions.ts';
import type { WriteOrigin } from '../core/requests.ts';
import type { Players } from '../players/players.ts';
import type { Settings } from '../settings/settings.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';
import type { SettledNights } from './settled-nights.ts';

interface AccountPaymentsDeps {
  accounts: AccountLookups;
  player_accounts: PlayerAccounts;
  actions: VenueActions;
  settled_nights: SettledNights;
  players: Players;
  tournaments: Tournaments;
  settings: Settings;
}

/** These fields of a request say which of a player's accounts is meant, and where the money changes hands. */
export interface AccountChoice {
  currency?: string;
  tournament_id?: string;
}

export interface AccountCommand<Input> {
  name: string;
  decide: (holder: Holder, input: Input, context: VenueContext) => VenueDecision;
  /** Gives the lists of open sums that the amount may clear, each from its start. */
  clears: (account: PlayerAccount, input: Input) => OpenSum[][];
}

/** Carries out payments into and out of players' accounts, and write-offs. */
export class AccountPayments {
  constructor(private readonly deps: AccountPaymentsDeps) {}

  /** The currency is the one that is named, or else the tournament's, or else the venue's. */
  holderOf(id: string, { currency, tournament_id }: AccountChoice): Holder | Refusal {
    const { players, player_accounts, tournaments, settings } = this.deps;
    const player = players.find(id);
    if (!player) return notFound('player');
    const desk = tournament_id === undefined ? settings.current : tournaments.find(tournament_id);
    if (desk instanceof Refusal) return desk;
    if (currency === undefined) return { player_id: player.id, currency: desk.currency };
    if (currency === desk.currency || player_accounts.isInBooks(currency)) return { player_id: player.id, currency };
    return invalid('currency', message('invalid.currency_not_in_books', { currency }));
  }

  /** Loads the tournaments that a payment will settle with. */
  async prepare<Input extends AccountChoice & { amount: Money; from_credit?: Money }>(
    id: string,
    { clears }: AccountCommand<Input>,
    input: Input,
  ): Promise<void> {
    const { accounts, settled_nights } = this.deps;
    const holder = this.holderOf(id, input);
    if (holder instanceof Refusal) return;
    const lists = clears(accounts.accountOf(holder.player_id, holder.currency), input);
    const amount = input.amount + (input.from_credit ?? 0);
    await settled_nights.loadForSums(lists.flatMap((sums) => coveredBy(amount, sums)));
  }

  perform<Input extends AccountChoice>(
    origin: WriteOrigin,
    id: string,
    { name, decide }: AccountCommand<Input>,
    input: Input,
  ): VenueAction | Refusal {
    const request = { command: name, input: [id, input], desk_id: input.tournament_id };
    return this.deps.actions.perform(origin, request, (context) => {
      const holder = this.holderOf(id, input);
      const events = holder instanceof Refusal ? holder : decide(holder, input, context);
      return events instanceof Refusal ? events : (this.#requireOverlaysConfirmed(events) ?? events);
    });
  }

  /** A prize waits for its overlay, as it does in the cash-up. */
  #requireOverlaysConfirmed(events: readonly { type: string }[]): Refusal | null {
    const parts = postingEventsIn({ events }).flatMap(({ posting }) => posting.parts);
    const prize_ids = parts.filter(({ amounts }) => amounts.prize > 0).map(({ tournament_id }) => tournament_id);
    for (const tournament of this.deps.tournaments.findAll(prize_ids)) {
      const overlay = { amount: unconfirmedOverlay(tournament, resultsOf(tournament)), currency: tournament.currency };
      if (overlay.amount > 0) return refuse('overlay_unconfirmed.in', { tournament: tournament.name, overlay });
    }
    return null;
  }
}
