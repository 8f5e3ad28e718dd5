<script lang="ts">
  import RefreshCw from '@lucide/svelte/icons/refresh-cw';
  import Trophy from '@lucide/svelte/icons/trophy';
  import { fetched } from '#lib/fetched.svelte.ts';
  import type { SeasonView } from '#lib/leagues/season.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { describeChanges } from './final-text.ts';
  import NewFinalSheet from './NewFinalSheet.svelte';

  let { season }: { season: SeasonView } = $props();

  const session = useSession();
  const sheets = useSheets();
  const has_final = $derived(season.tournaments.some(({ is_final, status }) => is_final && status !== 'cancelled'));
  const found = fetched(async () => (has_final ? session.watch('GET /seasons/{id}/final', { id: season.id }) : null));
  const final = $derived(has_final ? found.value?.final : null);
  const ranked_count = $derived(season.table.rows.filter(({ rank }) => rank !== null).length);
</script>

{#if final?.changes}
  <Notice tone="warning" icon={RefreshCw} title={t('final.out_of_date')} detail={describeChanges(final.changes)}>
    <Button href={pageOf({ id: final.tournament_id }, '')}>{t('final.open')}</Button>
  </Notice>
{:else if !has_final && ranked_count > 1 && session.may('floor')}
  <div class="card lines">
    <MenuLine
      icon={Trophy}
      title={t('final.set_up')}
      detail={t('final.set_up_detail')}
      onclick={() => sheets.open(NewFinalSheet, { season })}
    />
  </div>
{/if}
