import type { z } from 'zod';
import type { CommandName, Commands } from '../../commands/commands.ts';
import { message } from '../../core/message.ts';
import { notFound, type Refusal } from '../../core/refusal.ts';
import { recordBasis, type Basis } from '../../core/stale-writes.ts';
import { findStakeById } from '../../side-pots/side-pots.ts';
import { bountyStateOf } from '../../tournament/results/results.ts';
import type { Tournament } from '../../tournament/tournament.ts';

type BasisOf<Input> = (tournament: Tournament, input: Input) => Basis | Refusal;

function settings({ name, config }: Tournament): Basis {
  return recordBasis(name, { name, ...config });
}

const EDITS: { [Name in CommandName]?: BasisOf<z.output<Commands[Name]['input']>> } = {
  configure: settings,
  rework: settings,
  'clock/warnings': ({ config: { warnings } }) => recordBasis(message('stale_write.name.warnings'), { warnings }),
  structure: ({ config: { levels } }) => recordBasis(message('stale_write.name.structure'), { levels }),
  'plan-start': ({ notices }) => recordBasis(message('stale_write.name.start'), { at_ms: notices.planned_start_ms }),
  'edit-payment'({ ledger, side_pots }, { payment_id }) {
    const payment = ledger.get(payment_id) ?? findStakeById(side_pots, payment_id);
    if (!payment) return notFound('payment');
    return recordBasis(message('stale_write.name.payment'), { ...payment, top_up: payment.ticket?.top_up });
  },
  hitmen(tournament, { action_id, player_id }) {
    const knockout = bountyStateOf(tournament).knockouts.find(
      (one) => one.bust.action_id === action_id && one.player_id === player_id,
    );
    if (!knockout) return notFound('bust');
    return recordBasis(message('stale_write.name.knockout'), {
      hitman_ids: knockout.awards.map((award) => award.player_id),
    });
  },
  'edit-envelopes': ({ mystery }) => recordBasis(message('stale_write.name.envelopes'), { amounts: mystery.sealed }),
  'count-cash': ({ cash: { count } }) =>
    recordBasis(message('stale_write.name.cash_count'), { counted: count?.counted ?? null, float: count?.float ?? 0 }),
};

/** Gives the values that a command replaces, if the command saves something that was edited in a form. */
export function editBasisOf(name: string): BasisOf<unknown> | undefined {
  return EDITS[name as CommandName] as BasisOf<unknown> | undefined;
}
