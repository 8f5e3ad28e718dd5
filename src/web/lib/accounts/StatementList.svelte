<script lang="ts">
  import { fetched } from '#lib/fetched.svelte.ts';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import { moneyFormatter } from '#rules/money/currency.ts';
  import type { StatementLine } from '#rules/views/accounts/statement.ts';
  import { balanceLabel } from './account-text.ts';
  import PaymentButtons from './PaymentButtons.svelte';

  let { player_id, currency }: { player_id: string; currency: string } = $props();

  const PAGE_SIZE = 10;
  const MAX_NAMED = 2;

  const session = useSession();

  /** Each page that has been left for an older one adds the position that it ended at. */
  let cursors: number[] = $state.raw([]);
  const page = fetched(() =>
    session.watch('GET /players/{id}/account/statement', {
      id: player_id,
      query: { currency, limit: PAGE_SIZE, before: cursors.at(-1) },
    }),
  );
  const lines = $derived(page.value?.items ?? []);
  const money = $derived(moneyFormatter(currency, session.venue.locale));
  const signed = $derived(moneyFormatter(currency, session.venue.locale, { signDisplay: 'exceptZero' }));

  function factsOf({ at_ms, tournaments, operator }: StatementLine): string {
    const names = tournaments.map(({ name }) => name);
    const nights = names.length > MAX_NAMED ? [t('accounts.tournament_count', { count: names.length })] : names;
    return [session.format.date(at_ms), ...nights, operator].filter(Boolean).join(' · ');
  }

  function showOlder(): void {
    const last = lines.at(-1);
    if (last && last.position !== cursors.at(-1)) cursors = [...cursors, last.position];
  }
</script>

{#if lines.length > 0}
  <section class="card stack" aria-label={t('accounts.statement')}>
    <h2 class="eyebrow">{t('accounts.statement')}</h2>
    <ul class="lines">
      {#each lines as line (line.position)}
        {const { text, amount, reason, receipt_number, undo } = $derived(line)}
        <li>
          <div class="grow words">
            <span class="wrap">{text}</span>
            {#if reason}<span class="small wrap">{t('accounts.reason_given', { reason })}</span>{/if}
            <span class="small muted wrap">{factsOf(line)}</span>
          </div>
          <div class="words amounts figures">
            {#if amount !== 0}<strong class={{ toned: amount > 0 }}>{signed(amount)}</strong>{/if}
            <span class="small muted">{balanceLabel(line, money)}</span>
          </div>
          <div class="buttons">
            <PaymentButtons {player_id} {text} {undo} {receipt_number} />
          </div>
        </li>
      {/each}
    </ul>
    {#if cursors.length > 0 || page.value?.has_more}
      <div class="row">
        <Button wide repeats disabled={cursors.length === 0} onclick={() => (cursors = cursors.slice(0, -1))}>
          {t('ui.newer')}
        </Button>
        <Button wide repeats disabled={!page.value?.has_more} onclick={showOlder}>{t('ui.older')}</Button>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    --gap: var(--space-1);
    padding-bottom: var(--space-2);
  }
  li {
    padding-block: var(--space-2);
  }
  .words {
    display: grid;
  }
  .amounts {
    flex: none;
    text-align: end;
  }
  strong {
    font-weight: 600;
  }
  .buttons {
    display: flex;
    flex: none;
    justify-content: end;
    min-width: calc(var(--target) + 4.75rem);
    margin-right: calc(-1 * var(--space-3));
  }
  /* A phone has no room for three columns, so the figures and the buttons go under the words. */
  @media (max-width: 32em) {
    li {
      flex-wrap: wrap;
      row-gap: 0;
      padding-bottom: 0;
    }
    .grow {
      flex-basis: 100%;
    }
    .amounts {
      display: flex;
      flex: 1;
      flex-wrap: wrap;
      align-content: center;
      align-items: baseline;
      column-gap: var(--space-2);
      min-height: var(--target);
      text-align: start;
    }
  }
</style>
