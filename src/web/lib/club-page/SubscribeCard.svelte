<script lang="ts">
  import CalendarSync from '@lucide/svelte/icons/calendar-sync';
  import { API_ROOT } from '#lib/api/send.ts';
  import { homeAddress } from '#lib/box-address.ts';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import CopyableLine from '#lib/ui/CopyableLine.svelte';

  let { key }: { key: string } = $props();

  const address = homeAddress();
</script>

{#await address then origin}
  {const feed = $derived(`${origin}${API_ROOT}/club/${encodeURIComponent(key)}/calendar.ics`)}
  <section class="stack" aria-label={t('club.calendar')}>
    <h2 class="eyebrow">{t('club.calendar')}</h2>
    <div class="card stack">
      <p>{t('club.calendar_detail')}</p>
      <Button kind="soft" icon={CalendarSync} href={feed.replace(/^https?/, 'webcal')}>{t('club.subscribe')}</Button>
      <details class="small">
        <summary class="muted">{t('club.other_calendars')}</summary>
        <div class="stack">
          <p class="muted">{t('club.other_calendars_detail')}</p>
          <CopyableLine text={feed} action={t('club.copy_address')} />
        </div>
      </details>
    </div>
  </section>
{/await}

<style>
  details:not([open]) {
    margin-block: calc(-1 * var(--space-3));
  }
  summary {
    padding-block: var(--space-4);
    line-height: 1rem;
  }
</style>
