import { expect, test } from 'bun:test';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Client } from '../kit/client.ts';
import { eventually } from '../kit/eventually.ts';
import { BUILT_FELT, runFelt, scratchFolder, serveFelt } from '../kit/felt-process.ts';
import { aFullPipe } from '../kit/full-pipe.ts';
import { freePorts } from '../kit/nats.ts';
import { listen } from '../kit/socket.ts';

test.each(['is read at last', 'is never read'])(
  'with a console that %s, the clock ticks and Felt stops cleanly',
  async (fate) => {
    using folder = scratchFolder();
    using pipe = aFullPipe();
    runFelt(['operator', 'add', 'Ada', '--role', 'admin', '--data', folder.path], { input: '2468' });
    const [port] = await freePorts(1);
    const flags = ['--data', folder.path, '--host', '127.0.0.1', '--port', String(port), '--tls-port', '0'];
    await using felt = Bun.spawn([...BUILT_FELT, 'serve', ...flags], { stdout: pipe.fd, stderr: pipe.fd });
    const stranger = new Client(`http://127.0.0.1:${port}`);
    await eventually(() => stranger.get('/health').catch(() => null));
    const admin = await stranger.signedInAs('Ada', '2468');
    const { path } = await admin.tournamentWith(['Ann', 'Bob']);
    await admin.post(`${path}/clock/start`);
    await (await listen(admin, `${path}/live`)).until('clock.tick');

    felt.kill('SIGTERM');
    if (fate === 'is read at last') await eventually(() => /"Started".*Scan the code.*"Stopped"/s.test(pipe.read()));
    expect(await felt.exited).toBe(0);
  },
);

test.each(['throw error', 'Promise.reject(error)'])(
  'a crash by "%s" is logged after the lines before it',
  async (bug) => {
    using folder = scratchFolder();
    const preload = join(folder.path, 'bug.js');
    writeFileSync(
      preload,
      `const error = new Error('A bug'); process.on('SIGUSR2', () => setTimeout(() => { ${bug} }));`,
    );
    // The executable takes no preload, so this runs the packaged script.
    const main = join(import.meta.dir, '../../dist/app/main.js');
    await using felt = await serveFelt(join(folder.path, 'data'), 0, [process.execPath, '--preload', preload, main]);
    expect(await felt.stop('SIGUSR2')).toBe(1);
    expect(felt.log()).toMatchObject([
      { message: 'Started' },
      { level: 'error', message: 'Crashed', cause: 'Error: A bug', stack: expect.stringContaining('bug.js') },
    ]);
  },
);
