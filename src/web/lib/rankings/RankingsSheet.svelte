<script lang="ts">
  import Download from '@lucide/svelte/icons/download';
  import Pencil from '@lucide/svelte/icons/pencil';
  import { untrack } from 'svelte';
  import { downloadFile } from '#lib/api/download.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { Format } from '#lib/format.ts';
  import PlayerDetailsSheet from '#lib/players/PlayerDetailsSheet.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import SegmentedControl from '#lib/ui/forms/SegmentedControl.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import type { RankingsRow } from '#rules/views/rankings/rankings-results.ts';
  import { countryName } from '#lib/players/countries.ts';

  type Places = 'paid' | 'all';

  interface Props {
    id: string;
    initial_places: Places;
    /** A player's details take this sheet's place, and this opens it again afterwards. */
    onreopen: (places: Places) => void;
  }

  let { id, initial_places, onreopen }: Props = $props();

  /** The rows that need the TD come first, so the rest of a long list is never needed. */
  const MAX_LISTED = 100;

  const session = useSession();
  const sheets = useSheets();

  let places: Places = $state(untrack(() => initial_places));
  const results = fetched(() => session.read('GET /tournaments/{id}/results/rankings', { id, query: { places } }));
  const format = $derived(new Format(session.venue, results.value?.currency ?? session.venue.currency));
  const rows = $derived(results.value?.rows ?? []);
  const lacking = $derived(rows.filter((row) => lacksOf(row) !== ''));
  const listed = $derived([...lacking, ...rows.filter((row) => lacksOf(row) === '')].slice(0, MAX_LISTED));
  const on_the_sheet = $derived(rows.filter(({ left_out }) => left_out === null).length);

  function lacksOf({ left_out, last_name, is_name_guessed, country }: RankingsRow): string {
    if (left_out) return left_out === 'unnamed' ? t('rankings.left_out.unnamed') : '';
    const name = last_name === '' ? t('rankings.no_last_name') : is_name_guessed && t('rankings.check_the_name');
    return [name, !country && t('rankings.no_country')].filter(Boolean).join(' · ');
  }

  async function edit({ player_id }: RankingsRow): Promise<void> {
    const [reopen, chosen] = [onreopen, places];
    const player = await session.read('GET /players/{id}', { id: player_id });
    if (!player) return;
    const onback = (): void => reopen(chosen);
    sheets.open(PlayerDetailsSheet, { player, is_for_rankings: true, onback, onsaved: onback });
  }

  function save(kind: 'csv' | 'xlsx'): void {
    downloadFile(`/tournaments/${id}/results/rankings/export?format=${kind}&places=${places}`);
  }
</script>

<Sheet title={t('rankings.title')} tall is_edited={false}>
  <div class="stack">
    <SegmentedControl
      label={t('rankings.places')}
      options={[
        ['paid', t('rankings.places.paid')],
        ['all', t('rankings.places.all')],
      ]}
      bind:value={places}
    />
    {#if results.value}
      <p class="small muted">
        {t('rankings.summary', { count: on_the_sheet })}
        {#if lacking.length > 0}{t('rankings.to_check', { count: lacking.length })}{/if}
      </p>
      <div class="lines">
        {#each listed as row (row.player_id)}
          {const lacks = $derived(lacksOf(row))}
          <button type="button" disabled={row.left_out === 'erased'} onclick={() => edit(row)}>
            <span class="place figures muted">{t('ordinal', { place: row.place })}</span>
            <span class="who grow wrap">
              {#if row.left_out}
                <span class="muted">{row.name}</span>
              {:else}
                <span>{row.first_name} <strong>{row.last_name}</strong></span>
              {/if}
              {#if lacks}
                <span class="small toned" data-tone="warning">{lacks}</span>
              {:else if row.left_out}
                <span class="small muted">{t(`rankings.left_out.${row.left_out}`)}</span>
              {:else if row.country}
                <span class="small muted">{countryName(row.country)}</span>
              {/if}
            </span>
            {#if row.prize > 0}<span class="figures">{format.money(row.prize)}</span>{/if}
            <Pencil size={16} color="var(--muted)" aria-label={t('profile.edit')} />
          </button>
        {/each}
      </div>
      {#if rows.length > listed.length}
        <p class="small muted">{t('rankings.and_more', { count: rows.length - listed.length })}</p>
      {/if}
      <p class="small muted">{t('rankings.no_common_format')}</p>
    {:else}
      <Skeleton heights={[52, 52, 52]} />
    {/if}
  </div>
  {#snippet footer()}
    <Button icon={Download} onclick={() => save('csv')}>{t('rankings.download.csv')}</Button>
    <Button kind="solid" wide icon={Download} onclick={() => save('xlsx')}>{t('rankings.download.xlsx')}</Button>
  {/snippet}
</Sheet>

<style>
  .place {
    min-width: 2.5em;
  }
  .who {
    display: grid;
    padding-block: var(--space-1);
    line-height: 1.25;
  }
</style>
