<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { fetched } from '#lib/fetched.svelte.ts';
  import PastNight from '#lib/past-results/night/PastNight.svelte';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const found = fetched(() => session.watch('GET /tournaments/{id}', { id: page.params.id }));
  const view = $derived(found.value);
</script>

<div class="narrow stack">
  <PageTitle title={view?.name ?? t('tournament.results')} back={resolve('/(staff)/(venue)')} />
  {#if !view}
    <Skeleton heights={[24, 320]} />
  {:else if view.past_night && !view.past_night.is_withdrawn}
    <PastNight {view} night={view.past_night} onchange={found.reload} />
  {:else}
    <EmptyState icon={Undo2} title={t('past_night.import_undone')} detail={t('past_night.counts_nowhere')}>
      <Button kind="solid" href={resolve('/(staff)/(venue)/import')}>{t('save_import.title')}</Button>
    </EmptyState>
  {/if}
</div>
