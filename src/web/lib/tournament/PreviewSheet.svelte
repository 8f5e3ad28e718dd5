<script lang="ts">
  import { onMount } from 'svelte';
  import type { Format } from '#lib/format.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import FigureList from '#lib/ui/FigureList.svelte';
  import { PAYMENT_METHODS, SETTLEMENT_METHODS, type SettlementMethod } from '#rules/money/purchases.ts';
  import { isSame } from '#rules/core/equality.ts';
  import { sum } from '#rules/core/sums.ts';
  import type { ActionPreview } from '#rules/views/tournament/action-preview.ts';
  import { describeHeld } from './open-envelope.ts';
  import type { PreviewQuestion } from './preview-question.ts';
  import { refundLines } from './refund-lines.ts';

  interface Props extends PreviewQuestion {
    format: Format;
    /** A page that is not the tournament's own must say which one is meant. */
    title?: string;
    /** This is called once, with how any refund is handed back, or with null if the sheet was closed. */
    onanswer: (answer: { method?: SettlementMethod } | null) => void;
  }

  let { kind, preview, status, has_changed, format, title: own_title, onanswer }: Props = $props();

  /** The button opens where the one that was just tapped may have been, so it waits out a double tap. */
  const ARMED_AFTER_MS = 600;
  const MAX_LISTED = 8;

  const session = useSession();
  const sheets = useSheets();
  const { money } = $derived(format);

  let is_armed = $state(false);
  let chosen: SettlementMethod | null = $state(null);
  let answer: { method?: SettlementMethod } | null = null;

  const handed = $derived(preview.refunds.filter(({ method }) => method !== 'later' && method !== 'ticket'));
  const tickets = $derived([...preview.refunds, ...preview.voided_refunds].filter(({ method }) => method === 'ticket'));
  const forgiven = $derived(preview.refunds.filter(({ method }) => method === 'later'));
  const is_all_credit = $derived(handed.every(({ method }) => (chosen ?? method) === 'account'));
  const to_take_back = $derived(
    preview.voided_refunds.filter(({ method }) => method !== 'account' && method !== 'ticket'),
  );
  const off_credit = $derived(preview.voided_refunds.filter(({ method }) => method === 'account'));
  const paid_by = $derived(SETTLEMENT_METHODS.filter((method) => handed.some((refund) => refund.method === method)));
  const as_paid = $derived(paid_by.length === 1 ? (paid_by[0] ?? null) : null);
  const method_options = $derived([
    ...(as_paid ? [] : [[null, t('tournament.preview.as_paid')] as const]),
    ...PAYMENT_METHODS.map((method) => [method, t(`money.method.${method}`)] as const),
    ...(session.uses_accounts || paid_by.includes('account')
      ? [['account', t('money.method.to_account')] as const]
      : []),
  ]);
  const payees = $derived(preview.payees.filter(({ due }) => due !== 0));
  const winnings = $derived(
    [status, preview.status].includes('cancelled') ? [] : preview.winnings.filter(isWorthShowing),
  );

  const sentence = $derived.by(() => {
    if (kind === 'cancel') return null;
    if (kind !== 'rework') return t(`tournament.preview.${kind}.question`, { action: preview.undo_label ?? '' });
    return preview.winnings.length > 0
      ? t('tournament.preview.changes_winnings')
      : t('tournament.preview.keeps_winnings');
  });

  /** Someone who is back in loses their winnings only until they finish. */
  function isWorthShowing({ before, after }: ActionPreview['winnings'][number]): boolean {
    return after.place !== null || before.place === null;
  }

  function describeChange({ name, before, after }: ActionPreview['winnings'][number]): [string, string] {
    const [was, is] = [before, after].map((won) => money(won.prize + won.ticket + won.bounty_won + won.side_pots_won));
    return [
      name,
      was === is
        ? t('tournament.preview.points_change', { before: before.points, after: after.points })
        : `${was} → ${is}`,
    ];
  }

  /** No name leads to its player here, since what could be done there would change what is being asked. */
  function shortened(all: [string, string, string?, string?][]): [string, string, string?][] {
    const lines = all.map(([name, figure, note]): [string, string, string?] => [name, figure, note]);
    const rest = lines.length - MAX_LISTED;
    return rest > 1 ? [...lines.slice(0, MAX_LISTED), [t('tournament.preview.and_more', { count: rest }), '']] : lines;
  }

  function confirm(): void {
    answer = chosen ? { method: chosen } : {};
    sheets.close();
  }

  onMount(() => {
    const timer = setTimeout(() => (is_armed = true), ARMED_AFTER_MS);
    return () => {
      clearTimeout(timer);
      onanswer(answer);
    };
  });
</script>

