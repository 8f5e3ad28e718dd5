import { shuffled } from '../../src/rules/core/random.ts';
import { aBreak, aFee, payoutsOf, rakeOf, round } from '../kit/config.ts';
import { bagCommands } from './chip-commands.ts';
import { finishTimeCommands, someFinishTime } from './finish-time/finish-time-commands.ts';
import { leagueCommands } from './league-commands.ts';
import { mysteryCommands, someMysteryRules, withEnvelopeParts } from './mystery/mystery-commands.ts';
import { satelliteCommands, someTicketTerms } from './satellites/satellite-commands.ts';
import { penaltyCommands } from './penalty-commands.ts';
import { shootoutCommands } from './shootouts/shootout-commands.ts';
import { aStakeCorrection, potsAtTheDoor, sidePotCommands, someSidePots } from './side-pot-commands.ts';
import { signUpCommands } from './sign-up-commands.ts';
import { tableLinkCommands } from './table-link-commands.ts';
import { reportCommands } from './table-reports/report-commands.ts';

/**
 * Returns functions that pick a player, a table and so on at random. Most picks suit the tournament's state, and some
 * don't.
 */
function picksFor(tournament, view, random) {
  const { field, ledger, seating, receipts } = tournament.state;
  const oneOf = (choices) => choices[random(choices.length)];
  const anyone = () => (tournament.roster ? oneOf(tournament.roster) : `p${1 + random(16)}`);
  const idsOf = (status) => view.players.filter((row) => row.status === status).map(({ player_id }) => player_id);
  const entrant = () => oneOf(view.players)?.player_id ?? anyone();
  const mostly = (status) => (random(8) > 0 && oneOf(idsOf(status))) || entrant();
  const some = (ids, most) => (ids.length > 0 ? shuffled(ids, random).slice(0, most) : [anyone()]);
  const table = () => oneOf([...view.tables.map(({ id }) => id), ...seating.tables.keys()]);
  return {
    ...{ random, oneOf, anyone, idsOf, entrant, mostly, some, table },
    seat: () => ({ table_id: table(), seat: 1 + random(5) }),
    bust: () => oneOf(field.busts) ?? { action_id: 'none', players: [{ player_id: anyone() }] },
    payment: () => oneOf([...ledger.keys()]) ?? 'none',
    // In a venue, the numbers run on from one tournament to the next.
    receipt: () => [...receipts.keys()][random(20)] ?? 1_000_000,
    sale: () => ({
      method: oneOf(['cash', 'cash', 'card', 'transfer', 'later']),
      override: random(3) === 0,
      ...(view.config.bounty?.restricted && { with_bounty: random(3) > 0 }),
    }),
  };
}

function hand({ random, oneOf, idsOf, entrant, some, bust, sale }, { config, has_last_hand, hand }, keeps_format) {
  const out = some(idsOf('active'), oneOf([1, 1, 1, 2, 3]));
  const survivors = idsOf('active').filter((id) => !out.includes(id));
  const bustedPlayer = (player_id) => ({
    player_id,
    hitman_ids: random(10) === 0 ? [entrant()] : some(survivors, oneOf([0, 1, 1, 1, 1, 2, 3])),
    stack: oneOf([undefined, 100, 200, 300]),
    rebuy: config.rebuy !== null && random(4) === 0,
  });
  const when =
    random(6) === 0
      ? { [keeps_format || random(3) ? 'before_action_id' : 'same_hand_as']: bust().action_id }
      : { on_last_hand: has_last_hand && random(2) === 0 };
  const earlier = (hand || when.on_last_hand) && random(3) === 0 ? some(idsOf('busted'), 1) : [];
  const earlier_stacks = earlier.map((player_id) => ({ player_id, stack: oneOf([100, 200, 300]) }));
  return { players: out.map(bustedPlayer), ...sale(), ...when, earlier_stacks };
}

