<script lang="ts">
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Choice from '#lib/ui/forms/Choice.svelte';
  import Sheet from '#lib/ui/sheets/Sheet.svelte';
  import type { ShiftView } from '#rules/views/tills/shift-views.ts';
  import { describeWorkers, joinShift } from './shift-steps.ts';

  let { ondone }: { ondone: () => void } = $props();

  const session = useSession();
  const { till_prompt } = session;

  async function chooseTill(shift: ShiftView): Promise<void> {
    if (await joinShift(session, shift)) ondone();
  }

  function chooseBox(): void {
    till_prompt.chooseBox();
    ondone();
  }
</script>

<Sheet title={t('tills.which_one')}>
  <p class="muted">{t('tills.which_one_hint')}</p>
  <div class="stack" style:--gap="var(--space-2)">
    {#each till_prompt.open_shifts as shift (shift.id)}
      <Choice title={shift.till_name} detail={describeWorkers(shift)} onclick={() => chooseTill(shift)} />
    {/each}
    <Choice title={t('tills.nights_box')} detail={t('tills.nights_box_hint')} onclick={chooseBox} />
  </div>
</Sheet>
