// Stands in for the network between the real hub and its screens, so that a step needs no waiting.
import { applyUpdate } from '../../src/rules/views/tournament/staff-updates.ts';
import { assertEqual } from '../kit/audit.ts';

/** Keeps a view from a socket's messages, as the app does. It has those members of a socket that the hub uses. */
class FakeScreen {
  topics = new Set();
  is_open = true;
  /** The hub catches what a broadcast throws, so messages wait here until the view is asked for. */
  #unread = [];

  constructor(hub, data) {
    this.hub = hub;
    this.data = data;
  }

  send(text) {
    this.#unread.push(text);
  }

  getBufferedAmount() {
    return 0;
  }

  subscribe(topic) {
    this.topics.add(topic);
  }

  close() {
    if (this.is_open) this.hub.sockets.close(this);
    this.is_open = false;
    this.topics.clear();
  }

  /** Applies all the messages that were sent, and returns the view. */
  currentView() {
    for (const text of this.#unread.splice(0)) {
      const { type, seq, data } = JSON.parse(text);
      if (type === 'update') assertEqual(seq, this.seq + 1, 'a screen hears of each action once');
      if (type === 'event.update') this.view = { ...this.view, ...data };
      else if (type === 'update' && this.data.session) {
        delete data.activity;
        this.view = applyUpdate(this.view, data);
      } else if (type === 'update' || type === 'snapshot') this.view = data;
      else continue;
      this.seq = seq;
    }
    return this.view;
  }
}

export class FakeNetwork {
  #screens = [];

  constructor(hub) {
    this.hub = hub;
    hub.server = this;
  }

  publish(topic, text) {
    for (const screen of this.#screens) if (screen.topics.has(topic)) screen.send(text);
  }

  /** `session` is null for a public screen. */
  connect(tournament_id, session) {
    const screen = new FakeScreen(this.hub, { tournament_id, session });
    this.#screens = [...this.#screens.filter(({ is_open }) => is_open), screen];
    this.hub.sockets.open(screen);
    return screen;
  }
}