function dealProposal({ random, oneOf, idsOf }, { prizes_left }) {
  const ids = idsOf('active').length > 1 ? idsOf('active') : ['p1', 'p2'];
  const kind = oneOf(['icm', 'chip_chop', 'even', 'custom']);
  const ending = oneOf(['play_on', 'play_on', 'rank_by_stack', 'tie']);
  const play_for = ending === 'play_on' ? oneOf([0, 1, 1 + random(100)]) : 0;
  const pot = Math.max(0, prizes_left.reduce((total, prize) => total + prize, 0) - play_for);
  const [key, whole] = oneOf([
    ['amount', pot],
    ['basis_points', 10_000],
  ]);
  const each = random(Math.floor(whole / ids.length) + 1);
  const players = ids.map((player_id, index) => ({
    player_id,
    stack: oneOf([100, 200, 1 + random(9000)]),
    ...(kind === 'custom' && { [key]: index === 0 ? whole - each * (ids.length - 1) : each }),
  }));
  return { kind, ending, play_for, players, rounding_unit: oneOf([undefined, 1, 25]) };
}

function someDeductions({ random, oneOf }) {
  return Array.from({ length: random(4) }, (_, index) => ({
    name: `Deduction ${index + 1}`,
    category: oneOf(['staff', 'staff', 'charity', 'house', 'season_reserve']),
    ...(random(2) ? { basis_points: 1 + random(2000) } : { amount: 1 + random(300) }),
  }));
}

/** Chooses a change of settings that leaves the tournament in the same format. */
function settingsChange({ random, oneOf }, { config }) {
  const kind = oneOf(['buy_in', 'rebuy', 're_entry', 'add_on'].filter((one) => config[one]));
  return oneOf([
    { [kind]: { ...config[kind], price: config[kind].price && config[kind].price + random(50) } },
    { guarantee: random(3000), guarantee_covers: oneOf(['prizes', 'prizes_and_bounties']) },
    { added_money: oneOf([0, random(500)]) },
    { bonuses: { early_players: random(6), early_chips: 50, punctuality_chips: oneOf([0, 25]) } },
    { late_registration: oneOf([null, {}, {}, { through_round: 2 }, { minutes: 5 }]) },
    { payouts: { ...config.payouts, rounding_unit: oneOf([1, 5, 100]), count_re_entries: random(2) === 0 } },
    { name: `Night ${random(3)}` },
    { finish_time: someFinishTime({ random, oneOf }) },
    { counts_double: !config.counts_double },
    { deductions: someDeductions({ random, oneOf }) },
  ]);
}

function newFormat({ random, oneOf }, { config }) {
  const fee = aFee(17 + random(500), {
    chips: 1 + random(1000),
    rake: rakeOf({ house: random(8) }),
    bounty: config.bounty ? random(11) : 0,
  });
  return oneOf([
    { min_players: 2 + random(3) },
    { max_entries: oneOf([null, null, 12]), max_seated: oneOf([null, null, 2 + random(8)]) },
    { balance_threshold: 1 + random(3), hand_for_hand_seconds: oneOf([0, 45, 120]) },
    { after_last_level: oneOf(['repeat', 'stop']), is_private: random(2) === 0, takes_own_reports: random(4) > 0 },
    { buy_in: fee },
    { sign_up: oneOf([null, {}, { cap: 1 + random(4) }]) },
    { side_pots: someSidePots({ oneOf }) },
    { [oneOf(['rebuy', 're_entry', 'add_on'])]: oneOf([null, fee, { ...fee, limit: 1, after_round: 1 }]) },
    { bounty: oneOf([null, { mode: 'fixed', uses_chips: true }, { mode: 'progressive', rounding_unit: 5 }]) },
    { bounty: someMysteryRules({ random, oneOf }) },
    { bounty: config.bounty && { ...config.bounty, restricted: random(3) > 0 }, top_up_limit: oneOf([null, 1, 3]) },
    { payouts: payoutsOf(oneOf([[10_000], [5000, 3000, 2000], [3334, 3333, 3333]]), oneOf([1, 5, 100])) },
    { payouts: someTicketTerms({ random, oneOf }), extra_prizes: oneOf([[], [{ place: 2, name: 'Medal' }]]) },
    { payouts: oneOf([{ amounts: [90_000, 500] }, { amounts: [50_000] }, { field_basis_points: 1 + random(5000) }]) },
  ]);
}

