import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { InputOf, OutcomeOf } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import { winningsToPay } from '#rules/money/winnings-to-pay.ts';
import type { EarnedDraw } from '#rules/mystery/envelopes.ts';
import type { FloorPlan } from './floor-plan.ts';

/** The buttons need these things of the tournament that is on screen. */
interface Screen {
  readonly id: string;
  readonly view: { seq: number };
  readonly floor: FloorPlan;
  readonly format: Format;
  sendWithUndo(name: 'settle', input: InputOf<'settle'>): Promise<unknown>;
  openEnvelope(draw: EarnedDraw): Promise<void>;
}

interface Winnings {
  player_id: string;
  amount: number;
}

function nameOf({ floor }: Screen, { player_id }: Pick<Winnings, 'player_id'>): string {
  return floor.player(player_id)?.name ?? '';
}

/**
 * Makes a Paid button, since winnings count as handed over only when the TD says so. The payments are all for one
 * `purpose`, or else each has its `parts`.
 */
export function paidAction(tournament: Screen, payments: Winnings[], purpose?: 'bounty' | 'side_pot'): ToastAction {
  const players = payments.map((payment) => ({ ...payment, direction: 'to_player' as const }));
  return {
    label: t('bounties.paid'),
    full_label: t('bounties.paid_in_full', {
      payments: payments.map((one) =>
        t('bounties.payment', { name: nameOf(tournament, one), amount: tournament.format.money(one.amount) }),
      ),
    }),
    run: () => tournament.sendWithUndo('settle', { players, purpose }),
  };
}

/** Gives the buttons for what a bust leaves to be done. After the last one, prizes and bounties are paid together. */
export function followUpsOfBust(tournament: Screen, outcome: OutcomeOf<'bust'>): ToastAction[] {
  const { draws, ends_tournament } = outcome;
  const [draw] = draws;
  if (ends_tournament)
    return [
      {
        label: t('money.task.cash_up'),
        run: () => goto(resolve('/(staff)/t/[id]/financials/cash-up', { id: tournament.id })),
      },
    ];
  if (!draw) return paymentsToOffer(tournament, outcome);
  const names = draw.player_ids.map((player_id) => nameOf(tournament, { player_id }));
  const open = { label: t('mystery.open'), full_label: t('mystery.open_for', { names }) };
  return [{ ...open, run: () => tournament.openEnvelope(draw) }, ...paymentsToOffer(tournament, outcome)];
}

/** Gives the Paid button for what a bust or an envelope has just won, if anything. */
export function paymentsToOffer(
  tournament: Screen,
  { bounties, side_pots = [], seq }: Pick<OutcomeOf<'bust'>, 'bounties' | 'seq'> & { side_pots?: Winnings[] },
): ToastAction[] {
  const payments = winningsToPay({ bounties, side_pots });
  if (payments.length === 0) return [];

  function whyStale(): string | undefined {
    // The bust's answer can come before the view that has its bounties.
    if (tournament.view.seq < seq) return undefined;
    for (const payment of payments) {
      const [row, name] = [tournament.floor.player(payment.player_id), nameOf(tournament, payment)];
      const { bounty, side_pot } = payment.parts;
      if (bounty > Math.max(0, row?.bounty_due ?? 0)) return t('bounties.no_longer_due', { name });
      if (side_pot > Math.max(0, row?.side_pot_due ?? 0)) return t('side_pots.no_longer_due', { name });
    }
    return undefined;
  }
  return [{ ...paidAction(tournament, payments), whyStale }];
}
