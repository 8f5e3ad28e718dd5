<script lang="ts">
  import ClipboardList from '@lucide/svelte/icons/clipboard-list';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { describeCount, describeProspects } from './sign-up-text.ts';

  let { ondoor }: { ondoor: () => void } = $props();

  const tournament = useTournament();
  const { view } = $derived(tournament);
</script>

{#if view.sign_ups && view.windows.buy_in === 'open' && tournament.is_in_play}
  {const { in_count, checked_in_count } = $derived(view.sign_ups)}
  <Notice
    icon={ClipboardList}
    title={describeCount(view.sign_ups)}
    detail={describeProspects(view.sign_ups, view.status === 'running')}
  >
    <Button href={pageOf(view, '/players/sign-ups')}>{t('sign_ups.title')}</Button>
    {#if view.timing === 'now' && tournament.may_buy_in && in_count > checked_in_count}
      <Button kind="solid" onclick={ondoor}>{t('sign_ups.door_list')}</Button>
    {/if}
  </Notice>
{/if}
