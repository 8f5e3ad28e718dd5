// Plays a small tournament out in every way that it can go, through the real commands.
import { Refusal } from '../../src/rules/core/refusal.ts';
import { stillIn } from '../../src/rules/entries/field.ts';
import { resultsOf } from '../../src/rules/tournament/results/results.ts';
import { copyOf } from '../../src/rules/tournament/tournament.ts';

const LATECOMER = 'p9';

function subsetsOf(items) {
  return items.reduce((subsets, item) => [...subsets, ...subsets.map((subset) => [...subset, item])], [[]]);
}

/** Lists each group that can go out on one hand, with each group of hitmen. */
function bustsAmong(player_ids, { hands }, has_hitmen) {
  const groups = subsetsOf(player_ids).filter(({ length }) => length > 0 && length < player_ids.length);
  return groups.flatMap((out_ids) =>
    subsetsOf(has_hitmen ? player_ids.filter((id) => !out_ids.includes(id)) : []).flatMap((hitman_ids) => {
      const players = out_ids.map((player_id) => ({ player_id, hitman_ids }));
      const hands_open = hands.last_hand_id === null ? [false] : [false, true];
      return hands_open.map((on_last_hand) => [['bust', { players, on_last_hand }]]);
    }),
  );
}

/** Lists all that can happen next, each as the commands that record it. The rules refuse some of them. */
function movesIn(tournament, has_hitmen) {
  const { field, config, results, hands } = tournament;
  const player_ids = stillIn(field);
  const deal = { kind: 'even', ending: 'tie', players: player_ids.map((player_id) => ({ player_id })) };
  const sales = (kind, command, ids) => (config[kind] ? ids.map((player_id) => [[command, { player_id }]]) : []);
  return [
    ...(results ? [] : [...bustsAmong(player_ids, tournament, has_hitmen), [['deal/propose', deal], ['deal/confirm']]]),
    ...(hands.current ? [[['hand-for-hand/stop']]] : []),
    ...sales('rebuy', 'rebuy', [...field.player_ids]),
    ...sales('add_on', 'add-on', player_ids),
    ...sales('late_registration', 'buy-in', [LATECOMER]),
  ];
}

function keyOf(tournament) {
  const { field, hands, deals } = tournament;
  const hands_out = [...field.out].map(([id, { hand_id }]) => `${id} ${hand_id}`).sort();
  return JSON.stringify([
    resultsOf(tournament).standings,
    hands_out,
    hands.current,
    hands.last_hand_id,
    deals.confirmed.length,
  ]);
}

/**
 * Gives each different position that the driver's tournament can reach, with all the final standings that can follow it.
 * Each sale on offer must have a limit.
 */
export function everyPosition(driver, has_hitmen) {
  const positions = new Map();
  function visit(tournament) {
    const key = keyOf(tournament);
    if (positions.has(key)) return positions.get(key).endings;
    const endings = new Set(tournament.results ? [tournament.results.standings] : []);
    positions.set(key, { tournament, endings });
    for (const commands of movesIn(tournament, has_hitmen)) {
      driver.state = copyOf(tournament);
      if (commands.some(([name, input]) => driver.attempt(name, input) instanceof Refusal)) continue;
      for (const ending of visit(driver.state)) endings.add(ending);
    }
    return endings;
  }
  visit(driver.state);
  return [...positions.values()];
}
