<script lang="ts">
  import TriangleAlert from '@lucide/svelte/icons/triangle-alert';
  import type { ReplyTo } from '#lib/api/send.ts';
  import RichText from '#lib/text/RichText.svelte';
  import { t, textOf, translator } from '#lib/text/staff.ts';
  import Notice from '#lib/ui/Notice.svelte';
  import { message } from '#rules/core/message.ts';
  import { Refusal } from '#rules/core/refusal.ts';
  import type { ProfileDetail } from './player-profile.ts';

  let { plan }: { plan: ReplyTo<'POST /players/{id}/merge/preview'> | Refusal } = $props();
</script>

{#snippet strong(text: string)}<strong>{text}</strong>{/snippet}

<div class="preview stack" style:--gap="var(--space-2)">
  {#if plan instanceof Refusal}
    <Notice
      tone="warning"
      icon={TriangleAlert}
      title={t('merge.they_cannot_be_merged')}
      detail={textOf(plan.message)}
    />
  {:else if plan.spare.length > 0}
    <dl class="stack small" style:--gap="var(--space-2)" aria-label={t('merge.details_that_differ')}>
      {#each plan.spare as { detail, kept, other } (detail)}
        <div class="wrap">
          <dt class="eyebrow">{t(`profile.detail.${detail as ProfileDetail}`)}</dt>
          <dd><RichText {translator} message={message('merge.detail_stays', { kept })} b={strong} /></dd>
          <dd><RichText {translator} message={message('merge.detail_goes_into_notes', { other })} b={strong} /></dd>
        </div>
      {/each}
    </dl>
  {/if}
  {#each plan instanceof Refusal ? [] : plan.accounts as text (text)}<p class="small wrap">{text}</p>{/each}
</div>

<style>
  .preview {
    width: 100%;
  }
  @supports selector(:has(*)) {
    .preview:not(:has(:global(*))) {
      display: none;
    }
  }
</style>
