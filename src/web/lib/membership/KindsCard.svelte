<script lang="ts">
  import IdCard from '@lucide/svelte/icons/id-card';
  import Plus from '@lucide/svelte/icons/plus';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import FoldingList from '#lib/ui/forms/FoldingList.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { MembershipKind } from '#rules/membership/kinds.ts';
  import KindSheet from './KindSheet.svelte';
  import { describePeriod } from '#lib/players/membership-text.ts';
  import PaidUntilSheet from './PaidUntilSheet.svelte';

  const session = useSession();
  const sheets = useSheets();
  const kinds = $derived(session.membership_kinds.toSorted((a, b) => Number(a.is_archived) - Number(b.is_archived)));

  function detailOf({ price, period, is_archived }: MembershipKind): string {
    return is_archived ? t('membership.archived') : `${session.format.money(price)} · ${describePeriod(period)}`;
  }

  const lines = $derived(
    kinds.map((kind) => ({
      id: kind.id,
      icon: IdCard,
      title: kind.name,
      detail: detailOf(kind),
      onclick: () => sheets.open(KindSheet, { kind }),
    })),
  );
</script>

<FoldingList
  title={t('membership.title')}
  status={session.uses_membership ? '' : t('membership.not_used')}
  open={kinds.length > 0}
  how_to_start={t('membership.how_to_start')}
  {lines}
>
  <Button icon={Plus} onclick={() => sheets.open(KindSheet, {})}>{t('membership.add_kind')}</Button>
  {#if session.uses_membership}
    <Button onclick={() => sheets.open(PaidUntilSheet, {})}>
      {t('membership.enter_members')}
    </Button>
  {/if}
</FoldingList>