<Sheet title={own_title ?? t(`tournament.preview.${kind}.title`)}>
  {#if has_changed}
    <p class="toned" data-tone="warning" role="alert">
      <strong>{t('tournament.preview.has_changed')}</strong>
    </p>
  {/if}
  {#if sentence}<p class="wrap">{sentence}</p>{/if}
  {#if preview.undo_label && preview.status !== status}
    <p class="toned" data-tone="warning"><strong>{t(`tournament.preview.becomes.${preview.status}`)}</strong></p>
  {/if}
  {#if handed.length > 0}
    <section aria-label={t('tournament.preview.refunds')}>
      <h3 class="eyebrow">{is_all_credit ? t('tournament.preview.to_accounts') : t('tournament.preview.give_back')}</h3>
      <FigureList lines={shortened(refundLines(handed, format, chosen))} />
    </section>
  {/if}
  {#if tickets.length > 0}
    {const title = $derived(t(preview.refunds.length > 0 ? 'tickets.back' : 'tickets.taken_again'))}
    <section aria-label={title}>
      <h3 class="eyebrow">{title}</h3>
      <FigureList lines={shortened(tickets.map(({ name, amount }) => [name, money(amount)]))} />
    </section>
  {/if}
  {#if forgiven.length > 0}
    <section aria-label={t('tournament.preview.no_longer_owed')}>
      <h3 class="eyebrow">{t('tournament.preview.never_paid')}</h3>
      <FigureList lines={shortened(forgiven.map(({ name, amount }) => [name, money(amount)]))} />
    </section>
  {/if}
  {#if off_credit.length > 0}
    <section aria-label={t('tournament.preview.from_accounts')}>
      <h3 class="eyebrow">{t('tournament.preview.from_accounts')}</h3>
      <FigureList lines={shortened(off_credit.map(({ name, amount }) => [name, money(amount)]))} />
    </section>
  {/if}
  {#if to_take_back.length > 0}
    <section aria-label={t('tournament.preview.void_refunds')}>
      <h3 class="eyebrow toned" data-tone="warning">{t('tournament.preview.take_refunds_back')}</h3>
      <FigureList lines={shortened(refundLines(to_take_back, format))} />
    </section>
  {:else if preview.refunds.length === 0 && preview.players.length > 1}
    {const names = $derived(preview.players.map(({ name }) => name))}
    <p class="muted wrap">
      {names.length > MAX_LISTED
        ? t('tournament.preview.affects_count', { count: names.length })
        : t('tournament.preview.affects_names', { names })}
    </p>
  {/if}
  {#if winnings.length > 0}
    <section aria-label={t('tournament.preview.winnings')}>
      <h3 class="eyebrow">{t('tournament.preview.winnings_change')}</h3>
      <FigureList lines={shortened(winnings.map(describeChange))} />
    </section>
  {/if}
  {#each preview.held_envelopes ?? [] as { name, amount }, index (index)}
    <p class="wrap">{describeHeld(name, money(amount))}</p>
  {/each}
  {#if !preview.undo_label && preview.status === 'running' && !isSame(preview.payouts.before, preview.payouts.after)}
    <section aria-label={t('tournament.preview.payouts')}>
      <h3 class="eyebrow">{t('tournament.preview.new_payouts')}</h3>
      <FigureList
        lines={shortened(
          preview.payouts.after.map((amount, index) => [t('ordinal', { place: index + 1 }), money(amount)]),
        )}
      />
    </section>
  {/if}
  {#if payees.length > 0}
    <section aria-label={t('deductions.title')}>
      <h3 class="eyebrow toned" data-tone="warning">{t('deductions.paid_already')}</h3>
      <FigureList
        lines={payees.map(({ category, due }) => [
          t('deduction_category', { category }),
          t(due > 0 ? 'deductions.pay' : 'deductions.take_back', { amount: money(Math.abs(due)) }),
        ])}
      />
    </section>
  {/if}
  {#if preview.take_back.length > 0}
    <section aria-label={t('tournament.preview.to_take_back')}>
      <h3 class="eyebrow toned" data-tone="warning">{t('tournament.preview.paid_already')}</h3>
      <FigureList lines={shortened(preview.take_back.map(({ name, amount }) => [name, money(amount)]))} />
    </section>
  {/if}
  {#if handed.length > 0}
    <div class="stack" style:--gap="var(--space-1)">
      <p class="small muted" aria-hidden="true">{t('tournament.preview.hand_back_by')}</p>
      <SegmentedControl
        label={t('tournament.preview.hand_back_by')}
        options={method_options}
        bind:value={() => chosen ?? as_paid, (method: SettlementMethod | null) => (chosen = method)}
      />
    </div>
  {/if}
  {#snippet footer()}
    <Button kind="solid" tone="warning" wide disabled={!is_armed} onclick={confirm}>
      {handed.length > 0
        ? t(`tournament.preview.${kind}.confirm_with_refund`, {
            amount: money(sum(handed.map(({ amount }) => amount))),
          })
        : t(`tournament.preview.${kind}.confirm`)}
    </Button>
  {/snippet}
</Sheet>
