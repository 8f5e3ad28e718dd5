// Copies one venue to another inside the test's process, through the same buffer that a replica reads NATS into.
import { ReplicationBuffer } from '../../src/replication/replica/replication-buffer.ts';

/** Makes `replica`, an empty venue, follow `main`. Both are in-process boxes from box.ts. */
export function replicate(main, replica) {
  const buffer = new ReplicationBuffer(0, 0);
  const sent = { position: 0, version: 0 };
  replica.store.box.state = { role: 'replica', term: null, records_version: 0, main_address: null, address: null };

  /** Returns one function for each message that the main box would now send. Calling it delivers the message. */
  function messages() {
    const { journal, journal_copies, record_copies } = main.store;
    const [position, { version, version_sum }] = [journal.lastPosition(), record_copies];
    const delivery = (add) => () => {
      add();
      const step = buffer.take();
      if (step) replica.venue.storage.replica_writer.apply(step, () => {});
    };
    const manifest = { position, version, version_sum, records: record_copies.since(sent.version) };
    const records = version === sent.version ? [] : [delivery(() => buffer.addManifest(manifest))];
    const rows = journal_copies.after(sent.position, -1).map((row) => delivery(() => buffer.addRow(row, version)));
    Object.assign(sent, { position, version });
    return { rows, records };
  }

  function catchUp() {
    const { rows, records } = messages();
    for (const deliver of [...rows, ...records]) deliver();
  }
  catchUp();
  return { messages, catchUp };
}
