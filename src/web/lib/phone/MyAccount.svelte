<script lang="ts">
  import type { ReplyTo } from '#lib/api/send.ts';
  import { Format } from '#lib/format.ts';
  import PaymentRequestCode from '#lib/payment-requests/PaymentRequestCode.svelte';
  import { t } from '#lib/text/club.ts';
  import Button from '#lib/ui/Button.svelte';
  import MyStatement from './MyStatement.svelte';

  type Page = ReplyTo<'GET /me/{key}'>;

  let { key, page, currency, balance }: { key: string; page: Page } & Page['balances'][number] = $props();

  const format = $derived(new Format(page.venue, currency));
  const request = $derived(page.payment_request?.currency === currency ? page.payment_request : null);
  let shown: 'request' | 'statement' | null = $state(null);

  function toggle(part: typeof shown): void {
    shown = shown === part ? null : part;
  }
</script>

<section class="card stack" aria-label={t('phone.account.title')}>
  <div>
    <h2 class="eyebrow">
      {balance < 0 ? t('phone.account.you_owe') : balance > 0 ? t('phone.account.credit') : t('phone.account.title')}
    </h2>
    <p class="balance figures toned" data-tone={balance < 0 ? 'warning' : 'accent'}>
      {format.money(Math.abs(balance))}
    </p>
  </div>
  <div class="row">
    {#if request}
      <Button kind={shown === 'request' ? 'plain' : 'solid'} wide onclick={() => toggle('request')}>
        {shown === 'request' ? t('phone.account.hide') : t('phone.account.how_to_pay')}
      </Button>
    {/if}
    <Button wide onclick={() => toggle('statement')}>
      {shown === 'statement' ? t('phone.account.hide') : t('phone.account.statement')}
    </Button>
  </div>
  {#if shown === 'statement'}
    {#key balance}<MyStatement {key} venue={page.venue} {format} />{/key}
  {:else if shown === 'request' && request}
    {#if request.kind === 'link'}
      <div class="row">
        <Button kind="solid" wide href={request.code}>
          {t('phone.account.pay', { amount: format.money(request.amount) })}
        </Button>
      </div>
    {/if}
    <PaymentRequestCode {request} />
    <p class="small muted">{t('phone.account.shown_once_recorded')}</p>
  {/if}
</section>

<style>
  .balance {
    font-size: 2rem;
    font-weight: 750;
    letter-spacing: -0.02em;
  }
</style>
