import { matchesOf } from '../../../src/rules/shootouts/matches.ts';

export function someShootout(random) {
  const [seats, advance] = [
    [2, 1],
    [2, 1],
    [3, 1],
    [4, 2],
    [5, 1],
  ][random(5)];
  return { seats, advance, chips: [null, 700][random(2)], restarts_clock: random(3) > 0 };
}

/** Turns a config into a shootout's, without the parts that a shootout refuses. */
export function asShootout(config, random) {
  const is_plain = config.bounty?.mode !== 'mystery' && !config.payouts?.ticket_value;
  return is_plain ? { ...config, rebuy: null, add_on: null, shootout: someShootout(random) } : config;
}

/** Gives the weights and inputs of a shootout's own commands. */
export function shootoutCommands({ random, oneOf, entrant }, { shootout }, { state }) {
  const draw = () => {
    const { round = 2, position = 0 } = oneOf(shootout?.ready_matches ?? []) ?? {};
    if (shootout?.next_draw && random(4) > 0) return {};
    return oneOf([{}, { again: true }, { match: { round, position } }, { match: { round, position } }]);
  };
  const correction = () => {
    const match = oneOf(shootout ? matchesOf(state).filter(({ losers }) => losers.length > 0) : []);
    const idOf = (players = []) => oneOf(players)?.player_id ?? entrant();
    return { player_id: idOf(match?.losers), instead_of_id: idOf(match?.survivors) };
  };
  const is_due = shootout?.next_draw?.round > 1 || shootout?.ready_matches.length > 0;
  return {
    'shootout/draw': [shootout ? (is_due ? 25 : 2) : 0.1, draw],
    'shootout/correct': [shootout ? 5 : 0.1, correction],
  };
}

/** Chooses a command that takes a shootout a step on, since a bust among any players would seldom fit one table. */
export function nextShootoutCommand({ shootout, players, queue, config }, random) {
  const is_final = shootout.round === shootout.round_count;
  const tables = Map.groupBy(
    players.filter(({ status }) => status === 'active'),
    ({ table_id }) => table_id,
  );
  const in_play = [...tables.values()].filter(({ length }) => length > (is_final ? 1 : config.shootout.advance));
  if (in_play.length > 0) {
    const table = in_play[random(in_play.length)];
    const [loser] = table.splice(random(table.length), 1);
    return ['bust', { players: [{ player_id: loser.player_id, hitman_ids: [table[0].player_id] }] }];
  }
  const alternate = shootout.is_drawn && players.find(({ player_id }) => player_id === queue[0]);
  if (!alternate || alternate.re_entries > 0) return ['shootout/draw', {}];
  return ['undo', { action_id: alternate.buy_in_action_id, player_id: alternate.player_id }];
}
