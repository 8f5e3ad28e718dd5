<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import { resolve } from '$app/paths';
  import { page } from '$app/state';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import OpenShiftCard from '#lib/tills/OpenShiftCard.svelte';
  import OpenTillSheet from '#lib/tills/OpenTillSheet.svelte';
  import ShiftHistory from '#lib/tills/ShiftHistory.svelte';
  import { shiftPage } from '#lib/tills/till-pages.ts';
  import { pageOf } from '#lib/tournament-pages.ts';
  import Button from '#lib/ui/Button.svelte';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';

  const session = useSession();
  const sheets = useSheets();
  const tills = fetched(() => session.watch('GET /tills'));
  const from = $derived(page.url.searchParams.get('from'));
</script>

<PageTitle title={t('tills.title')} back={from ? pageOf({ id: from }, '/financials') : resolve('/(staff)/(venue)')} />

{#if !tills.value}
  <Skeleton heights={[320, 120]} />
{:else}
  {const { items, own_shift_id } = $derived(tills.value)}
  {const open = $derived(items.flatMap(({ shift }) => shift ?? []))}
  {const closed = $derived(items.filter(({ shift }) => !shift))}
  {#if items.length === 0}
    <EmptyState icon={Banknote} title={t('tills.none_named')} detail={t('tills.how_to_start')}>
      {#if session.may('admin')}
        <Button kind="solid" href={resolve('/(staff)/(venue)/venue')}>{t('tills.name_them')}</Button>
      {/if}
    </EmptyState>
  {:else}
    {#if own_shift_id === null && session.may('floor')}
      <p class="small muted">
        {open.length === 1 && open[0] ? t('tills.goes_to_only', { till: open[0].till_name }) : t('tills.goes_to_box')}
      </p>
    {/if}
    <div class="columns" style:--column="320px">
      {#each open.toSorted((a, b) => Number(b.id === own_shift_id) - Number(a.id === own_shift_id)) as shift (shift.id)}
        <OpenShiftCard {shift} is_own={shift.id === own_shift_id} href={shiftPage(shift.id, from)} />
      {/each}
      {#if closed.length > 0}
        <ul class="card lines">
          {#each closed as { id, name } (id)}
            <li>
              <div class="grow wrap">
                <strong>{name}</strong>
                <p class="small muted">{t('tills.closed')}</p>
              </div>
              {#if session.may('cashier')}
                <Button
                  kind={own_shift_id === null ? 'solid' : 'plain'}
                  label={t('tills.open_named', { till: name })}
                  onclick={() => sheets.open(OpenTillSheet, { till_id: id })}
                >
                  {t('tills.open')}
                </Button>
              {/if}
            </li>
          {/each}
        </ul>
      {/if}
    </div>
  {/if}
  <ShiftHistory {from} />
{/if}

<style>
  li {
    padding-block: var(--space-2);
  }
</style>
