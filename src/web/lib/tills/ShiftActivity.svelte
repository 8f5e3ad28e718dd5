<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import type { ReplyTo } from '#lib/api/send.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';

  let { activity }: { activity: ReplyTo<'GET /shifts/{id}'>['activity'] } = $props();

  const session = useSession();
  const { date, time } = $derived(session.format);
</script>

<section class="card stack" style:--gap="var(--space-1)" aria-label={t('tills.activity')}>
  <h2 class="eyebrow">{t('tills.activity')}</h2>
  <ul class="lines">
    {#each activity as { action_id, at_ms, operator_name, text, may_undo } (action_id)}
      <li>
        <div class="grow wrap">
          <p>{text}</p>
          <p class="small muted">{[`${date(at_ms)}, ${time(at_ms)}`, operator_name].filter(Boolean).join(' · ')}</p>
        </div>
        {#if may_undo && session.may('cashier')}
          <Button
            kind="bare"
            icon={Undo2}
            label={t('tills.undo_named', { text })}
            onclick={() => session.venue_actions.undo(action_id, text)}
          />
        {/if}
      </li>
    {/each}
  </ul>
</section>

<style>
  div {
    padding-block: var(--space-1);
  }
</style>
