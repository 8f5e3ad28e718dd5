import { goto } from '$app/navigation';
import { resolve } from '$app/paths';
import type { InputOf, OutcomeOf } from '#lib/api/send.ts';
import type { Format } from '#lib/format.ts';
import { t } from '#lib/text/staff.ts';
import type { ToastAction } from '#lib/ui/toasts/toasts.svelte.ts';
import { addTo } from '#rules/core/sums.ts';
import type { FloorPlan } from './floor-plan.ts';

/** The buttons need these things of the tournament that is on screen. */
interface Screen {
  readonly id: string;
  readonly view: { seq: number };
  readonly floor: FloorPlan;
  readonly format: Format;
  sendWithUndo(name: 'settle', input: InputOf<'settle'>): Promise<unknown>;
}

interface Winnings {
  player_id: string;
  amount: number;
}

function nameOf({ floor }: Screen, { player_id }: Winnings): string {
  return floor.player(player_id)?.name ?? '';
}

/** One bust can decide several pots for the same player. */
function totalsOf(winnings: Winnings[]): Winnings[] {
  const totals = new Map<string, number>();
  for (const { player_id, amount } of winnings) addTo(totals, player_id, amount);
  return Array.from(totals, ([player_id, amount]) => ({ player_id, amount }));
}

/** Makes a Paid button. Winnings count as handed over only when the TD says so. */
export function paidAction(
  tournament: Screen,
  payments: Winnings[],
  purpose: 'bounty' | 'side_pot' = 'bounty',
): ToastAction {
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
export function followUpsOfBust(
  tournament: Screen,
  { bounties, side_pots, ends_tournament, seq }: OutcomeOf<'bust'>,
): ToastAction[] {
  if (ends_tournament)
    return [
      {
        label: t('money.task.cash_up'),
        run: () => goto(resolve('/(staff)/t/[id]/financials/cash-up', { id: tournament.id })),
      },
    ];
  const heads = bounties.flatMap(({ player_id, to_pay }) => (to_pay > 0 ? { player_id, amount: to_pay } : []));
  // A toast has room for one Paid. A last-longer that is won along with a bounty has its own on the Overview.
  const purpose = heads.length > 0 ? 'bounty' : 'side_pot';
  const payments = purpose === 'bounty' ? heads : totalsOf(side_pots);
  if (payments.length === 0) return [];

  function whyStale(): string | undefined {
    // The bust's answer can come before the view that has its bounties.
    if (tournament.view.seq < seq) return undefined;
    const paid = payments.find(
      ({ player_id, amount }) => (tournament.floor.player(player_id)?.[`${purpose}_due`] ?? 0) < amount,
    );
    return (
      paid &&
      t(purpose === 'bounty' ? 'bounties.no_longer_due' : 'side_pots.no_longer_due', { name: nameOf(tournament, paid) })
    );
  }
  return [{ ...paidAction(tournament, payments, purpose), whyStale }];
}
