<script lang="ts">
  import Mail from '@lucide/svelte/icons/mail';
  import { describeMysteryStart } from '#lib/public/mystery-text.ts';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import EnvelopesSheet from './EnvelopesSheet.svelte';
  import WaitingDraws from './WaitingDraws.svelte';

  const tournament = useTournament();
  const sheets = useSheets();

  const { view, format } = $derived(tournament);
  const top = $derived(view.envelopes[0]);
  const is_fresh = $derived(view.mystery?.draws.length === 0 && view.envelopes.every(({ opened }) => !opened));
</script>

{#if view.mystery && !view.mystery.has_begun && view.status === 'running' && view.money.bounty_pool > 0}
  <p class="card muted">{describeMysteryStart({ ...view.mystery, pool: view.money.bounty_pool }, format)}</p>
{:else if top && is_fresh && view.status === 'running'}
  <Notice
    tone="paused"
    icon={Mail}
    title={t('mystery.begun')}
    detail={t('mystery.begun_detail', { count: view.envelopes.length, top: format.money(top.amount) })}
  >
    {#if tournament.may_act}<Button onclick={() => sheets.open(EnvelopesSheet, {})}>{t('mystery.edit')}</Button>{/if}
  </Notice>
{/if}
<WaitingDraws is_under_winner />
