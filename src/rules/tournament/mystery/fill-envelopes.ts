import { isSame } from '../../core/equality.ts';
import type { Money } from '../../core/units.ts';
import { totalOpened } from '../../mystery/envelopes.ts';
import { sealedCountFor } from '../../mystery/owners.ts';
import { proposeEnvelopes } from '../../mystery/proposal.ts';
import { refitEnvelopes } from '../../mystery/refit.ts';
import type { Event } from '../events.ts';
import { poolUnder } from '../results/pool-so-far.ts';
import type { Tournament } from '../tournament.ts';
import { playersAtStart, startInForce } from './start.ts';

function sealedAmountsFor(tournament: Tournament, count: number): Money[] {
  const { mystery, config } = tournament;
  const total = poolUnder(tournament, config).bounty_pool - totalOpened(mystery);
  const unit = config.bounty?.rounding_unit ?? 1;
  return mystery.agreed ? refitEnvelopes(mystery.agreed, total, count, unit) : proposeEnvelopes(total, count, unit);
}

/** Once the room has seen an envelope opened, the rest stay on show, as they will be when the bounties begin again. */
function keepOnShow(tournament: Tournament): Event[] {
  const { mystery } = tournament;
  if (mystery.opened.size === 0) return [];
  const amounts = sealedAmountsFor(tournament, Math.max(0, playersAtStart(tournament) - mystery.opened.size));
  return isSame(amounts, mystery.sealed) ? [] : [{ type: 'mystery.filled', amounts }];
}

/** Begins the bounties, or puts them off again, and keeps the sealed envelopes in step with the field and the pool. */
export function fillEnvelopes(tournament: Tournament): Event[] {
  const { mystery, field, cancelled } = tournament;
  if (cancelled) return [];
  const [was, start] = [mystery.from_players_left, startInForce(tournament)];
  if (start === null)
    return [...(was === null ? [] : [{ type: 'mystery.postponed' } as const]), ...keepOnShow(tournament)];
  const filled = {
    type: 'mystery.filled',
    amounts: sealedAmountsFor(tournament, sealedCountFor(field, mystery, start)),
  } as const;
  if (start !== was) return [{ type: 'mystery.begun', from_players_left: start }, filled];
  return isSame(filled.amounts, mystery.sealed) ? [] : [filled];
}
