<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Notice from '#lib/ui/Notice.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import OpenTillSheet from './OpenTillSheet.svelte';
  import TillShortage from './TillShortage.svelte';
  import { tillsPage } from './till-pages.ts';

  let { tournament_id }: { tournament_id: string } = $props();

  const session = useSession();
  const sheets = useSheets();
  const { till_prompt } = session;
  const left_open = $derived(till_prompt.open_shifts.filter(({ is_left_open }) => is_left_open));
</script>

{#if till_prompt.is_cashier_without_till}
  <Notice tone="info" icon={Banknote} title={t('tills.you_have_none')} detail={t('tills.you_have_none_hint')}>
    <Button kind="solid" onclick={() => sheets.open(OpenTillSheet, {})}>{t('tills.open_a_till')}</Button>
  </Notice>
{:else if till_prompt.is_undecided}
  <Notice tone="info" icon={Banknote} title={t('tills.several_open')} detail={t('tills.goes_to_box')}>
    <Button kind="solid" onclick={() => till_prompt.ask()}>{t('tills.choose')}</Button>
  </Notice>
{/if}
<TillShortage currency={session.venue.currency} offers_top_up />
{#each left_open as { id, till_name, opened_at_ms } (id)}
  <Notice
    tone="warning"
    icon={TriangleAlert}
    title={t('tills.left_open', { till: till_name, date: session.format.date(opened_at_ms) })}
  >
    <Button href={tillsPage(tournament_id)}>{t('tills.see_the_tills')}</Button>
  </Notice>
{/each}
