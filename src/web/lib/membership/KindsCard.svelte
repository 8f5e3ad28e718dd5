<script lang="ts">
  import IdCard from '@lucide/svelte/icons/id-card';
  import Plus from '@lucide/svelte/icons/plus';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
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
</script>

<section class="card folding">
  <Collapsible
    title={t('membership.title')}
    status={session.uses_membership ? '' : t('membership.not_used')}
    open={kinds.length > 0}
  >
    {#if kinds.length === 0}
      <p class="small muted">{t('membership.how_to_start')}</p>
    {:else}
      <div class="lines">
        {#each kinds as kind (kind.id)}
          <MenuLine
            icon={IdCard}
            title={kind.name}
            detail={detailOf(kind)}
            onclick={() => sheets.open(KindSheet, { kind })}
          />
        {/each}
      </div>
    {/if}
    <div class="columns">
      <Button icon={Plus} onclick={() => sheets.open(KindSheet, {})}>{t('membership.add_kind')}</Button>
      {#if session.uses_membership}
        <Button onclick={() => sheets.open(PaidUntilSheet, {})}>
          {t('membership.enter_members')}
        </Button>
      {/if}
    </div>
  </Collapsible>
</section>
