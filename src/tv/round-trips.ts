const KEPT = 6;

/** How long the box's messages take to arrive. */
export class RoundTrips {
  private pinged_at_ms = 0;
  private latest_ms: number[] = [];

  /** The quickest round trip is the one least stretched by queues along the way. */
  get one_way_ms(): number {
    return this.latest_ms.length > 0 ? Math.min(...this.latest_ms) / 2 : 0;
  }

  ping(socket: { send(text: string): void }): void {
    this.pinged_at_ms = performance.now();
    socket.send('{"type":"ping"}');
  }

  pong(): void {
    this.latest_ms = [performance.now() - this.pinged_at_ms, ...this.latest_ms].slice(0, KEPT);
  }
}
