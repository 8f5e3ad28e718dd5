// Plays a push service and its browsers on loopback. It shares no code with the library that Felt encrypts with.
import { randomBytes, randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import { buffer } from 'node:stream/consumers';
import { eventually } from './eventually.ts';

const { subtle } = crypto;
const ECDH = { name: 'ECDH', namedCurve: 'P-256' };

async function hkdf(salt, secret, info, bytes) {
  const key = await subtle.importKey('raw', secret, 'HKDF', false, ['deriveBits']);
  return subtle.deriveBits({ name: 'HKDF', hash: 'SHA-256', salt, info: Buffer.from(info) }, key, bytes * 8);
}

/** Decrypts a message of one record, by RFC 8291 and RFC 8188. */
async function decrypt(body, { private_key, public_key, auth }) {
  const [salt, sender_key, record] = [
    body.subarray(0, 16),
    body.subarray(21, 21 + body[20]),
    body.subarray(21 + body[20]),
  ];
  if (record.length > body.readUInt32BE(16)) throw new Error('The message has more than one record');
  const sender = await subtle.importKey('raw', sender_key, ECDH, false, []);
  const shared = await subtle.deriveBits({ name: 'ECDH', public: sender }, private_key, 256);
  const secret = await hkdf(auth, shared, Buffer.concat([Buffer.from('WebPush: info\0'), public_key, sender_key]), 32);
  const key_bytes = await hkdf(salt, secret, 'Content-Encoding: aes128gcm\0', 16);
  const iv = await hkdf(salt, secret, 'Content-Encoding: nonce\0', 12);
  const key = await subtle.importKey('raw', key_bytes, 'AES-GCM', false, ['decrypt']);
  const padded = Buffer.from(await subtle.decrypt({ name: 'AES-GCM', iv }, key, record));
  const end = padded.findLastIndex((byte) => byte !== 0);
  if (padded[end] !== 2) throw new Error('The record is not marked as the last');
  return padded.subarray(0, end).toString();
}

/** Checks the signature of a VAPID header, by RFC 8292, and returns its key and its claims. */
export async function verifyVapid(authorization) {
  const [, header, claims, signature, key] = /^vapid t=([\w-]+)\.([\w-]+)\.([\w-]+), k=([\w-]+)$/.exec(authorization);
  const bytesOf = (text) => Buffer.from(text, 'base64url');
  const verifier = await subtle.importKey('raw', bytesOf(key), { ...ECDH, name: 'ECDSA' }, false, ['verify']);
  const algorithm = { name: 'ECDSA', hash: 'SHA-256' };
  if (!(await subtle.verify(algorithm, verifier, bytesOf(signature), Buffer.from(`${header}.${claims}`))))
    throw new Error('The token was not signed with its key');
  return { key, ...JSON.parse(bytesOf(header)), ...JSON.parse(bytesOf(claims)) };
}

class Phone {
  /** These are the requests that reached the push service for this phone. */
  requests = [];
  /** The push service answers with this status. With `'hang'` it keeps the request until `release` is called. */
  answer = 201;
  #held = [];
  #read = 0;

  constructor(endpoint, secrets) {
    this.endpoint = endpoint;
    this.secrets = secrets;
    this.keys = { p256dh: secrets.public_key.toString('base64url'), auth: secrets.auth.toString('base64url') };
  }

  receive(headers, body, response) {
    this.requests.push({ headers, body });
    if (this.answer === 'hang') this.#held.push(response);
    else response.writeHead(this.answer, { location: `${this.endpoint}/redirected` }).end();
  }

  release() {
    this.answer = 201;
    for (const response of this.#held.splice(0)) response.writeHead(201).end();
  }

  /** Waits for the next message, and returns what it says with the request's headers. */
  async next() {
    const { headers, body } = await eventually(() => this.requests[this.#read], 10_000);
    this.#read += 1;
    return { ...JSON.parse(await decrypt(body, this.secrets)), headers };
  }

  /** Returns the titles of the messages that have come since the last were read. */
  async titles() {
    const titles = [];
    while (this.#read < this.requests.length) titles.push((await this.next()).title);
    return titles;
  }
}

/** Starts a push service. Declare it with `await using`, or call `stop`. */
export async function aPushService() {
  const [phones, strays] = [new Map(), []];
  const server = createServer(async (request, response) => {
    const body = await buffer(request);
    const phone = phones.get(request.url);
    if (phone && request.method === 'POST') return phone.receive(request.headers, body, response);
    strays.push(request.url);
    response.writeHead(404).end();
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const stop = () => {
    server.closeAllConnections();
    server.close();
  };
  return {
    origin,
    /** These paths were asked for, and are no phone's. */
    strays,
    async aPhone() {
      const { privateKey, publicKey } = await subtle.generateKey(ECDH, true, ['deriveBits']);
      const public_key = Buffer.from(await subtle.exportKey('raw', publicKey));
      const path = `/push/${randomUUID()}`;
      phones.set(path, new Phone(origin + path, { private_key: privateKey, public_key, auth: randomBytes(16) }));
      return phones.get(path);
    },
    stop,
    [Symbol.asyncDispose]: stop,
  };
}
