<script lang="ts">
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { t } from '#lib/text/club.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import type { PublicVenue } from '#rules/views/tournament/public-view.ts';
  import { longDate } from './game-text.ts';

  let { games, venue }: { games: ReplyTo<'GET /club/{key}'>['called_off']; venue: PublicVenue } = $props();
</script>

{#if games.length > 0}
  <div class="stack">
    {#each games as { name, starts_at_ms }, index (index)}
      <Notice
        tone="warning"
        icon={CalendarX}
        title={t('club.called_off', { name })}
        detail={longDate(starts_at_ms, venue)}
      />
    {/each}
  </div>
{/if}
