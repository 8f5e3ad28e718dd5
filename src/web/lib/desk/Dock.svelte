<script lang="ts">
  import Undo2 from '@lucide/svelte/icons/undo-2';
  import Zap from '@lucide/svelte/icons/zap';
  import { useSession } from '#lib/staff/session.svelte.ts';
  import Button from '#lib/ui/Button.svelte';
  import { useSheets } from '#lib/ui/sheets.svelte.ts';
  import { useDesk } from './desk.svelte.ts';
  import QuickActions from './QuickActions.svelte';

  const desk = useDesk();
  const session = useSession();
  const sheets = useSheets();

  const last = $derived(desk.live.activity.lastUndoableBy(session.operator.id));
</script>

<aside class="row" aria-label="Shortcuts">
  {#if last}
    <div class="undo">
      <Button icon={Undo2} onclick={() => desk.undo(last.action_id)}>Undo {last.undo_label}</Button>
    </div>
  {/if}
  {#if desk.may_run || desk.may_buy_in}
    <button type="button" class="quick" aria-label="Quick actions" onclick={() => sheets.open(QuickActions, {})}>
      <Zap size={26} strokeWidth={2.4} aria-hidden="true" />
    </button>
  {/if}
</aside>

<style>
  aside {
    position: fixed;
    z-index: 4;
    inset: auto 0 calc(var(--tabs-height) + env(safe-area-inset-bottom)) var(--sidebar-width);
    gap: var(--space-5);
    height: 84px;
    padding-inline: var(--space-3);
    background: linear-gradient(transparent, var(--ground) 70%);
    pointer-events: none;
  }
  aside > * {
    box-shadow: var(--shadow);
    pointer-events: auto;
  }
  .undo {
    --radius: 24px;
    display: flex;
    min-width: 0;
    border: 1px solid var(--edge);
    border-radius: var(--radius);
    background: var(--card);
    font-size: 0.875rem;
  }
  .quick {
    display: grid;
    flex: none;
    place-items: center;
    width: 60px;
    height: 60px;
    margin-left: auto;
    border-radius: 50%;
    background: var(--accent);
    color: var(--on-colour);
  }
  @media (min-width: 900px) {
    aside {
      justify-content: end;
      background: none;
      padding-inline: var(--space-5);
    }
    .quick {
      margin-left: 0;
    }
  }
</style>
