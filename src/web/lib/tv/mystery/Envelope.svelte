<script lang="ts">
  import { t } from '#lib/text/tv.ts';

  /** The amount is null while the envelope is shut, so that it is nowhere on the page until then. */
  let { amount, is_top }: { amount: string | null; is_top: boolean } = $props();
</script>

<div class={['envelope', amount === null ? 'is_shut' : 'is_open', { is_top }]}>
  <div class="back"></div>
  <div class="flap"></div>
  <div role="status">
    {#if amount !== null}
      <div class="prize" style:--letters={amount.length}>
        {#if is_top}<p class="praise">{t('mystery.top')}</p>{/if}
        <p class="amount figures">{amount}</p>
      </div>
    {/if}
  </div>
  <div class="pocket"></div>
  <div class="seal" aria-hidden="true">?</div>
</div>

<style>
  /* Each stage's resting picture is in its plain styles, so a TV that is set to reduce motion shows the same, but still. */
  .envelope {
    --card-width: 100;
    --inside: 0.56;
    position: relative;
    z-index: 0;
    width: calc(64 * var(--unit));
    height: calc(40 * var(--unit));
    margin: calc(10 * var(--unit)) 0;
  }
  .is_shut {
    animation:
      land 0.8s cubic-bezier(0.2, 0.9, 0.3, 1.15),
      tremble 2.6s 0.8s ease-in;
  }
  .is_open {
    transform: translateY(20%);
    animation: sink 1.1s ease-in-out;
  }
  .back,
  .pocket,
  .flap,
  .seal,
  .prize {
    position: absolute;
  }
  .back,
  .pocket,
  .flap {
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
    border-radius: calc(1.5 * var(--unit));
  }
  .back {
    background: var(--gold-shade);
    box-shadow: 0 calc(2 * var(--unit)) calc(6 * var(--unit)) var(--ink);
  }
  .pocket {
    z-index: 2;
    background:
      linear-gradient(to top left, var(--gold) 49.7%, transparent 50%) left bottom / 50.1% 50% no-repeat,
      linear-gradient(to top right, var(--gold) 49.7%, transparent 50%) right bottom / 50.1% 50% no-repeat,
      linear-gradient(to top right, var(--gold-deep) 49.8%, transparent 50%),
      linear-gradient(to top left, var(--gold-deep) 49.8%, transparent 50%);
  }
  .flap {
    z-index: 3;
    background: linear-gradient(var(--gold-light), var(--gold) 70%);
    clip-path: polygon(0 0, 100% 0, 100% 3%, 50% 62%, 0 3%);
    transform-origin: top;
  }
  .is_open .flap {
    z-index: 0;
    background: var(--gold-deep);
    transform: scaleY(-0.42);
    animation: lift 0.4s ease-in;
  }
  .seal {
    top: 56%;
    left: 50%;
    z-index: 4;
    width: 1.6em;
    margin: -0.8em;
    border-radius: 50%;
    background: var(--ink);
    box-shadow: 0 0 0 0.07em var(--gold-light);
    color: var(--gold-light);
    font-size: calc(9 * var(--unit));
    font-weight: 800;
    line-height: 1.6;
    text-align: center;
  }
  .is_open .seal {
    opacity: 0;
    transform: scale(1.8);
    transition:
      opacity 0.25s,
      transform 0.25s;
  }
  .prize {
    top: calc(-15 * var(--unit));
    left: calc((32 - var(--card-width) / 2) * var(--unit));
    z-index: 5;
    display: grid;
    align-content: center;
    width: calc(var(--card-width) * var(--unit));
    height: calc(42 * var(--unit));
    padding-bottom: calc(2 * var(--unit));
    border: calc(0.7 * var(--unit)) solid var(--gold);
    border-radius: calc(3 * var(--unit));
    background: var(--ink);
    box-shadow: 0 0 calc(6 * var(--unit)) var(--gold-shade);
    color: var(--gold-light);
    text-align: center;
    animation:
      draw 0.9s 0.35s ease-in-out backwards,
      stay-inside 0.8s step-end;
  }
  .is_top .prize {
    --card-width: 128;
    --inside: 0.45;
    border-color: var(--gold-light);
    background: linear-gradient(160deg, var(--gold-light), var(--gold) 45%, var(--gold-deep));
    box-shadow: 0 0 calc(10 * var(--unit)) var(--gold-deep);
    color: var(--ink);
  }
  .praise {
    font-size: calc(4.6 * var(--unit));
    font-weight: 800;
    letter-spacing: 0.2em;
    line-height: 1.2;
    text-transform: uppercase;
  }
  .amount {
    font-size: calc(min(27, 1.4 * var(--card-width) / var(--letters)) * var(--unit));
    font-weight: 800;
    letter-spacing: -0.03em;
    line-height: 1;
    white-space: nowrap;
    animation: show 0.4s 0.75s backwards;
  }
  @media (orientation: portrait) {
    .envelope .prize,
    .envelope.is_top .prize {
      --card-width: 80;
      --inside: 0.7;
    }
  }
  @keyframes land {
    from {
      opacity: 0;
      transform: translateY(70%) rotate(-14deg) scale(0.5);
    }
  }
  @keyframes tremble {
    20%,
    48% {
      transform: rotate(-1.5deg) scale(1.02);
    }
    36%,
    58% {
      transform: rotate(1.5deg) scale(1.04);
    }
    67%,
    81%,
    91% {
      transform: rotate(-3.5deg) scale(1.08);
    }
    75%,
    86%,
    96% {
      transform: rotate(3.5deg) scale(1.1);
    }
  }
  @keyframes sink {
    from {
      transform: none;
    }
  }
  @keyframes lift {
    from {
      z-index: 3;
      transform: none;
    }
    70% {
      z-index: 3;
    }
  }
  @keyframes draw {
    from {
      transform: translateY(36%) scale(var(--inside));
    }
    50% {
      transform: translateY(-8%) scale(var(--inside));
    }
    80% {
      transform: scale(1.07);
    }
  }
  @keyframes stay-inside {
    from {
      z-index: 1;
    }
  }
  @keyframes show {
    from {
      opacity: 0;
    }
  }
</style>
