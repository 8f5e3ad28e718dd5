import { message, type Message } from '../../core/message.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import { playersLeft } from '../../entries/field.ts';
import { compileFormula } from '../../formulas/compile.ts';
import { FormulaError } from '../../formulas/parse.ts';
import { TOURNAMENT_VARIABLES } from '../../formulas/variables.ts';
import type { ImportedTournament, ImportedPlayer } from '../../imports/imported-tournament.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { bountyStateOf, resultsOf, unconfirmedOverlay } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

/** A note that doesn't apply is false. */
type Notes = (Message | false)[];

type IdOf = (player_key: string) => string;

const LEAGUE_VARIABLES = ['inLeague', 'leagueRank', 'numberOfLeagueMembers'];

function notesOnPool({ prizes }: ImportedTournament, tournament: Tournament): Notes {
  const {
    config: { added_money, kept_by_house },
    currency,
  } = tournament;
  const overlay = unconfirmedOverlay(tournament, resultsOf(tournament));
  const unplaced = sum(prizes.map(({ place, amount, is_awarded }) => (place === null && !is_awarded ? amount : 0)));
  return [
    added_money > 0 && message('import_note.added_money', { amount: { amount: added_money, currency } }),
    kept_by_house > 0 && message('import_note.kept_by_house', { amount: { amount: kept_by_house, currency } }),
    overlay > 0 && message('import_note.overlay', { amount: { amount: overlay, currency } }),
    unplaced > 0 && message('import_note.prizes_without_place', { amount: { amount: unplaced, currency } }),
  ];
}

function notesOnPlayers({ players }: ImportedTournament, tournament: Tournament, idOf: IdOf): Notes {
  const results = resultsOf(tournament);
  const is_finished = tournament.results !== null;
  const prizes = new Map(results.standings.map(({ player_id, prize }) => [player_id, prize]));
  const amounts_due = amountsDueByPlayer(tournament, results);
  const playersWith = (amountOf: (player: ImportedPlayer) => Money): Message[] =>
    players.filter(amountOf).map((player) =>
      message('import_note.player_with_value', {
        player: player.name,
        value: { amount: amountOf(player), currency: tournament.currency },
      }),
    );
  const amountLeftOut = ({ key, prize, cash_adjustment }: ImportedPlayer): Money => {
    if (is_finished) return Math.min(0, prize + cash_adjustment);
    return cash_adjustment + Math.max(0, prize - (prizes.get(idOf(key)) ?? 0));
  };
  const adjusted = is_finished ? playersWith((player) => player.cash_adjustment - amountLeftOut(player)) : [];
  const left_out = playersWith(amountLeftOut);
  const owing = playersWith(({ key }) => -(amounts_due.get(idOf(key))?.fees ?? 0));
  const unawarded = is_finished ? playersWith(({ key }) => amounts_due.get(idOf(key))?.prize ?? 0) : [];
  return [
    adjusted.length > 0 && message('import_note.winnings_adjusted', { players: adjusted }),
    left_out.length > 0 &&
      message(is_finished ? 'import_note.winnings_below_zero' : 'import_note.winnings_left_out', { players: left_out }),
    owing.length > 0 && message('import_note.buy_in_owed', { players: owing }),
    unawarded.length > 0 && message('import_note.prize_not_awarded', { players: unawarded }),
  ];
}

function notesOnPoints({ config, results }: Tournament): Notes {
  const formula = compileFormula(config.points_formula, Object.keys(TOURNAMENT_VARIABLES));
  return [
    Boolean(results?.unscored_ids.length) && message('import_note.formula_gives_no_number'),
    !(formula instanceof FormulaError) &&
      formula.reads.some((name) => LEAGUE_VARIABLES.includes(name)) &&
      message('import_note.formula_reads_league'),
  ];
}

function notesOnKnockouts({ players }: ImportedTournament, tournament: Tournament): Notes {
  const hitman_keys = players.flatMap(({ purchases }) => purchases.flatMap(({ bust }) => bust?.hitman_keys ?? []));
  const late = hitman_keys.length - sum(bountyStateOf(tournament).knockouts.map(({ awards }) => awards.length));
  const adjusted = players
    .filter(({ extra_knockouts }) => extra_knockouts !== 0)
    .map(({ name, extra_knockouts }) =>
      message('import_note.player_with_value', { player: name, value: extra_knockouts }),
    );
  return [
    late > 0 &&
      message(tournament.config.bounty ? 'import_note.late_knockouts_with_bounties' : 'import_note.late_knockouts', {
        count: late,
      }),
    adjusted.length > 0 && message('import_note.knockouts_adjusted', { players: adjusted }),
  ];
}

/** Lists what the TD should know about how an imported tournament was booked, beyond what its results show. */
export function bookingNotes(imported: ImportedTournament, tournament: Tournament, idOf: IdOf): Message[] {
  return [
    !tournament.results && message('import_note.unfinished', { count: playersLeft(tournament.field) }),
    ...notesOnPool(imported, tournament),
    ...notesOnPlayers(imported, tournament, idOf),
    ...notesOnKnockouts(imported, tournament),
    ...notesOnPoints(tournament),
  ].filter((note) => note !== false);
}