/** Adds or removes a level anywhere, or gives all the levels new lengths. */
function newStructure({ random, oneOf }, { config: { levels }, clock: { current_level } }) {
  const at = random(levels.length);
  const added = oneOf([aBreak(30 + random(60)), round(30 + random(120), 2 * (1 + random(500)))]);
  const without = levels.toSpliced(at, 1);
  return oneOf([
    { levels: levels.toSpliced(at, 0, added), current_level: current_level + (at <= current_level ? 1 : 0) },
    { levels: without.some(({ level_type }) => level_type === 'round') ? without : levels },
    { levels: levels.map((level) => ({ ...level, duration_seconds: 30 + random(120) })), was_level: current_level },
  ]);
}

function paymentCorrection({ random, oneOf }) {
  return oneOf([
    { price: random(400) },
    { rake: rakeOf({ staff: random(9), season_reserve: random(4) }) },
    { bounty: random(60) },
    { chips: 1 + random(2000), bonus_chips: random(100) },
    { method: oneOf(['cash', 'card', 'later']), points: random(3) },
  ]);
}

function undoTarget({ random, oneOf }, { state, journal }) {
  // A cancelled tournament refuses every other command, and a deal refuses many, so the undo often takes those back.
  const blocker = state.cancelled ? 'cancel' : state.deals.confirmed.length > 0 && 'deal/confirm';
  const way_back = journal.findLast(
    ({ command, action_id }) => command === blocker && !state.undone_action_ids.has(action_id),
  );
  if (way_back && (state.cancelled || random(5) === 0)) return { action_id: way_back.action_id };
  const undos = journal.filter(({ undoes }) => undoes).slice(-6);
  // A date that its series dropped was cancelled by neither a command nor an undo.
  if (state.cancelled && !state.is_dropped && random(2)) return { action_id: undos.at(-1).action_id };
  const { action_id, events } = oneOf(
    undos.length > 0 && random(6) === 0 ? undos : random(2) ? journal.slice(-3) : journal,
  );
  const parts = events.flatMap(({ payment, bust, handover }) => [
    ...(payment ? [{ payment_id: payment.payment_id }] : []),
    ...(bust?.players ?? [payment ?? handover ?? []].flat()).map(({ player_id }) => ({ player_id })),
  ]);
  return { action_id, ...(random(3) === 0 && oneOf(parts)) };
}

/**
 * Gives each command a weight, which says how often it is chosen, and a function for an input that is well formed but
 * may be refused.
 */
