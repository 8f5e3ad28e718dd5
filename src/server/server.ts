import { IcmJobs } from '../jobs/icm.ts';
import { Lane } from '../jobs/lane.ts';
import type { Venue } from '../venue/venue.ts';
import { Access } from './access.ts';
import { addressOf } from './addresses.ts';
import { createApp } from './app.ts';
import { Hub } from './hub.ts';
import { Printing } from './printing.ts';
import type { ServePage } from './web-app.ts';

export interface Listening {
  host: string;
  port: number;
  servePage: ServePage;
}

export interface RunningServer {
  /** Where other devices in the room reach it. */
  address: string;
  stop(): Promise<void>;
}

/** Opens the venue to the network. It throws, with the venue still closed, if the port can't be had. */
export function startServer(venue: Venue, { host, port, servePage }: Listening): RunningServer {
  const access = new Access(venue);
  const hub = new Hub(venue, access.tokens);
  const printing = new Printing(venue, (id, detail) => hub.printerFailed(id, detail));
  // Looked up each time, since a laptop may join the room's Wi-Fi after Felt has started.
  const address = (): string => addressOf(host, server.port ?? port);
  const files = new Lane('working on other files');
  const app = createApp({ venue, access, address, printing, files, icm: new IcmJobs() }, servePage);
  const server = Bun.serve({
    hostname: host,
    port,
    development: false,
    reusePort: false,
    fetch: app.fetch,
    websocket: hub.sockets,
  });
  hub.server = server;
  venue.open(hub, (tournament, action) => printing.follow(tournament, action));
  return {
    address: address(),
    async stop() {
      venue.close();
      await server.stop(true);
    },
  };
}
