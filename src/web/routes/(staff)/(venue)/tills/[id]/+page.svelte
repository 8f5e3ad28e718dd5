<script lang="ts">
  import ArrowDownToLine from '@lucide/svelte/icons/arrow-down-to-line';
  import ArrowUpFromLine from '@lucide/svelte/icons/arrow-up-from-line';
  import Calculator from '@lucide/svelte/icons/calculator';
  import LockOpen from '@lucide/svelte/icons/lock-open';
  import Pencil from '@lucide/svelte/icons/pencil';
  import SearchX from '@lucide/svelte/icons/search-x';
  import { page } from '$app/state';
  import { send } from '#lib/api/send.ts';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import CountSheet from '#lib/tills/CountSheet.svelte';
  import FloatSheet from '#lib/tills/FloatSheet.svelte';
  import MoveCashSheet from '#lib/tills/MoveCashSheet.svelte';
  import { describeShift, mayHandleCash } from '#lib/tills/shift-steps.ts';
  import ShiftActivity from '#lib/tills/ShiftActivity.svelte';
  import ShiftButtons from '#lib/tills/ShiftButtons.svelte';
  import ShiftFigures from '#lib/tills/ShiftFigures.svelte';
  import ShiftReceipts from '#lib/tills/ShiftReceipts.svelte';
  import { tillsPage } from '#lib/tills/till-pages.ts';
  import EmptyState from '#lib/ui/EmptyState.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import PageTitle from '#lib/ui/PageTitle.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { Refusal } from '#rules/core/refusal.ts';

  const session = useSession();
  const sheets = useSheets();
  const id = $derived(page.params.id ?? '');
  // A shift is gone once its opening is undone, which the page must say.
  const found = fetched(async () => {
    session.track('GET /shifts/{id}');
    const reply = await send('GET /shifts/{id}', { id });
    return reply instanceof Refusal && reply.code !== 'shift_not_found' ? null : reply;
  });
  const details = $derived(found.value instanceof Refusal ? undefined : found.value);

  function reopen(till: string): Promise<unknown> {
    return session.venue_actions.send('POST /shifts/{id}/reopen', { id }, { title: t('tills.reopen'), detail: till });
  }
</script>

<PageTitle title={details?.shift.till_name ?? t('tills.title')} back={tillsPage(page.url.searchParams.get('from'))} />

{#if found.value instanceof Refusal}
  <EmptyState icon={SearchX} title={t('tills.no_such_shift')} detail={t('tills.no_such_shift_hint')} />
{:else if !details}
  <Skeleton heights={[320, 200]} />
{:else}
  {const { shift, activity } = $derived(details)}
  <div class="columns" style:--column="340px">
    <div class="stack">
      <section class="card stack" aria-label={t('tills.the_shift')}>
        <p class="small muted wrap">{describeShift(session, shift)}</p>
        {#each shift.money as figures (figures.currency)}<ShiftFigures {figures} />{/each}
        <ShiftButtons {shift} />
      </section>
      <ShiftActivity {activity} />
      {#if mayHandleCash(session, shift)}
        <div class="card lines">
          <MenuLine icon={Pencil} title={t('tills.correct_float')} onclick={() => sheets.open(FloatSheet, { shift })} />
          {#if shift.closed_at_ms !== null}
            <MenuLine
              icon={Calculator}
              title={t('tills.correct_count')}
              onclick={() => sheets.open(CountSheet, { shift })}
            />
            <MenuLine
              icon={ArrowUpFromLine}
              title={t('tills.missed_drop')}
              onclick={() => sheets.open(MoveCashSheet, { shift, kind: 'drop' })}
            />
            <MenuLine
              icon={ArrowDownToLine}
              title={t('tills.missed_top_up')}
              onclick={() => sheets.open(MoveCashSheet, { shift, kind: 'top_up' })}
            />
            <MenuLine icon={LockOpen} title={t('tills.reopen')} onclick={() => reopen(shift.till_name)} />
          {/if}
        </div>
      {/if}
    </div>
    <ShiftReceipts {shift} />
  </div>
{/if}
