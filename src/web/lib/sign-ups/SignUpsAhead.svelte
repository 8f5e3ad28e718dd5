<!-- Before a game's day, the TD's job is to gather its sign-ups. -->
<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import ClipboardPaste from '@lucide/svelte/icons/clipboard-paste';
  import Link from '@lucide/svelte/icons/link';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import PasteListSheet from './paste/PasteListSheet.svelte';
  import PlacesSheet from './PlacesSheet.svelte';
  import { describeCount, describeProspects } from './sign-up-text.ts';
  import SignUpLinkSheet from './SignUpLinkSheet.svelte';

  const tournament = useTournament();
  const sheets = useSheets();
  const { view } = $derived(tournament);
</script>

{#if view.sign_ups}
  <section class="card stack" aria-label={t('sign_ups.title')}>
    <a class="row" href={pageOf(view, '/players/sign-ups')}>
      <div class="grow">
        <h2 class="eyebrow">{t('sign_ups.title')}</h2>
        <p class="count figures">{describeCount(view.sign_ups)}</p>
        <p class="small muted">{describeProspects(view.sign_ups, false)}</p>
      </div>
      <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
    </a>
    {#if tournament.may_sell}
      <div class="columns" style:--column="7rem">
        {#if tournament.may_act}
          <Button kind="solid" icon={ClipboardPaste} onclick={() => sheets.open(PasteListSheet, {})}>
            {t('sign_ups.paste.open')}
          </Button>
        {/if}
        {#if view.sign_ups.is_open}
          <Button kind="soft" icon={Link} onclick={() => sheets.open(SignUpLinkSheet, {})}>
            {t('sign_ups.link_short')}
          </Button>
        {/if}
      </div>
    {/if}
  </section>
{:else if tournament.may_run && !view.final && view.event_part !== 'final'}
  <section class="card stack" aria-label={t('sign_ups.title')}>
    <div>
      <h2 class="eyebrow">{t('sign_ups.title')}</h2>
      <p class="muted">{t('calendar.why_sign_ups')}</p>
    </div>
    <Button kind="solid" onclick={() => sheets.open(PlacesSheet, { turns_on: true })}>{t('sign_ups.take')}</Button>
  </section>
{/if}

<style>
  .count {
    font-size: 1.375rem;
    font-weight: 700;
    letter-spacing: -0.02em;
  }
</style>
