import { shuffled } from '../../src/rules/random.ts';
import { paying } from '../kit/config.ts';

/** For each command: how often the floor gives it, and an input that is well formed but may well be refused. */
export function ordersFor(night, random) {
  const { players, tables, config } = night.view;
  const oneOf = (choices) => choices[random(choices.length)];
  const anyone = () => `p${1 + random(16)}`;
  const entrant = () => (players.length > 0 ? oneOf(players).player_id : anyone());
  const table = () => oneOf([...tables.map(({ id }) => id), ...night.tournament.seating.tables.keys()]);
  const seat = () => ({ table_id: table(), seat: 1 + random(5) });
  const none = () => ({});
  const casualty = ({ player_id }) => ({
    player_id,
    hitman_ids: random(3) === 0 ? [entrant()] : [],
    stack: oneOf([undefined, 100, 200, 300]),
  });
  const hand = () => {
    const seated = players.filter(({ status }) => status === 'active');
    const out = shuffled(seated, random).slice(0, oneOf([1, 1, 2, 3]));
    return { players: (out.length > 0 ? out : [{ player_id: anyone() }]).map(casualty) };
  };
  const settings = () => [
    { name: `Night ${random(3)}` },
    { min_players: 2 + random(3) },
    { after_last_level: oneOf(['repeat', 'stop']) },
    { buy_in: { price: 7 + random(500), chips: 1 + random(1000), rake: [{ category: 'house', amount: random(8) }] } },
    { late_registration: oneOf([null, {}, {}, { through_round: 2 }]) },
    { payouts: paying(oneOf([[10_000], [5000, 3000, 2000], [3334, 3333, 3333]]), oneOf([1, 5, 100])) },
  ];
  // A cancelled tournament refuses all else, so the walk looks for the way back among the latest actions.
  const earlier = () => oneOf(night.tournament.cancelled || random(2) ? night.journal.slice(-3) : night.journal);

  return {
    'buy-in': [14, () => ({ player_id: anyone(), ...oneOf([{}, {}, { table_id: table() }, seat()]) })],
    bust: [10, hand],
    undo: [22, () => ({ action_id: earlier().action_id })],
    move: [5, () => ({ player_id: entrant(), ...seat() })],
    'add-table': [1, () => ({ seats: 2 + random(3) })],
    'break-table': [3, () => ({ table_id: table() })],
    configure: [3, () => oneOf(settings())],
    cancel: [1, none],
    'clock/start': [2, none],
    'clock/pause': [1, none],
    'clock/resume': [2, none],
    'clock/catch-up': [2, none],
    'clock/advance': [1, none],
    'clock/rewind': [1, none],
    'clock/end-break': [1, none],
    'clock/jump': [1, () => ({ level: random(config.levels.length + 1) })],
    'clock/adjust': [1, () => ({ seconds: random(241) - 120 })],
    'clock/set-time': [1, () => ({ seconds: 1 + random(120) })],
    'clock/warnings': [1, () => ({ warnings: [{ seconds: 1 + random(60), type: 'both' }] })],
  };
}
