<script lang="ts">
  import MembershipTag from '#lib/players/MembershipTag.svelte';
  import { t } from '#lib/text/staff.ts';
  import { useSheets } from '#lib/ui/sheets/sheets.svelte.ts';
  import type { SignUpStatus } from '#rules/sign-ups/line.ts';
  import { useSignUps } from './sign-up-list.svelte.ts';
  import { describeMatch } from './sign-up-text.ts';
  import SignUpSheet from './SignUpSheet.svelte';

  let { status }: { status: SignUpStatus } = $props();

  const list = useSignUps();
  const sheets = useSheets();
  const items = $derived(list.items.filter((item) => item.status === status));
  const is_numbered = $derived(status === 'in' || status === 'waiting');
</script>

{#if items.length > 0}
  <section class="card">
    <h2 class="eyebrow">{t('sign_ups.heading', { status, count: items.length })}</h2>
    <div class="lines">
      {#each items as item, index (item.id)}
        {const membership = $derived(list.player(item.player_id ?? item.sure_id)?.membership)}
        {const detail = $derived(list.mayBeTwice(item) ? t('sign_ups.may_be_twice') : describeMatch(item, list))}
        <button type="button" onclick={() => sheets.open(SignUpSheet, { id: item.id })}>
          {#if is_numbered}<span class="number small muted figures">{index + 1}</span>{/if}
          <span class="grow">
            <strong class={['wrap', { muted: status === 'out' }]}>{item.name}</strong>
            {#if detail}<span class="small muted wrap">{detail}</span>{/if}
          </span>
          {#if item.is_checked_in}
            <span class="badge">{t('sign_ups.checked_in')}</span>
          {:else if membership?.status === 'barred'}
            <MembershipTag {membership} />
          {:else if item.is_let_in}
            <span class="badge" data-tone="info">{t('sign_ups.was_let_in')}</span>
          {/if}
        </button>
      {/each}
    </div>
  </section>
{/if}

<style>
  .card {
    padding-bottom: var(--space-1);
  }
  .number {
    min-width: 1.25rem;
    text-align: right;
  }
  .grow > * {
    display: block;
  }
  strong {
    font-weight: 600;
  }
</style>
