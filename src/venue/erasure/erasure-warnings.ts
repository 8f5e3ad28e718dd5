import { isScheduled, type Today } from '../../rules/calendar/schedule.ts';
import { message, type Message } from '../../rules/core/message.ts';
import { addTo, sum } from '../../rules/core/sums.ts';
import type { Money } from '../../rules/core/units.ts';
import { isStillIn } from '../../rules/entries/field.ts';
import { netOf } from '../../rules/money/cash-book.ts';
import { amountsDueByPlayer } from '../../rules/tournament/money/amounts-due.ts';
import { planOf } from '../../rules/tournament/plan.ts';
import { resultsOf } from '../../rules/tournament/results/results.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { AccountView } from '../../rules/views/accounts/account-view.ts';
import type { AccountViews } from '../accounts/account-views.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Players } from '../players/players.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

function warningOfDue(tournament: string, due: Money, currency: string): Message[] {
  const params = { amount: { amount: Math.abs(due), currency }, tournament };
  return due === 0 ? [] : [message(due > 0 ? 'erasure_warning.is_owed' : 'erasure_warning.owes', params)];
}

/** Winnings reach the ledger only at the close, so a tournament that is still on is asked itself. */
function warningsIn(tournament: Tournament, ids: string[], today: Today): Message[] {
  const { name, field, currency } = tournament;
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  const is_playing = ids.some((id) => isStillIn(field, id));
  const place = isScheduled(planOf(tournament), today) ? 'bought_in_ahead' : 'still_playing';
  return [
    ...(is_playing ? [message(`erasure_warning.${place}`, { tournament: name })] : []),
    ...warningOfDue(name, sum(ids.flatMap((id) => amounts_due.get(id) ?? []).map(netOf)), currency),
  ];
}

function warningsOf({ currency, credit, debts, winnings }: AccountView, unfinished_ids: string[]): Message[] {
  const [names, amounts_due] = [new Map<string, string>(), new Map<string, Money>()];
  for (const { tournament, amount } of [...debts.map((debt) => ({ ...debt, amount: -debt.amount })), ...winnings]) {
    if (!tournament || unfinished_ids.includes(tournament.id)) continue;
    names.set(tournament.id, tournament.name);
    addTo(amounts_due, tournament.id, amount);
  }
  const besides = sum(debts.map(({ tournament, amount }) => (tournament ? 0 : amount)));
  return [
    ...[...amounts_due].flatMap(([id, due]) => warningOfDue(names.get(id) ?? '', due, currency)),
    ...(besides > 0 ? [message('erasure_warning.owes_the_club', { amount: { amount: besides, currency } })] : []),
    ...(credit > 0 ? [message('erasure_warning.has_credit', { amount: { amount: credit, currency } })] : []),
  ];
}

interface ErasureWarningsDeps {
  accounts: AccountViews;
  calendar: Calendar;
  players: Players;
  tournaments: Tournaments;
}

/**
 * Finds what the staff could no longer put a name to once a player was erased: a seat, or money still to change hands.
 */
export class ErasureWarnings {
  constructor(private readonly deps: ErasureWarningsDeps) {}

  find(player_id: string): Message[] {
    const { accounts, calendar, players, tournaments } = this.deps;
    const with_players = calendar.unfinished('now', 'scheduled').filter(({ field_size }) => field_size > 0);
    const unfinished = tournaments.findAll(with_players.map(({ id }) => id));
    const unfinished_ids = unfinished.map(({ id }) => id);
    return [
      ...unfinished.flatMap((tournament) => warningsIn(tournament, players.idsOf(player_id), calendar.today())),
      ...accounts
        .allTotals(player_id)
        .flatMap(({ currency }) => warningsOf(accounts.view(player_id, currency), unfinished_ids)),
      ...accounts
        .unspentTickets(player_id)
        .map(({ value: amount, currency }) => message('erasure_warning.has_ticket', { value: { amount, currency } })),
    ];
  }
}
