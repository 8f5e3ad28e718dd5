import { isMystery } from '../../bounties/is-mystery.ts';
import { isSame } from '../../core/equality.ts';
import { message } from '../../core/message.ts';
import { invalid, refuse, type Refusal } from '../../core/refusal.ts';
import { sum } from '../../core/sums.ts';
import type { Money } from '../../core/units.ts';
import type { DealEnding } from '../../deals/deals.ts';
import { flightOf } from '../../multi-day/days.ts';
import { envelopesByOwner, outSinceStart } from '../../mystery/owners.ts';
import type { TournamentSettings } from '../../settings/config.ts';
import type { Names } from '../../tournament/lookups.ts';
import { envelopesToDivide, waitingDraws } from '../../tournament/mystery/draws.ts';
import { startInForce } from '../../tournament/mystery/start.ts';
import { wholePoolUnder } from '../../tournament/results/pool-so-far.ts';
import type { Tournament } from '../../tournament/tournament.ts';

export function requireMystery({ config }: Tournament): Refusal | null {
  return isMystery(config.bounty) ? null : refuse('no_mystery_bounties');
}

export function requireBegun(tournament: Tournament): Refusal | null {
  return tournament.mystery.from_players_left === null
    ? (requireMystery(tournament) ?? refuse('bounties_not_begun'))
    : null;
}

/** Even an admin can't let this player back in, since their envelope would be taken from whoever won it. */
export function requireEnvelopeNotWon(tournament: Tournament, player_id: string, names: Names): Refusal | null {
  const { mystery, field } = tournament;
  if (mystery.opened.size === 0 || !field.out.has(player_id)) return null;
  if (!mystery.opened.has(player_id) && !envelopesByOwner(tournament).has(player_id)) return null;
  return refuse('envelope_opened.comeback', { player: names.player(player_id) });
}

/** Once an envelope is open or play has ended, the only mystery setting that can change is who makes the draw. */
export function requireEnvelopesKept(tournament: Tournament, to: TournamentSettings): Refusal | null {
  const { config, mystery, results } = tournament;
  if (to.bounty === undefined) return null;
  const [was, is] = [config.bounty, to.bounty].map((rules) =>
    isMystery(rules)
      ? [rules.rounding_unit, rules.from_players_left, !!rules.from_final_day, !!rules.waits_for_entry]
      : null,
  );
  if (isSame(was, is)) return null;
  if (mystery.opened.size > 0) return refuse('envelope_opened.settings');
  if (!results) return null;
  if (!flightOf(tournament)) return refuse('tournament_completed');
  // A bagged flight has sent on its bounty money, as heads or as a pool, but has no part in when the envelopes begin.
  return was && is ? null : refuse('knockouts_made.bagged');
}

/** Envelopes and heads can't share one pool, so earlier knockouts must change with the mode, which takes a rework. */
export function requireOneKindOfBounty(tournament: Tournament, { bounty }: TournamentSettings): Refusal | null {
  const { config, field } = tournament;
  if (bounty === undefined || isMystery(bounty) === isMystery(config.bounty) || field.busts.length === 0) return null;
  return wholePoolUnder(tournament, config).bounty_pool > 0 ? refuse('knockouts_made') : null;
}

/** Moving the start, by its number or by the places paid, must not give or take a draw for a knockout that is past. */
export function requireDrawsKept(tournament: Tournament, to: TournamentSettings): Refusal | null {
  const { field, mystery, config } = tournament;
  const changed = { ...tournament, config: { ...config, ...to } };
  if (!isMystery(changed.config.bounty)) return null;
  const [was, is] = [mystery.from_players_left, startInForce(changed)].map((start) => outSinceStart(field, start));
  return isSame(was, is) ? null : refuse('knockouts_made.start');
}

/** Checks the amounts that a table has agreed for the envelopes, if it has named any. */
export function requireEnvelopesDivided(
  tournament: Tournament,
  { players, ending }: { players: readonly { envelopes?: Money }[]; ending: DealEnding },
  { money }: Names,
): Refusal | null {
  const amounts = players.flatMap(({ envelopes }) => envelopes ?? []);
  if (amounts.length === 0) return null;
  if (!isMystery(tournament.config.bounty)) return refuse('no_mystery_bounties');
  if (ending === 'play_on') return invalid('ending', message('invalid.envelopes_play_on'));
  if (waitingDraws(tournament).length > 0) return refuse('draws_waiting');
  const [given, needed] = [sum(amounts), envelopesToDivide(tournament)];
  if (given === needed) return null;
  return invalid(
    'players.envelopes',
    message('invalid.envelope_total', { given: money(given), needed: money(needed) }),
  );
}
