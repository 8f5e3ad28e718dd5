<script lang="ts">
  import ChevronRight from '@lucide/svelte/icons/chevron-right';
  import type { Icon } from './icon.ts';

  interface Props {
    icon: Icon;
    title: string;
    detail?: string;
    danger?: boolean;
    href?: string;
    onclick?: () => unknown;
  }

  let { icon: Glyph, title, detail, danger, href, onclick }: Props = $props();
</script>

<svelte:element this={href ? 'a' : 'button'} class={{ danger }} {...href ? { href } : { type: 'button', onclick }}>
  <Glyph size={20} color={danger ? undefined : 'var(--muted)'} aria-hidden="true" />
  <span class="grow">
    <span class="title">{title}</span>
    {#if detail}<span class="small muted">{detail}</span>{/if}
  </span>
  {#if href}<ChevronRight size={18} color="var(--muted)" aria-hidden="true" />{/if}
</svelte:element>

<style>
  .grow {
    display: grid;
    padding-block: var(--space-1);
  }
  .title {
    font-weight: 550;
  }
  .danger {
    color: var(--danger);
  }
</style>
