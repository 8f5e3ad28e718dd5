<script lang="ts">
  import type { Snippet } from 'svelte';
  import QrCode from '#lib/ui/QrCode.svelte';
  import type { TvNotice } from './room-notices.ts';

  interface Props {
    notices: TvNotice[];
    /** This is shown while there is no notice. */
    text?: string;
    code?: { link: Promise<string>; label: string; caption?: string };
    /** The view above leaves the corner free for the QR code. */
    has_free_corner?: boolean;
    /** This is shown above the text, and also gives way to a notice. */
    children?: Snippet;
  }

  let { notices, text = '', code, has_free_corner = false, children }: Props = $props();
</script>

<footer class={{ has_free_corner }}>
  <div class="words">
    {#if notices.length === 0}{@render children?.()}{/if}
    <div class={['messages figures', { several: notices.length > 1 }]} role="status">
      {#each notices as notice, index (index)}
        <p
          class="urgent"
          data-tone={notice.is_box_warning ? 'warning' : undefined}
          style:--letters={notice.text.length}
        >
          {#if notice.name}<span class="source">{notice.name}</span>{/if}
          <span>{notice.text}</span>
        </p>
      {:else}
        <p>{text}</p>
      {/each}
    </div>
  </div>
  {#if code}
    {#await code.link then address}<div class="code">
        <QrCode text={address} label={code.label} />
        {#if code.caption}<p>{code.caption}</p>{/if}
      </div>{/await}
  {/if}
</footer>

<style>
  footer {
    --size: calc(13 * var(--unit));
    display: grid;
    flex: none;
    grid-template-columns: var(--size) minmax(0, 1fr) var(--size);
    align-items: end;
    gap: calc(2 * var(--unit));
    min-height: var(--size);
  }
  @media (orientation: landscape) {
    .has_free_corner {
      min-height: calc(8 * var(--unit));
    }
    .has_free_corner .code {
      margin-top: calc(-5 * var(--unit));
    }
  }
  .words {
    grid-column: 2;
  }
  .messages {
    display: grid;
    gap: var(--unit);
    color: var(--muted);
    font-size: calc(3.6 * var(--unit));
    font-weight: 550;
    line-height: 1.15;
    text-align: center;
    text-wrap: balance;
  }
  .code {
    position: relative;
    bottom: calc(0.6 * var(--unit));
  }
  /* The QR code sits in the margin, so that it takes no room from the board. Whoever scans it stands close. */
  .code p {
    position: absolute;
    right: 0;
    left: 0;
    color: var(--muted);
    font-size: calc(1.7 * var(--unit));
    font-weight: 650;
    line-height: 1.15;
    text-align: center;
    white-space: nowrap;
  }
  .urgent {
    padding: var(--unit) calc(2 * var(--unit));
    border-radius: calc(2 * var(--unit));
    background: var(--tone);
    color: var(--on-colour);
    font-size: calc(clamp(3, 240 / var(--letters), 4.8) * var(--unit));
    font-weight: 750;
  }
  .several {
    grid-template-columns: repeat(auto-fit, minmax(45%, 1fr));
  }
  .several .urgent {
    font-size: calc(3.6 * var(--unit));
  }
  .source {
    display: block;
    font-size: calc(2.6 * var(--unit));
    font-weight: 600;
  }
  @media (orientation: portrait) {
    footer {
      align-items: center;
      min-height: calc(17 * var(--unit));
    }
    /* There is little room beside the QR code, so what stands above the text gets a row of the whole width. */
    .words {
      display: contents;
    }
    .messages {
      grid-column: 2;
    }
  }
  /* A phone has no use for the QR code that brought it here. */
  @media (max-width: 600px), (max-height: 500px) {
    .code {
      display: none;
    }
  }
</style>
