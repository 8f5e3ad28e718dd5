<script lang="ts">
  import Banknote from '@lucide/svelte/icons/banknote';
  import Plus from '@lucide/svelte/icons/plus';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import FoldingList from '#lib/ui/forms/FoldingList.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import { describeWorkers } from './shift-steps.ts';
  import { tillsPage } from './till-pages.ts';
  import TillNameSheet from './TillNameSheet.svelte';

  const session = useSession();
  const sheets = useSheets();
  const found = fetched(() => session.watch('GET /tills'));
  const tills = $derived(found.value?.items ?? []);

  const lines = $derived(
    tills.map(({ id, name, shift }) => ({
      id,
      icon: Banknote,
      title: name,
      detail: shift ? describeWorkers(shift) : t('tills.closed'),
      onclick: () => sheets.open(TillNameSheet, { till: { id, name } }),
    })),
  );
</script>

<FoldingList
  title={t('tills.title')}
  status={session.has_tills ? '' : t('tills.one_box')}
  open={session.has_tills}
  how_to_start={t('tills.how_to_start')}
  {lines}
>
  <Button icon={Plus} onclick={() => sheets.open(TillNameSheet, {})}>{t('tills.add')}</Button>
  {#if tills.length > 0}<Button href={tillsPage(null)}>{t('tills.see_the_tills')}</Button>{/if}
</FoldingList>
