<script lang="ts">
  import type { ReplyTo } from '#lib/api/send.ts';
  import { Format } from '#lib/format.ts';
  import { t } from '#lib/text/club.ts';
  import { describeTerms, isStranded } from '#lib/tickets/ticket-text.ts';
  import type { OwnTicket } from '#rules/views/tickets/ticket-view.ts';

  let { ticket, venue }: { ticket: OwnTicket; venue: ReplyTo<'GET /me/{key}'>['venue'] } = $props();

  const format = $derived(new Format(venue, ticket.currency));
  const is_stranded = $derived(isStranded(ticket));
</script>

<section class="card" aria-label={t('own_ticket.title')}>
  <h2 class="eyebrow">{t('own_ticket.title')}</h2>
  <p class="value figures toned" data-tone={is_stranded ? 'warning' : 'accent'}>{format.money(ticket.value)}</p>
  <p class="wrap">{describeTerms(ticket, format)}</p>
  <p class="small muted">{is_stranded ? t('own_ticket.ask') : t('own_ticket.how')}</p>
</section>

<style>
  .value {
    font-size: 2rem;
    font-weight: 750;
    letter-spacing: -0.02em;
  }
</style>
