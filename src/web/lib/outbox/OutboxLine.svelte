<script lang="ts">
  import { t } from '#lib/text/staff.ts';
  import Button from '#lib/ui/Button.svelte';
  import type { OutboxControls } from './outbox-controls.svelte.ts';
  import type { OutboxEntry } from './outbox-entry.ts';
  import { namesakeOf, needsOverride, oneForEachPlayer, withChanges, withoutRefusedExtra } from './retries.ts';

  let { entry, controls }: { entry: OutboxEntry; controls: OutboxControls } = $props();

  const { outbox, format, is_admin } = $derived(controls.session);
  const name = $derived(controls.nameOf(entry));
  const players = $derived(Object.values(entry.tap?.names ?? {}));
  const parts = $derived(entry.refusal ? oneForEachPlayer(entry) : []);
  const reduced = $derived(withoutRefusedExtra(entry));
  const money = $derived(
    entry.money && t('outbox.taken', { price: entry.money.price, method: t(`money.method.${entry.money.method}`) }),
  );
</script>

<li class="row" data-tone={entry.refusal ? 'danger' : 'warning'} aria-label={name}>
  <div class="words wrap">
    <strong>{name}</strong>
    {#if players.some((player) => !name.includes(player))}<p class="small">{players.join(', ')}</p>{/if}
    {#if entry.refusal}<p>{entry.refusal.text}</p>{/if}
    {#if reduced?.hand_back}
      <p>
        <strong>
          {t('door.hand_back', {
            price: reduced.hand_back.price,
            method: t(`money.method.${reduced.hand_back.method}`),
          })}
        </strong>
      </p>
    {/if}
    <p class="small muted figures">
      {[t('outbox.entered_at', { time: format.time(entry.made_at_ms) }), money].filter(Boolean).join(' · ')}
    </p>
  </div>
  <div class="buttons row">
    <Button wide onclick={() => controls.drop(entry)}>{t('outbox.drop')}</Button>
    {#if namesakeOf(entry)}
      <Button wide onclick={() => controls.tryAgain(entry)}>{t('outbox.add_namesake')}</Button>
      <Button kind="solid" tone="accent" wide onclick={() => controls.useNamesake(entry)}>
        {t('outbox.same_player')}
      </Button>
    {:else if needsOverride(entry) && is_admin}
      <Button kind="solid" tone="warning" wide onclick={() => outbox.requeue(withChanges(entry, { override: true }))}>
        {t('outbox.override')}
      </Button>
    {:else if reduced}
      <Button kind="solid" tone="accent" wide onclick={() => outbox.requeue(reduced.entry)}>
        {reduced.without === 'debts'
          ? t('door.send_without')
          : t('door.sell_without', { is_rebuy: entry.tap?.command === 'rebuy' })}
      </Button>
    {:else if parts.length > 1}
      <Button wide onclick={() => controls.tryAgain(entry)}>{t('outbox.try_again')}</Button>
      <Button kind="solid" tone="accent" wide onclick={() => outbox.replace(entry, parts)}>
        {t('outbox.one_by_one')}
      </Button>
    {:else if entry.refusal}
      <Button wide onclick={() => controls.tryAgain(entry)}>{t('outbox.try_again')}</Button>
    {/if}
  </div>
</li>

<style>
  li {
    flex-wrap: wrap;
    padding: var(--space-3);
    border-left: 4px solid var(--tone);
    border-radius: var(--radius);
    background: var(--wash);
  }
  .words {
    flex: 100 1 180px;
    min-width: 0;
  }
  .buttons {
    flex: 1 1 auto;
    flex-wrap: wrap;
  }
  strong {
    font-weight: 650;
  }
</style>
