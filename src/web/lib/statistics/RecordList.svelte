<script lang="ts">
  import PlayerLink from '#lib/player-links/PlayerLink.svelte';
  import { t } from '#lib/text/club.ts';
  import type { ClubRecord } from './statistics.ts';

  let { records, venue }: { records: ClubRecord[]; venue: { locale: string; time_zone: string } } = $props();

  const numbers = $derived(new Intl.NumberFormat(venue.locale));
  const dates = $derived(new Intl.DateTimeFormat(venue.locale, { timeZone: venue.time_zone, dateStyle: 'medium' }));

  function holdersOf({ kind, names, holder_count }: ClubRecord): string {
    const named = names.map((name) => name ?? t('statistics.erased'));
    // Nights of a series share a name, so only the first night to draw that field is given.
    if (kind === 'field') return named[0] ?? '';
    const count = holder_count - named.length;
    return t('records.holders', { names: count > 0 ? [...named, t('records.others', { count })] : named });
  }

  function hasDate({ kind, holder_count }: ClubRecord): boolean {
    return kind === 'field' || (kind === 'knockouts_in_a_night' && holder_count === 1);
  }
</script>

<ul class="lines" aria-label={t('records.title')}>
  {#each records as record (record.kind)}
    <li>
      <div class="grow wrap">
        <p class="small muted">{t(`records.${record.kind}`)}</p>
        <p class={{ holders: record.player_ids }}>
          {#if record.player_ids}
            {const count = $derived(record.holder_count - record.names.length)}
            {#each record.player_ids as player_id, index (player_id)}
              <PlayerLink to={player_id}><strong>{record.names[index] ?? t('statistics.erased')}</strong></PlayerLink>
            {/each}
            {#if count > 0}<span>{t('records.others', { count })}</span>{/if}
          {:else}
            <strong>{holdersOf(record)}</strong>
          {/if}
          {#if hasDate(record)}<span class="small muted">{dates.format(record.date_ms)}</span>{/if}
        </p>
      </div>
      <strong class="value toned figures">{numbers.format(record.value)}</strong>
    </li>
  {/each}
</ul>

<style>
  li {
    padding-block: var(--space-2);
  }
  .holders {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-4);
    margin-bottom: calc(-1 * var(--space-2));
  }
  span {
    white-space: nowrap;
  }
  .value {
    font-size: 1.375rem;
  }
</style>
