import ShieldCheck from '@lucide/svelte/icons/shield-check';
import { t, textOf } from '#lib/text/staff.ts';
import { paidAction } from '#lib/tournament/bust-follow-ups.ts';
import type { TournamentClient } from '#lib/tournament/tournament-client.svelte.ts';
import { MINUTE_MS } from '#rules/core/durations.ts';
import { sentences, type Message } from '#rules/core/message.ts';
import type { ActivityLine } from '#rules/views/activity/activity.ts';
import { moneyLine, type Card, type CardScreen } from './card.ts';

/** A bust that leaves nothing to pay needs no answer, so its card goes by itself. The activity feed still has its Undo. */
const SHOWN_MS = MINUTE_MS;

/** A bust's line starts with a sentence for each player who went out. The rest is too long for a card. */
function exitsIn({ code, params, further_sentences }: ActivityLine): string {
  const exits = [{ code, params }, ...further_sentences.filter((sentence) => sentence.code === code)];
  return textOf(sentences(...(exits as Message[])));
}

/** This id is hidden once a card is paid. The card's own is not, so that an undo of the payment brings it back. */
function paidIdOf(action_id: string): string {
  return `paid:${action_id}`;
}

function cardOf(tournament: TournamentClient, action_id: string, hide: CardScreen['hide']): Card {
  const { view, format, feed } = tournament;
  const line = feed.activity.lines.find((one) => one.action_id === action_id);
  const owed = view.table_reports.to_pay.filter((payment) => payment.action_id === action_id);
  const payments = owed.map(({ name, amount }) => t('bounties.payment', { name, amount: format.money(amount) }));
  const paid = paidAction(
    tournament,
    owed.map(({ player_id, amount }) => ({ player_id, amount })),
  );
  const is_owed = owed.length > 0;
  const pay = (): unknown => {
    hide([paidIdOf(action_id)]);
    return paid.run();
  };
  // A card that owes money stays in front of later ones, and its Undo must not be taken for theirs.
  const must_ask = !view.table_reports.trusted_busts.some((bust) => bust.action_id === action_id && bust.is_latest);
  return {
    id: action_id,
    icon: ShieldCheck,
    tone: 'info',
    origin: t('report_cards.trusted.origin'),
    at_ms: line?.at_ms ?? null,
    title: line ? exitsIn(line) : t('report_cards.trusted.earlier'),
    player_ids: line?.player_ids ?? owed.map(({ player_id }) => player_id),
    lines: is_owed ? [moneyLine(t('report_cards.trusted.to_pay', { payments }))] : [],
    dismiss: { label: is_owed ? t('report_cards.not_now') : t('ui.dismiss'), run: () => hide([action_id]) },
    // Without its line, the card can't say what would be undone.
    change: line && { label: t('ui.undo'), run: () => tournament.undo(action_id, {}, { must_ask }) },
    accept: is_owed ? { label: paid.label, run: pay } : undefined,
    priority: 'minor',
  };
}

/** Gives a card for each bust that a trusted table has just recorded by itself, or that has left something to pay. */
export function trustedCards({ tournament, now_ms, hide, isHidden }: CardScreen): Card[] {
  // Once play is over, the cash-up pays everyone.
  if (!tournament.may_run) return [];
  const { trusted_busts, to_pay } = tournament.view.table_reports;
  // A payment that has yet to reach the box must not be made again.
  const is_settling = tournament.unshown_taps.some(({ tap }) => tap?.command === 'settle');
  const recent = trusted_busts.filter(
    ({ action_id, at_ms }) => now_ms - at_ms < SHOWN_MS && !isHidden(paidIdOf(action_id)),
  );
  const busts = is_settling ? [] : [...recent, ...to_pay];
  return [...new Set(busts.map(({ action_id }) => action_id))].reverse().map((id) => cardOf(tournament, id, hide));
}
