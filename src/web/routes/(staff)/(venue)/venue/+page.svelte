<script lang="ts">
  import { resolve } from '$app/paths';
  import { fetched } from '#lib/fetched.svelte.ts';
  import AccountUseForm from '#lib/payment-requests/AccountUseForm.svelte';
  import KindsCard from '#lib/membership/KindsCard.svelte';
  import { PageForm } from '#lib/stale-writes/page-form.svelte.ts';
  import ReceiptSettings from '#lib/receipts/ReceiptSettings.svelte';
  import ReportsLine from '#lib/reports/ReportsLine.svelte';
  import VenueFields from '#lib/settings/VenueFields.svelte';
  import { guessVenue } from '#lib/settings/locale-options.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import TillNamesCard from '#lib/tills/TillNamesCard.svelte';
  import Form from '#lib/ui/forms/Form.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';

  const session = useSession();
  const toasts = useToasts();

  const account_use = fetched(() => session.watch('GET /venue/account-use'));
  const form = new PageForm(() => session.venue);
  if (!session.venue_is_set_up) form.edited = guessVenue();

  async function save(): Promise<void> {
    const { seen, edited } = form;
    const saved = await session.save('PUT /venue', { seen, edited });
    if (!saved) return;
    form.reset(saved.after);
    await session.refresh();
    toasts.show('success', t('venue_form.saved'));
  }
</script>

<div class="narrow stack">
  <PageTitle title={t('venue_form.title')} back={resolve('/(staff)/(venue)')} />
  <Form action={t('ui.save')} readonly={!session.may('admin')} editors="admin" onsubmit={save}>
    <div class="card stack">
      <VenueFields bind:venue={form.edited} />
      <p class="small muted">{t('venue_form.existing_keep_currency')}</p>
    </div>
  </Form>
  {#if session.may('floor')}<div class="card lines"><ReportsLine /></div>{/if}
  <ReceiptSettings />
  {#if account_use.value}<AccountUseForm stored={account_use.value} />{/if}
  {#if session.may('admin')}<KindsCard /><TillNamesCard />{/if}
</div>
