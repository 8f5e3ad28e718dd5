// These are the codes with which a socket is closed.
export const TOO_MANY_MESSAGES = 1008;
export const CONNECT_AGAIN = 1012;
export const SIGNED_OUT = 4401;
export const LINK_ENDED = 4404;
