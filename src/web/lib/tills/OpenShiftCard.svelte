<script lang="ts">
  import ReceiptText from '@lucide/svelte/icons/receipt-text';
  import UserCheck from '@lucide/svelte/icons/user-check';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { describeShift, describeWorkers, joinShift } from './shift-steps.ts';
  import ShiftButtons from './ShiftButtons.svelte';
  import ShiftFigures from './ShiftFigures.svelte';

  let { shift, is_own, href }: { shift: ShiftView; is_own: boolean; href: string } = $props();

  const session = useSession();
</script>

<section class="card stack" aria-label={shift.till_name}>
  <div>
    <div class="row">
      <h2 class="grow wrap">{shift.till_name}</h2>
      {#if is_own}<span class="badge">{t('tills.yours')}</span>{/if}
    </div>
    <p class="small muted wrap">{describeShift(session, shift)}</p>
  </div>
  {#if shift.is_left_open}<p class="small toned" data-tone="warning">{t('tills.left_open_hint')}</p>{/if}
  {#each shift.money as figures (figures.currency)}<ShiftFigures {figures} />{/each}
  <ShiftButtons {shift} />
  <div class="lines">
    {#if !is_own && session.may('cashier')}
      <MenuLine
        icon={UserCheck}
        title={t('tills.work_here')}
        detail={describeWorkers(shift)}
        onclick={() => joinShift(session, shift)}
      />
    {/if}
    <MenuLine icon={ReceiptText} title={t('tills.receipts_and_activity')} {href} />
  </div>
</section>

<style>
  section {
    padding-bottom: var(--space-1);
  }
</style>
