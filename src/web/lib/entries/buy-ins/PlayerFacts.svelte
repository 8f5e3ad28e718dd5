<script lang="ts">
  import MembershipTag from '#lib/players/MembershipTag.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useTournament } from '#lib/tournament/tournament-client.svelte.ts';
  import { NO_CREDIT_OR_DEBT } from '#rules/accounts/credit-and-debt.ts';
  import { NO_MEMBERSHIP } from '#rules/membership/membership.ts';
  import type { Candidate } from './candidate-search.svelte.ts';

  let {
    id,
    account,
    membership = NO_MEMBERSHIP,
    notes,
  }: Pick<Candidate, 'id' | 'account' | 'membership' | 'notes'> = $props();

  const tournament = useTournament();
  const { money } = $derived(tournament.format);
  const { credit, owed } = $derived(account ?? NO_CREDIT_OR_DEBT);
  const ticket = $derived(tournament.tickets.of(id));
</script>

<!-- A row of the door's lists says what the TD should know before taking any money. Most rows have nothing to say. -->
{#if ticket || owed > 0 || credit > 0 || membership.status !== 'none'}
  <span class="tags row figures">
    {#if ticket}<span class="badge" data-tone="accent">{t('tickets.badge', { value: money(ticket.value) })}</span>{/if}
    {#if owed > 0}<span class="badge" data-tone="warning">{t('money.owes_amount', { amount: money(owed) })}</span>{/if}
    {#if credit > 0}<span class="badge" data-tone="info">{t('door.credit', { amount: money(credit) })}</span>{/if}
    <MembershipTag {membership} />
  </span>
{/if}
{#if notes}<span class="note small muted clip">{notes}</span>{/if}

<style>
  .tags {
    flex-wrap: wrap;
    gap: var(--space-1);
    margin-top: var(--space-1);
  }
  /* A row of Tick many is half as wide as a phone, which a large amount may not fit. */
  .tags > :global(.badge) {
    flex-shrink: 1;
    padding-inline: var(--space-2);
    border-radius: 12px;
    white-space: normal;
  }
  .note {
    display: block;
    margin-top: calc(var(--space-1) - 0.35em);
  }
</style>
