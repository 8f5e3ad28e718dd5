import { FLOOR_REASONS } from '../../../src/rules/table-reports/floor-reasons.ts';
import { asLinked, linkOf } from '../../kit/table-reports.ts';

function aReport({ random, oneOf, mostly, some, table }, { players, hand, config }, state) {
  const player_id = mostly('active');
  const table_id = players.find((row) => row.player_id === player_id)?.table_id ?? table() ?? 'none';
  const others = players.flatMap((row) =>
    row.table_id === table_id && row.player_id !== player_id ? row.player_id : [],
  );
  const hitman_ids = others.length > 0 ? some(others, oneOf([0, 1, 1, 1, 2])) : [];
  const exit = (id) => ({
    player_id: id,
    hitman_ids,
    stack: oneOf([undefined, 100, 200]),
    rebuy: !!config.rebuy && random(4) === 0,
  });
  const second_id = others.find((id) => !hitman_ids.includes(id));
  if (random(6) === 0)
    return {
      source: { kind: oneOf(['phone', 'personal_link']), player_id },
      report: { kind: 'bust', players: [exit(player_id)] },
    };
  const bust = {
    kind: 'bust',
    players: [player_id, ...(second_id && random(5) === 0 ? [second_id] : [])].map(exit),
    hand_number: hand ? Math.max(1, hand.number - random(2)) : undefined,
  };
  const report = oneOf([
    ...[bust, bust, bust, ...(hand ? [{ kind: 'hand' }, { kind: 'hand' }] : [])],
    { kind: 'rebuy', player_id: oneOf([player_id, mostly('busted')]) },
    { kind: 'button', seat: 1 + random(4) },
    {
      kind: 'counts',
      counts: [player_id, ...others.slice(random(3))].map((id) => ({ player_id: id, chips: random(400) })),
    },
    { kind: 'floor', reason: oneOf([undefined, ...FLOOR_REASONS]) },
  ]);
  return { source: asLinked(state, linkOf(table_id)), report, waited_ms: oneOf([0, 0, 0, 5, 90_000]) };
}

/**
 * Gives the weights and inputs of the commands on reports. Those that tables and players send have no staff route, so they
 * are left out unless the tournament `has_phones`.
 */
export function reportCommands(picks, view, { state, has_phones }, weight) {
  const { table_reports } = state;
  const { random, oneOf, mostly, sale } = picks;
  const waiting = [...table_reports.waiting.values()];
  const answered = () => oneOf([...table_reports.answered.keys()]);
  const id = () => ({ report_id: (random(10) > 0 && oneOf(waiting)?.id) || (answered() ?? 'none') });
  const change = () => ({ players: [{ player_id: mostly('active'), hitman_ids: [mostly('active')] }] });
  const often = (waiting.length > 0 ? 2 : 0.02) * weight;
  return {
    'report/accept': [4 * often, () => ({ ...id(), ...sale(), ...(random(8) === 0 && change()) })],
    'report/dismiss': [often, id],
    ...(has_phones && {
      'report/make': [8 * weight, () => aReport(picks, view, state)],
      'report/trusted': [often, id],
      'report/withdraw': [
        often / 2,
        () => {
          const { id: report_id = 'none', source = linkOf('none') } = oneOf(waiting) ?? {};
          return { source, report_id };
        },
      ],
    }),
  };
}
