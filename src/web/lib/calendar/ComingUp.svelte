<script lang="ts">
  import Repeat from '@lucide/svelte/icons/repeat';
  import type { Snippet } from 'svelte';
  import { resolve } from '$app/paths';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { CalendarFormat } from './calendar-format.ts';

  type Rows = ReplyTo<'GET /tournaments'>['items'];

  interface Props {
    rows: Rows;
    is_searching: boolean;
    cards: Snippet<[Rows]>;
  }

  let { rows, is_searching, cards }: Props = $props();

  /** More than these would push the past nights off a phone's second screen. */
  const SHOWN_AT_FIRST = 3;

  const session = useSession();
  const calendar = $derived(new CalendarFormat(session.venue));
  const running = fetched(() => session.watch('GET /series'));
  const series = $derived(is_searching ? [] : (running.value?.items ?? []));
  let shows_all = $state(false);
  const shown = $derived(shows_all || is_searching ? rows : rows.slice(0, SHOWN_AT_FIRST));
</script>

{#if rows.length + series.length > 0}
  <h2 class="eyebrow">{t('calendar.coming_up')}</h2>
  {#if shown.length > 0}{@render cards(shown)}{/if}
  {#if shown.length < rows.length}
    <Button kind="bare" tone="accent" onclick={() => (shows_all = true)}>
      {t('calendar.show_more_games', { count: rows.length - shown.length })}
    </Button>
  {/if}
  {#if series.length > 0}
    <nav class="card lines" aria-label={t('series.list')}>
      {#each series as { id, name, repeat } (id)}
        <MenuLine
          icon={Repeat}
          title={name}
          detail={calendar.repeat(repeat)}
          href={resolve('/(staff)/(venue)/series/[id]', { id })}
        />
      {/each}
    </nav>
  {/if}
{/if}

<style>
  h2 {
    margin-top: var(--space-3);
  }
</style>
