import { z } from 'zod';
import { netOf } from '../../money/cash-book.ts';
import type { Names } from '../../tournament/lookups.ts';
import { amountsDueByPlayer } from '../../tournament/money/amounts-due.ts';
import { resultsOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

const MAX_BUSTS_SHOWN = 5;
const MAX_PAYEES_SHOWN = 30;

export const Named = z.object({ player_id: z.string(), name: z.string() });

/** No member of staff was shown what these busts had won, so the view goes on saying so until it is paid. */
export const TrustedBusts = z.object({
  trusted_busts: z
    .array(
      z.object({
        action_id: z.string(),
        at_ms: z.int(),
        players: z.array(Named),
        is_latest: z.boolean().describe('Nobody has gone out since'),
      }),
    )
    .describe('The latest that counted at once and still stand, newest first'),
  to_pay: z
    .array(Named.extend({ amount: z.int(), action_id: z.string() }))
    .describe('What the players and hitmen of all such busts are still owed, with the latest bust that names each'),
});
type TrustedBusts = z.infer<typeof TrustedBusts>;

export function trustedBusts(tournament: Tournament, names: Names): TrustedBusts {
  const { trusted_action_ids } = tournament.table_reports;
  if (trusted_action_ids.size === 0 || tournament.cancelled) return { trusted_busts: [], to_pay: [] };
  const busts = tournament.field.busts.filter(({ action_id }) => trusted_action_ids.has(action_id)).reverse();
  const named = (player_id: string): z.infer<typeof Named> => ({ player_id, name: names.player(player_id) });
  const amounts_due = amountsDueByPlayer(tournament, resultsOf(tournament));
  const to_pay = new Map<string, TrustedBusts['to_pay'][number]>();
  for (const { action_id, players } of busts) {
    if (to_pay.size >= MAX_PAYEES_SHOWN) break;
    for (const id of players.flatMap(({ player_id, hitman_ids }) => [player_id, ...hitman_ids])) {
      const due = amounts_due.get(id);
      const amount = due ? netOf(due) : 0;
      if (amount > 0 && !to_pay.has(id)) to_pay.set(id, { ...named(id), amount, action_id });
    }
  }
  return {
    trusted_busts: busts.slice(0, MAX_BUSTS_SHOWN).map(({ action_id, players }) => {
      // A report that waited on its device is news when it arrives, however old it is.
      const at_ms = names.findAction(action_id)?.at_ms ?? 0;
      const is_latest = tournament.field.busts.at(-1)?.action_id === action_id;
      return { action_id, at_ms, is_latest, players: players.map(({ player_id }) => named(player_id)) };
    }),
    to_pay: [...to_pay.values()],
  };
}