function weightedCommandsFor(tournament, view, random, keeps_format) {
  const picks = picksFor(tournament, view, random);
  const { oneOf, anyone, idsOf, entrant, mostly, some, table, seat, bust, payment, sale } = picks;
  const { config, players, deals, money, status } = view;
  const none = () => ({});
  const hitmen = () => {
    const { action_id, players } = bust();
    return { action_id, player_id: oneOf(players).player_id, hitman_ids: some([mostly('active')], random(2)) };
  };
  const settlement = () => {
    const owing = players.filter(({ due }) => due !== 0).map(({ player_id }) => player_id);
    return {
      players: some(owing, 1 + random(3)).map((player_id) => ({
        player_id,
        ...(random(5) === 0 && { amount: 3 }),
        ...(random(4) === 0 && { direction: oneOf(['to_player', 'from_player']) }),
      })),
      purpose: oneOf([undefined, undefined, undefined, 'fees', 'prize', 'bounty', 'side_pot']),
      method: oneOf(['cash', 'card']),
    };
  };
  const topUp = (who) => ({ ...sale(), ...(random(6) === 0 ? { player_id: entrant(), missed: true } : who) });
  const rebuy = () => {
    if (keeps_format || random(4) > 0) return topUp({ player_id: mostly(oneOf(['busted', 'active'])) });
    const when = { hitman_ids: some([entrant()], random(2)), before_action_id: oneOf([undefined, bust().action_id]) };
    return { ...sale(), player_id: entrant(), missed: true, ...when };
  };
  const stacks = () => {
    const { action_id, players } = bust();
    return { action_id, stacks: players.map(({ player_id }) => ({ player_id, stack: oneOf([null, 100, 200, 300]) })) };
  };
  const report = () => ({
    table_id: (random(8) > 0 && oneOf(view.hand?.tables ?? [])?.table_id) || table(),
    finished: random(6) > 0,
    hand_number: oneOf([undefined, view.hand?.number, view.hand?.number, 1]),
  });
  const blocking = () => {
    const blocked = view.tables.flatMap(({ id, blocked_seats }) =>
      blocked_seats.map((seat) => ({ table_id: id, seat })),
    );
    return blocked.length > 0 && random(2) ? { ...oneOf(blocked), blocked: false } : seat();
  };
  const is_proposed = deals.at(-1)?.state === 'proposed';
  const [in_play, unless_kept] = [status === 'registering' ? 0.2 : 1, keeps_format ? 0 : 1];

  return {
    'buy-in': [
      14,
      () => ({
        player_id: anyone(),
        ...(view.sign_ups && { sign_up_id: oneOf([undefined, oneOf([...tournament.state.sign_ups.all.keys()])]) }),
        ...sale(),
        ...potsAtTheDoor(picks, view),
        ...oneOf([{}, {}, {}, { table_id: table() }, seat()]),
      }),
    ],
    'buy-in-many': [2, () => ({ player_ids: [...new Set([anyone(), anyone()])], ...sale() })],
    're-entry': [
      config.re_entry ? 4 : 0.2,
      () => ({ player_id: mostly('busted'), ...sale(), ...potsAtTheDoor(picks, view) }),
    ],
    rebuy: [config.rebuy ? 4 : 0.2, rebuy],
    'add-on': [config.add_on ? 3 : 0.2, () => topUp({ player_ids: some(idsOf('active'), 1 + random(3)) })],
    bust: [14 * in_play, () => hand(picks, view, keeps_format)],
    forfeit: [
      2 * in_play,
      () => ({ player_id: mostly('active'), chips: oneOf([undefined, random(900)]), disqualified: random(3) === 0 }),
    ],
    reorder: [
      3 * in_play,
      () => ({
        action_id: bust().action_id,
        [keeps_format || random(3) ? 'before_action_id' : 'same_hand_as']: oneOf([undefined, bust().action_id]),
      }),
    ],
    hitmen: [3 * in_play, hitmen],
    'hand-stacks': [in_play * unless_kept, stacks],
    'count-chips': [2, () => ({ counts: [{ player_id: mostly('active'), chips: random(400) }] })],
    ...bagCommands(picks, view, unless_kept),
    'correct-chips': [1, () => ({ chips: random(401) - 200 })],
    'edit-payment': [
      4,
      () => aStakeCorrection(picks, tournament) ?? { payment_id: payment(), ...paymentCorrection(picks) },
    ],
    'bubble-prize': [2, () => ({ amount: oneOf([undefined, 1 + random(60)]) })],
    'confirm-overlay': [money.unconfirmed_overlay > 0 ? 15 : 0.2, none],
    'deal/propose': [3 * in_play, () => withEnvelopeParts(dealProposal(picks, view), picks, view)],
    'deal/confirm': [is_proposed ? 15 : 1, none],
    'deal/cancel': [is_proposed ? 8 : 1, none],
    ...mysteryCommands(picks, view),
    ...satelliteCommands(picks, view),
    ...sidePotCommands(picks, view, tournament),
    ...signUpCommands(picks, view, tournament, unless_kept),
    ...reportCommands(picks, view, tournament, in_play * unless_kept),
    settle: [5, settlement],
    'pay-deduction': [
      view.payees.some(({ due }) => due !== 0) ? 3 : 0.2,
      () => ({
        category: oneOf(view.payees)?.category ?? 'staff',
        method: oneOf(['cash', 'transfer']),
        amount: oneOf([undefined, undefined, 1 + random(20)]),
      }),
    ],
    'count-cash': [1, () => ({ counted: random(5000), float: random(100) })],
    'print-receipt': [1, () => ({ number: picks.receipt(), on: oneOf(['browser', 'printer']) })],
    undo: [24, () => undoTarget(picks, tournament)],
    move: [4, () => ({ player_id: entrant(), ...seat(), balancing: random(3) === 0 })],
    swap: [
      1,
      () => ({
        player_ids:
          players.length > 1
            ? some(
                players.map(({ player_id }) => player_id),
                2,
              )
            : ['p1', 'p2'],
      }),
    ],
    'take-seat': [
      view.queue.length > 0 ? 6 : 0.2,
      () => ({ player_id: picks.mostly('waiting'), from_player_id: picks.mostly('active') }),
    ],
    'set-button': [1, seat],
    'lock-player': [1, () => ({ player_id: entrant(), locked: random(3) > 0 })],
    'block-seat': [3 * unless_kept, blocking],
    redraw: [2 * unless_kept, () => ({ fewest_tables: random(2) === 0 })],
    'even-tables': [(status === 'registering' && view.balance?.kind === 'move' ? 20 : 0.2) * unless_kept, none],
    'open-table': [2 * unless_kept, () => ({ table_id: oneOf([undefined, table()]) })],
    'hand-for-hand/start': [2 * unless_kept, none],
    'hand-for-hand/table': [(view.hand ? 20 : 0.2) * unless_kept, report],
    'hand-for-hand/stop': [(view.hand ? 4 : 0.2) * unless_kept, none],
    'add-table': [unless_kept, () => ({ seats: 2 + random(3) })],
    'break-table': [3 * unless_kept, () => ({ table_id: table() })],
    configure: [keeps_format ? 3 : 6, () => (keeps_format || random(2) ? settingsChange : newFormat)(picks, view)],
    rework: [2 * unless_kept, () => (random(2) ? settingsChange : newFormat)(picks, view)],
    structure: [2 * unless_kept, () => newStructure(picks, view)],
    announce: [unless_kept, () => ({ text: oneOf(['Pizza is here', 'Last orders', '']), minutes: oneOf([1, null]) })],
    'call-clock': [0.5 * unless_kept, () => ({ table_id: table(), stop: random(3) === 0 })],
    'plan-start': [
      (status === 'registering' ? 3 : 0.2) * unless_kept,
      () => ({ at_ms: oneOf([null, tournament.state.created_at_ms + random(1e9) - 3e8]) }),
    ],
    'adjust-points': [
      unless_kept,
      () => ({ player_id: entrant(), points: oneOf([-5, 2.5]), reason: 'Dealt all night' }),
    ],
    ...penaltyCommands(picks, view, unless_kept),
    ...tableLinkCommands(picks, view, unless_kept),
    ...shootoutCommands(picks, view, tournament),
    ...finishTimeCommands(picks, view, unless_kept),
    ...leagueCommands(picks, view, unless_kept),
    'pay-reserve': [unless_kept, () => ({ amount: 1 + random(300) })],
    'replace-link': [0.2 * unless_kept, none],
    cancel: [0.5, none],
    'clock/start': [status === 'registering' ? 5 : 0.2, none],
    'clock/pause': [1, none],
    'clock/resume': [2, none],
    'clock/catch-up': [2 * unless_kept, none],
    'clock/advance': [1, none],
    'clock/rewind': [1, none],
    'clock/end-break': [unless_kept, none],
    'clock/jump': [unless_kept, () => ({ level: random(config.levels.length + 1) })],
    'clock/adjust': [unless_kept, () => ({ seconds: random(241) - 120 })],
    'clock/set-time': [unless_kept, () => ({ seconds: 1 + random(120) })],
    'clock/warnings': [unless_kept, () => ({ warnings: [{ seconds: 1 + random(60), type: 'both' }] })],
  };
}

/**
 * Returns a random command's name and its input. `keeps_format` leaves the format, the tables and most of the clock
 * alone. It reads the tournament's `state`, its `journal`, and any `roster` of ids to use in place of p1 to p16.
 */
export function randomCommand(tournament, view, random, { keeps_format = false } = {}) {
  const commands = Object.entries(weightedCommandsFor(tournament, view, random, keeps_format));
  let ticket = (random(1e6) / 1e6) * commands.reduce((total, [, [weight]]) => total + weight, 0);
  const [name, [, input]] = commands.find(([, [weight]]) => (ticket -= weight) < 0);
  // The input goes through JSON, like a request, so a key with no value is left out.
  return [name, JSON.parse(JSON.stringify(input()))];
}

/** Returns a random input for the named command. */
export function randomInputFor(name, tournament, view, random) {
  return JSON.parse(JSON.stringify(weightedCommandsFor(tournament, view, random, false)[name][1]()));
}
