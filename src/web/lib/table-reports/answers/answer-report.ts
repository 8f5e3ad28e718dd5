import type { InputOf } from '#lib/api/send.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import type { ReportCard } from '#rules/views/table-reports/card-views.ts';

type Changes = Omit<InputOf<'report/accept'>, 'report_id'>;

/** Gives all that accepting the card takes for its rebuys. */
export function priceOf({ view }: TournamentClient, { players }: ReportCard): number {
  return (view.config.rebuy?.price ?? 0) * players.filter(({ rebuy }) => rebuy).length;
}

/** The request names the players even if nothing is changed, since the outbox and the till prompt look there for a sale. */
export function acceptReport(
  tournament: TournamentClient,
  report: ReportCard,
  changes: Changes = {},
): Promise<unknown> {
  const { report_id, kind, text } = report;
  const players = report.players.map(({ player_id, rebuy }) => ({ player_id, rebuy }));
  const about = kind === 'bust' ? { players } : { player_id: players[0]?.player_id };
  return tournament.sendWithUndo('report/accept', { report_id, ...about, ...changes }, { detail: text });
}

/** Accepts the card as the TD has left it in the ordinary bust sheet. It keeps the report's place and hand. */
export function acceptAsBust(
  tournament: TournamentClient,
  report: ReportCard,
  bust: InputOf<'bust'>,
): Promise<unknown> {
  const { players, earlier_stacks, method, with_bounty } = bust;
  return acceptReport(tournament, report, {
    // A stack that the TD has cleared must not fall back to the one that was reported.
    players: players.map((player) => ({ ...player, stack: player.stack ?? null })),
    earlier_stacks: earlier_stacks?.length ? earlier_stacks : undefined,
    method,
    with_bounty,
  });
}

export function dismissReport(tournament: TournamentClient, { report_id, text }: ReportCard): Promise<unknown> {
  return tournament.sendWithUndo('report/dismiss', { report_id }, { detail: text });
}
