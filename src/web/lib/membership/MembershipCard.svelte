<script lang="ts">
  import CalendarCheck from '@lucide/svelte/icons/calendar-check';
  import CalendarX from '@lucide/svelte/icons/calendar-x';
  import UserRound from '@lucide/svelte/icons/user-round';
  import PaymentButtons from '#lib/accounts/PaymentButtons.svelte';
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import Collapsible from '#lib/ui/forms/Collapsible.svelte';
  import MenuLine from '#lib/ui/MenuLine.svelte';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import Skeleton from '#lib/ui/Skeleton.svelte';
  import { useToasts } from '#lib/ui/toasts/toasts.svelte.ts';
  import DuesSheet from './DuesSheet.svelte';
  import { switchWithUndo } from './membership-steps.ts';
  import type { PlayerMembership } from '#lib/players/membership-text.ts';
  import MembershipTag from '#lib/players/MembershipTag.svelte';
  import PaidUntilSheet from './PaidUntilSheet.svelte';

  let { player }: { player: { id: string; name: string } } = $props();

  const MAX_SHOWN_OPEN = 3;

  const session = useSession();
  const sheets = useSheets();
  const toasts = useToasts();
  const { day } = $derived(session.format);
  const found = fetched(() => session.watch('GET /players/{id}/membership', { id: player.id }));

  function kindName(kind_id: string | null): string {
    return session.membership_kinds.find(({ id }) => id === kind_id)?.name ?? '';
  }

  function summaryOf({ kind_id, last_day, is_paid_up, terms: [latest] }: PlayerMembership): string {
    if (last_day !== null)
      return t(is_paid_up ? 'membership.runs_until' : 'membership.lapsed', {
        kind: kindName(kind_id),
        day: day(last_day),
      });
    return latest?.ended_on ? t('membership.ended_on', { day: day(latest.ended_on) }) : t('membership.not_a_member');
  }

  function daysOf({ first_day, last_day }: PlayerMembership['terms'][number]): string {
    return first_day === null
      ? t('membership.entered_until', { day: day(last_day) })
      : t('membership.days', { first_day: day(first_day), last_day: day(last_day) });
  }
</script>

{#if !found.value}
  <Skeleton heights={[160]} />
{:else}
  {const membership = $derived(found.value)}
  {const { status, last_day, is_paid_up, is_guest, terms, offers } = $derived(membership)}
  <section class="card stack" aria-label={t('membership.title')}>
    <div class="row">
      <h2 class="eyebrow grow">{t('membership.title')}</h2>
      <MembershipTag {membership} />
    </div>
    {#if status === 'barred'}<p class="toned" data-tone="danger">{t('membership.barred_hint')}</p>{/if}
    {#if session.membership_kinds.length > 0}<p>{summaryOf(membership)}</p>{/if}
    {#if session.may('cashier') && offers.length > 0 && !session.venue_actions.waitingFor(player.id)}
      <Button
        kind={status === 'dues_owed' ? 'solid' : 'plain'}
        onclick={() => sheets.open(DuesSheet, { player, membership })}
      >
        {last_day === null ? t('membership.join') : t('membership.renew')}
      </Button>
    {/if}
    <div class="lines">
      {#if session.may('cashier') && last_day === null && (is_guest || session.uses_membership)}
        <MenuLine
          icon={UserRound}
          title={is_guest ? t('membership.unmark_guest') : t('membership.mark_guest')}
          onclick={() => switchWithUndo(session, toasts, player, 'guest', !is_guest)}
        />
      {/if}
      {#if session.may('floor')}
        {#if session.uses_membership && !is_paid_up}
          <MenuLine
            icon={CalendarCheck}
            title={t('membership.enter_one')}
            detail={t('membership.no_money')}
            onclick={() => sheets.open(PaidUntilSheet, { player })}
          />
        {/if}
        {#if last_day !== null}
          <MenuLine
            icon={CalendarX}
            title={t('membership.end')}
            detail={t('membership.end_hint')}
            onclick={() => switchWithUndo(session, toasts, player, 'ended', true)}
          />
        {:else if terms.some(({ ended_on }) => ended_on)}
          <MenuLine
            icon={CalendarCheck}
            title={t('membership.resume')}
            onclick={() => switchWithUndo(session, toasts, player, 'ended', false)}
          />
        {/if}
      {/if}
    </div>
    {#if terms.length > 0}
      <Collapsible
        title={t('membership.terms')}
        status={session.format.number(terms.length)}
        open={terms.length <= MAX_SHOWN_OPEN}
      >
        {#each terms as term, index (index)}
          {const { action_id, receipt_number } = $derived(term)}
          <div class="row" style:--gap="0">
            <div class="grow">
              <p class="wrap">{kindName(term.kind_id)}</p>
              <p class="small muted">{daysOf(term)}</p>
            </div>
            <PaymentButtons
              player_id={player.id}
              text={t('membership.dues')}
              undo={action_id === null ? null : { action_id, is_redo: false }}
              {receipt_number}
            />
          </div>
        {/each}
      </Collapsible>
    {/if}
  </section>
{/if}

<style>
  .lines:empty {
    display: none;
  }
</style>
