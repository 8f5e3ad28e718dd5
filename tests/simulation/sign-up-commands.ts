const TYPED_NAMES = ['Player', 'Player 3', 'player 5', 'Zed', 'Yan'];

/**
 * Gives the weights and inputs of the commands on sign-ups. Those that players send have no staff route, so they are
 * left out unless the tournament `has_phones`.
 */
export function signUpCommands({ random, oneOf, anyone }, view, { state, has_phones }, weight) {
  const row = () => ({ sign_up_id: oneOf([...state.sign_ups.all.keys()].slice(-6)) ?? 'none' });
  const answer = () => oneOf(['yes', 'yes', 'maybe', 'no']);
  const pasted = (name) => ({
    name,
    player_id: oneOf([undefined, anyone()]),
    answer: answer(),
    guests: oneOf([0, 0, 1]),
    is_reserve: random(4) === 0,
  });
  const often = (view.sign_ups ? 2 : 0.05) * weight;
  return {
    'sign-up/add': [often, () => oneOf([{ player_id: anyone() }, { name: oneOf(TYPED_NAMES) }])],
    'sign-up/answer': [often, () => ({ ...row(), answer: answer() })],
    'sign-up/let-in': [view.sign_ups?.waiting_count > 0 ? 5 * often : often, row],
    'sign-up/match': [often, () => ({ ...row(), player_id: oneOf([null, anyone(), anyone()]) })],
    'sign-up/remove': [often / 2, row],
    'sign-up/paste': [
      often,
      () => ({
        people: TYPED_NAMES.filter((_name, at) => at === 0 || random(2)).map(pasted),
        drops_missing: random(2) === 0,
      }),
    ],
    'sign-up/clear': [often / 2, () => ({})],
    'sign-up/close': [often / 4, () => ({ is_closed: !view.sign_ups?.is_closed })],
    ...(has_phones && {
      'sign-up/by-name': [2 * often, () => ({ name: oneOf(TYPED_NAMES) })],
      'sign-up/by-link': [often, () => ({ player_id: anyone() })],
      'sign-up/withdraw-own': [often, () => ({ sign_up_ids: [row().sign_up_id] })],
    }),
  };
}

/** Gives what must be done before a command on sign-ups can be accepted, or null if nothing must. */
export function beforeSignUpCommand(name, { view: { sign_ups }, state }) {
  if (!name.startsWith('sign-up/')) return null;
  if (sign_ups?.cap !== 1) return ['configure', { sign_up: { cap: 1 } }];
  const has_typed = [...state.sign_ups.states].some(
    ([id, { player_id, is_let_in, pasted_answer }]) =>
      state.sign_ups.all.get(id).source === 'typed' && !player_id && !is_let_in && !pasted_answer,
  );
  if (name === 'sign-up/clear' && !has_typed) return ['sign-up/by-name', { name: `Zed ${state.sign_ups.all.size}` }];
  return name === 'sign-up/let-in' && sign_ups.waiting_count === 0 ? ['sign-up/add', { name: 'Yan' }] : null;
}

/** Checks that the places go in order, and that nobody waits while one is free. */
export function checkLine(line, rules) {
  const coming = line.filter(({ status }) => status === 'in' || status === 'waiting');
  const cap = rules?.cap ?? Infinity;
  const misplaced = coming.filter(
    ({ status, state, is_checked_in }, index) =>
      (status === 'in') !== (index < cap || state.is_let_in || is_checked_in),
  );
  const player_ids = line.flatMap(({ player_id }) => player_id ?? []);
  if (misplaced.length > 0 || new Set(player_ids).size < player_ids.length)
    throw new Error(`The line of sign-ups is wrong: ${JSON.stringify(line)}`);
}
