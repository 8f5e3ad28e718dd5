<script lang="ts">
  const COLOURS = ['--gold-light', '--gold-deep', '--accent', '--gold', '--hands', '--break'];
  /** Steps of these two sizes scatter any number of pieces evenly, across the screen and in time. */
  const [SPREAD_STEP, ORDER_STEP] = [0.754878, 0.56984];

  const PIECES = Array.from({ length: 90 }, (_, index) => index);
</script>

<!-- Only transforms and opacity are animated, which a slow TV can do without painting again. -->
<div class="celebration" aria-hidden="true">
  <div class="rays"></div>
  <div class="fade"></div>
  {#each PIECES as index (index)}
    <i
      style:--spread={(index * SPREAD_STEP) % 1}
      style:--order={(index * ORDER_STEP) % 1}
      style:background="var({COLOURS[index % COLOURS.length]})"
    ></i>
  {/each}
</div>

<style>
  .celebration,
  .fade {
    position: absolute;
    top: 0;
    left: 0;
    width: 100%;
    height: 100%;
  }
  /* The rays are drawn small and scaled up, so that they take little memory at 4K. */
  .rays {
    position: absolute;
    top: 50%;
    left: 50%;
    width: 40vmax;
    height: 40vmax;
    margin: -20vmax;
    background: repeating-conic-gradient(
      var(--gold-deep) 0deg,
      var(--gold-deep) 6deg,
      transparent 8deg,
      transparent 18deg,
      var(--gold-deep) 20deg
    );
    opacity: 0.4;
    transform: scale(3);
    animation:
      turn 50s linear infinite,
      shine 0.6s 0.8s backwards;
  }
  .fade {
    background: radial-gradient(62% 62% at 50% 50%, transparent 25%, var(--ground));
    animation: shine 0.6s 0.8s backwards;
  }
  i {
    position: absolute;
    top: calc(-4 * var(--unit));
    left: calc(var(--spread) * 100%);
    width: calc(1.3 * var(--unit));
    height: calc(2.4 * var(--unit));
    border-radius: calc(0.3 * var(--unit));
    opacity: 0;
    animation: fall calc(2.4s + var(--spread) * 0.5s + var(--order) * 1s) calc(0.8s + var(--order) * 2.4s) linear
      infinite;
  }
  @keyframes turn {
    from {
      transform: scale(3) rotate(0);
    }
    to {
      transform: scale(3) rotate(1turn);
    }
  }
  @keyframes shine {
    from {
      opacity: 0;
    }
  }
  @keyframes fall {
    from {
      opacity: 1;
      transform: translate(0, 0) rotate(0) rotateY(0);
    }
    to {
      opacity: 1;
      transform: translate(calc((var(--order) - 0.5) * 20vw), 110vh) rotate(calc(var(--spread) * 3turn)) rotateY(3turn);
    }
  }
</style>
