<script lang="ts">
  import { resolve } from '$app/paths';
  import { mainBoxAddress } from '#lib/box-address.ts';
  import Logo from '#lib/public/Logo.svelte';
  import { t } from '#lib/text/tv.ts';
  import QrCode from '#lib/ui/QrCode.svelte';
  import type { TvNotice } from '#lib/tv/room-notices.ts';
  import TvFooter from './TvFooter.svelte';
  import TvFrame from './TvFrame.svelte';
  import type { ScreenAssignment } from './screen-check-in.svelte.ts';

  interface Props {
    assignment: ScreenAssignment;
    is_offline: boolean;
    notices: TvNotice[];
  }

  let { assignment, is_offline, notices }: Props = $props();

  const { venue, code, settings } = $derived(assignment);
</script>

<!-- This is what a screen shows while it has no tournament: it is waiting to be paired, or for one to be created. -->
<TvFrame {venue} tone={is_offline ? 'offline' : 'accent'} is_held={is_offline}>
  <div class="idle">
    <Logo --size="calc(16 * var(--unit))" logo_id={venue.logo_id} />
    <h1>{venue.name}</h1>
    {#if is_offline}
      <p class="toned">{t('room.offline')}</p>
    {:else if code}
      <div class="pair">
        <strong class="toned figures" role="status">{code}</strong>
        {#await mainBoxAddress() then box}
          <QrCode
            --size="calc(26 * var(--unit))"
            text="{box}{resolve('/(staff)/(venue)/screens')}?code={code}"
            label={t('tv.scan_to_add_this_screen')}
          />
        {/await}
      </div>
      <p class="muted">{t('tv.how_to_pair')}</p>
    {:else}
      <p class="muted">{t('tv.ready', { name: settings?.name ?? '' })}</p>
    {/if}
  </div>
  {#snippet footer()}{#if notices.length > 0}<TvFooter {notices} />{/if}{/snippet}
</TvFrame>

<style>
  .idle {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    justify-items: center;
    gap: calc(4 * var(--unit));
    height: 100%;
    font-size: calc(3.8 * var(--unit));
    text-align: center;
  }
  h1 {
    max-width: 100%;
    font-size: 2em;
    line-height: 1.15;
  }
  .pair {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
  }
  .pair strong,
  .pair :global(svg) {
    margin: calc(1.5 * var(--unit)) calc(4 * var(--unit));
  }
  strong {
    font-size: calc(28 * var(--unit));
    line-height: 1;
  }
</style>
