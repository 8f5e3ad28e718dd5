/** Gives the commands about penalties, each with its weight and a function that makes its input. */
export function penaltyCommands({ random, oneOf, mostly }, { penalties }, weight) {
  const terms = () => ({ unit: oneOf(['warning', 'hands', 'hands', 'rounds', 'minutes']), length: 1 + random(3) });
  const penalty = () => oneOf(penalties.slice(-2)) ?? { id: 'none', player_id: mostly('active') };
  const once_given = (penalties.length > 0 ? 1.5 : 0.1) * weight;
  return {
    'penalty/give': [weight, () => ({ player_id: mostly('active'), ...terms(), reason: oneOf(['', 'Soft play']) })],
    'penalty/change': [
      once_given,
      () => ({ penalty_id: penalty().id, ...terms(), reason: oneOf([undefined, 'Abuse']) }),
    ],
    'penalty/count-hand': [once_given, () => ({ player_id: penalty().player_id })],
    'penalty/end': [once_given, () => ({ penalty_id: penalty().id })],
  };
}
