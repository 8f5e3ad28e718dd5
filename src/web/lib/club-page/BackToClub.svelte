<script lang="ts">
  import CalendarDays from '@lucide/svelte/icons/calendar-days';
  import { resolve } from '$app/paths';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import { visitedClubKey } from './visited-club.ts';

  const key = visitedClubKey();
</script>

{#if key}<Button icon={CalendarDays} href={resolve('/club/[key]', { key })}>{t('club.all_games')}</Button>{/if}
