const HOUR_MS = 3_600_000;

/** Gives the weights and inputs of the commands on bags. */
export function bagCommands({ random, oneOf }, { status, players, clock }, weight) {
  const is_bagged = status === 'bagged';
  const later = () => clock.server_time_ms + (random(20) - 1) * HOUR_MS;
  // A few players are left out, who then need a count that was taken since play last moved.
  const counts = () =>
    players
      .filter((row) => row.status === 'active' && random(30) > 0)
      .map(({ player_id }) => ({ player_id, chips: random(2000) - 5 }));
  return {
    bag: [
      (status === 'running' ? 2 : 0.2) * weight,
      () => {
        const given = counts();
        return { counts: given.length > 0 ? given : undefined, resumes_at_ms: oneOf([undefined, later()]) };
      },
    ],
    'bag/open': [(is_bagged ? 20 : 0.2) * weight, () => ({})],
    'bag/resume-time': [(is_bagged ? 10 : 0.2) * weight, () => ({ at_ms: oneOf([null, later(), later()]) })],
  };
}
