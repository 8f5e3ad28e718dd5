import { z } from 'zod';
import { rolloverAccount } from '../../rules/accounts/account.ts';
import { withPotIds } from '../../rules/side-pots/side-pot-plans.ts';
import { originOfRollover, rolloverIdOf } from '../../rules/tournament/side-pots/pot-money.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

export const WaitingRollover = z.object({
  rollover_id: z.string(),
  amount: z.int(),
  name: z.string().describe('The high hand that nobody won'),
  tournament_id: z.string(),
  tournament_name: z.string(),
  at_ms: z.int().describe('When that night was played'),
});
export type WaitingRollover = z.infer<typeof WaitingRollover>;

interface RolloversDeps {
  ledger: Pick<VenueLedger, 'balanceOf' | 'balancesOfKind'>;
  tournaments: Pick<Tournaments, 'findAll'>;
}

/** Lists the high hands that have rolled over. The ledger holds no names, so those come from each pot's own night. */
export class Rollovers {
  constructor(private readonly deps: RolloversDeps) {}

  /** Gives this tournament's own pots whose rollovers are still waiting. */
  waitingFrom({ id, currency, side_pots }: Tournament): { pot_id: number; amount: number }[] {
    return [...side_pots.keys()]
      .map((pot_id) => ({
        pot_id,
        amount: this.deps.ledger.balanceOf(rolloverAccount(rolloverIdOf(id, pot_id)), currency),
      }))
      .filter(({ amount }) => amount > 0);
  }

  /** Gives those that this tournament could take in, newest first. */
  waitingFor({ id, currency }: Tournament): WaitingRollover[] {
    const { ledger, tournaments } = this.deps;
    const waiting = ledger.balancesOfKind('rollover', currency).flatMap(({ owner_id: rollover_id, amount }) => {
      const { tournament_id, pot_id } = originOfRollover(rollover_id);
      const [origin] = tournament_id === id ? [] : tournaments.findAll([tournament_id]);
      const pot = withPotIds(origin?.config.side_pots ?? []).find((one) => one.id === pot_id);
      if (!origin || !pot) return [];
      const at_ms = origin.started_at_ms ?? origin.created_at_ms;
      return { rollover_id, amount, name: pot.name, tournament_id, tournament_name: origin.name, at_ms };
    });
    return waiting.sort((a, b) => b.at_ms - a.at_ms);
  }
}
