<script lang="ts">
  import History from '@lucide/svelte/icons/history';
  import { fetched } from '#lib/fetched.svelte.ts';
  import OfflineNotice from '#lib/offline/OfflineNotice.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import FigureList from '#lib/ui/FigureList.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import TextField from '#lib/ui/forms/TextField.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { addDays } from '#rules/calendar/days.ts';
  import { moneyFormatter } from '#rules/money/currency.ts';

  /** A debt of the last few months is likely still to be collected, so it is settled only if the admin picks a later day. */
  const SUGGESTED_AGE_DAYS = 90;

  const session = useSession();
  const sheets = useSheets();

  const day = fetched(() => session.watch('GET /venue/business-day'));
  const today = $derived(day.value?.today ?? '');
  let before = $derived(today && addDays(today, -SUGGESTED_AGE_DAYS));
  const found = fetched(async () => {
    const asked = before;
    if (asked === '' || asked > today) return null;
    const reply = await session.watch('POST /accounts/settle-old/preview', { body: { before: asked } });
    return reply && { ...reply, asked };
  });
  const preview = $derived(found.value?.asked === before ? found.value : undefined);
  const latest = $derived(found.value?.latest);

  function settle(): Promise<void> {
    const label = { title: t('accounts.settle_old.title'), detail: '' };
    return sheets.closeAfter(session.venue_actions.send('POST /accounts/settle-old', { body: { before } }, label));
  }
</script>

<Sheet title={t('accounts.settle_old.title')}>
  <OfflineNotice />
  <p class="muted">{t('accounts.settle_old.explained')}</p>
  {#if latest}
    <Notice
      tone="quiet"
      icon={History}
      title={t('accounts.settle_old.last_done', { date: session.format.date(latest.at_ms) })}
      detail={latest.text}
    >
      <Button onclick={() => sheets.closeAfter(session.venue_actions.undo(latest.action_id, latest.text))}>
        {t('ui.undo')}
      </Button>
    </Notice>
  {/if}
  <Form
    action={preview ? t('accounts.settle_old.settle', { count: preview.count }) : t('accounts.settle_old.title')}
    disabled={!preview?.count}
    onsubmit={settle}
  >
    <TextField label={t('accounts.settle_old.older_than')} type="date" max={today} bind:value={before} />
    {#each preview?.totals ?? [] as { currency, debts, winnings } (currency)}
      {const money = $derived(moneyFormatter(currency, session.venue.locale))}
      <FigureList
        lines={[
          debts > 0 && [t('accounts.debts'), money(debts)],
          winnings > 0 && [t('accounts.unpaid_winnings'), money(winnings)],
        ]}
      />
    {/each}
    {#if preview && preview.debtor_count > 0}
      {const unlisted = $derived(preview.debtor_count - preview.debtors.length)}
      <section aria-label={t('accounts.settle_old.debtors')}>
        <h3 class="eyebrow toned" data-tone="warning">{t('accounts.settle_old.debtors')}</h3>
        <FigureList
          lines={[
            ...preview.debtors.map(({ name, amount, currency }): [string, string] => [
              name,
              moneyFormatter(currency, session.venue.locale)(amount),
            ]),
            unlisted > 0 && [t('tournament.preview.and_more', { count: unlisted }), ''],
          ]}
        />
      </section>
    {/if}
  </Form>
</Sheet>
