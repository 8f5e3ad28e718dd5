import { z } from 'zod';
import { rolloverAccount } from '../../rules/accounts/account.ts';
import { withPotIds } from '../../rules/side-pots/side-pot-plans.ts';
import { dateOf } from '../../rules/tournament/plan.ts';
import { originOfRollover, rolloverIdOf } from '../../rules/tournament/side-pots/pot-money.ts';
import type { Tournament } from '../../rules/tournament/tournament.ts';
import type { VenueLedger } from '../../store/projections/venue-ledger.ts';
import type { Calendar } from '../calendar/calendar.ts';
import type { Tournaments } from '../tournaments/tournaments.ts';

export const WaitingRollover = z.object({
  rollover_id: z.string(),
  amount: z.int(),
  name: z.string().describe('The high hand that nobody won'),
  tournament_id: z.string(),
  tournament_name: z.string(),
  at_ms: z.int().describe('When that night was played'),
  meant_for: z
    .object({ tournament_id: z.string(), name: z.string(), date_ms: z.int() })
    .nullable()
    .describe("The next night of that night's series"),
});
export type WaitingRollover = z.infer<typeof WaitingRollover>;

interface RolloversDeps {
  ledger: Pick<VenueLedger, 'balanceOf' | 'balancesOfKind'>;
  calendar: Calendar;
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

  /** Gives those that this tournament could take in: first those that are meant for it, and then the newest. */
  waitingFor({ id, currency }: Tournament): WaitingRollover[] {
    const { ledger, tournaments } = this.deps;
    const waiting = ledger.balancesOfKind('rollover', currency).flatMap(({ owner_id: rollover_id, amount }) => {
      const { tournament_id, pot_id } = originOfRollover(rollover_id);
      const [origin] = tournament_id === id ? [] : tournaments.findAll([tournament_id]);
      const pot = withPotIds(origin?.config.side_pots ?? []).find((one) => one.id === pot_id);
      if (!origin || !pot) return [];
      const night = { tournament_id, tournament_name: origin.name, at_ms: dateOf(origin) };
      return { rollover_id, amount, name: pot.name, ...night, meant_for: this.#nextInSeries(origin) };
    });
    const rankOf = ({ meant_for }: WaitingRollover): number =>
      meant_for ? (meant_for.tournament_id === id ? 0 : 2) : 1;
    return waiting.sort((a, b) => rankOf(a) - rankOf(b) || b.at_ms - a.at_ms);
  }

  #nextInSeries(origin: Tournament): WaitingRollover['meant_for'] {
    const [next] = this.deps.calendar
      .unfinished('now', 'scheduled')
      .filter(({ series_id, date_ms }) => series_id === origin.series?.id && date_ms > dateOf(origin))
      .sort((a, b) => a.date_ms - b.date_ms);
    return next ? { tournament_id: next.id, name: next.name, date_ms: next.date_ms } : null;
  }
}
