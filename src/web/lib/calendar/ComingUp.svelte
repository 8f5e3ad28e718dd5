<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import Repeat from '@lucide/svelte/icons/repeat';
  import { resolve } from '$app/paths';
  import ClubLinkButton from '#lib/club-page/ClubLinkButton.svelte';
  import DateTile from '#lib/club-page/DateTile.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { rowTitle, type ListedTournament } from '#lib/tournament/lobby-entries.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import { CalendarFormat } from './calendar-format.ts';
  import { describeTurnout } from './describe-turnout.ts';

  let { rows, is_searching }: { rows: ListedTournament[]; is_searching: boolean } = $props();

  /** More than these would push the past nights off a phone's screen. */
  const SHOWN_AT_FIRST = 3;

  const session = useSession();
  const calendar = $derived(new CalendarFormat(session.venue));
  const running = fetched(() => session.watch('GET /series'));
  const series = $derived(is_searching ? [] : (running.value?.items ?? []));
  let shows_all = $state(false);
  const shown = $derived(shows_all || is_searching ? rows : rows.slice(0, SHOWN_AT_FIRST));

  function factsOf(row: ListedTournament): string {
    const facts = [calendar.time(row.date_ms), row.counts_double && t('league_night.double_points')];
    return [...facts, ...describeTurnout(row)].filter(Boolean).join(' · ');
  }
</script>

{#snippet words(title: string, detail: string)}
  <span class="words grow">
    <strong class="wrap">{title}</strong>
    <span class="small muted">{detail}</span>
  </span>
  <ChevronRight size={18} color="var(--muted)" aria-hidden="true" />
{/snippet}

{#if rows.length + series.length > 0}
  <header class="row">
    <h2 class="eyebrow grow">{t('calendar.coming_up')}</h2>
    <ClubLinkButton />
  </header>
  <div class="columns" style:--column="320px">
    {#if series.length > 0}
      <nav class="card lines" aria-label={t('series.list')}>
        {#each series as { id, name, repeat } (id)}
          <a href={resolve('/(staff)/(venue)/series/[id]', { id })}>
            <span class="repeats"><Repeat size={22} color="var(--accent)" aria-hidden="true" /></span>
            {@render words(name, calendar.repeat(repeat))}
          </a>
        {/each}
      </nav>
    {/if}
    {#if shown.length > 0}
      <div class="card lines">
        {#each shown as row (row.id)}
          <a href={pageOf(row, '')}>
            <DateTile at_ms={row.date_ms} venue={session.venue} is_small />
            {@render words(rowTitle(row), factsOf(row))}
          </a>
        {/each}
        {#if shown.length < rows.length}
          <button type="button" class="more toned" onclick={() => (shows_all = true)}>
            {t('calendar.show_more_games', { count: rows.length - shown.length })}
          </button>
        {/if}
      </div>
    {/if}
  </div>
{/if}

<style>
  header {
    flex-wrap: wrap;
    min-height: var(--target);
    margin-bottom: calc(-1 * var(--space-3));
    font-size: 0.9375rem;
  }
  h2 {
    min-width: max-content;
  }
  .card {
    padding-inline: var(--space-3);
  }
  .lines > a {
    padding-block: var(--space-2);
  }
  .repeats {
    display: grid;
    flex: none;
    place-items: center;
    width: min(3.25rem, 18vw);
  }
  .words {
    display: grid;
  }
  strong,
  .more {
    font-weight: 600;
  }
  .more {
    justify-content: center;
  }
</style>
