/** Records all that a live socket sends. It resolves with the first message, and rejects if the socket is refused. */
export async function listen({ address, token }, path, headers = {}) {
  const socket = new WebSocket(`${address.replace('http', 'ws')}/api/v1${path}`, {
    headers: { ...(token && { authorization: `Bearer ${token}` }), ...headers },
  });
  const messages = [];
  const { promise: closed, resolve: noteClosed } = Promise.withResolvers();
  let onMessage;
  const next = (isWanted) =>
    new Promise((resolve, reject) => {
      onMessage = (message) => isWanted(message) && resolve();
      closed.then((code) => reject(new Error(`The socket closed with ${code}`)));
    });
  socket.onclose = ({ code }) => noteClosed(code);
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type !== 'pong') messages.push(message);
    onMessage(message);
  };
  await next(() => true);

  return {
    /** Resolves with the close code. */
    closed,
    /** All that the server has sent so far, or those of one type. A pong comes after it all, so nothing is slept on. */
    async heard(type) {
      socket.send('ping');
      await next((message) => message.type === 'pong');
      return messages.filter((message) => type === undefined || message.type === type);
    },
    /** The first message of a type, whether it has come already or is still to come. */
    async until(type) {
      const isWanted = (message) => message.type === type;
      if (!messages.some(isWanted)) await next(isWanted);
      return messages.find(isWanted);
    },
    close() {
      socket.close();
      return closed;
    },
  };
}
