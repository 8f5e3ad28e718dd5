interface Tune {
  /** The notes are in hertz, and play one after another. */
  notes: number[];
  gap_s: number;
  ring_s: number;
}

const CHIME: Tune = { notes: [1047, 784], gap_s: 0.3, ring_s: 1.2 };

/** The tunes are synthesised, so there are no recordings to ship. They rise into play, and fall into a break. */
const TUNES = new Map<string, Tune>([
  ['chime', CHIME],
  ['bell', { notes: [1319], gap_s: 0, ring_s: 2.2 }],
  ['beep', { notes: [988, 988, 988], gap_s: 0.2, ring_s: 0.15 }],
  ['level_change', { notes: [523, 659, 784, 1047], gap_s: 0.16, ring_s: 1.4 }],
  ['break_start', { notes: [1047, 784, 659, 523], gap_s: 0.28, ring_s: 1.6 }],
  ['break_end', { notes: [523, 784, 523, 784, 1047], gap_s: 0.18, ring_s: 1.4 }],
  ['bubble', { notes: [392, 415, 392, 415, 392], gap_s: 0.24, ring_s: 0.7 }],
  ['bubble_burst', { notes: [523, 659, 784, 1047, 784, 1047, 1319], gap_s: 0.12, ring_s: 1.6 }],
  // This climbs a semitone every other note, for as long as a mystery envelope stays shut.
  ['suspense', { notes: Array.from({ length: 26 }, (_, at) => 196 * 2 ** ((at >> 1) / 12)), gap_s: 0.13, ring_s: 0.3 }],
  ['envelope', { notes: [392, 523, 659, 784, 1047], gap_s: 0.18, ring_s: 1.8 }],
  [
    'top_envelope',
    { notes: [392, 523, 659, 784, 1047, 784, 1047, 1319, 1047, 1319, 1568, 2093], gap_s: 0.18, ring_s: 2.4 },
  ],
  ['notice', { notes: [880, 1175], gap_s: 0.14, ring_s: 0.6 }],
]);

export const WARNING_SOUNDS = ['chime', 'bell', 'beep'];

/** A cue that could not start within this time is dropped, since a late cue is worse than none. */
const MAX_DELAY_MS = 1000;
/** This outlasts a tune and the words that follow it. */
const OVERRIDE_SILENCE_MS = 10_000;

/** Only Safari has an audio session, from iOS 16.4. */
function setAudioSession(type: 'auto' | 'playback'): void {
  const { audioSession } = navigator as { audioSession?: { type: string } };
  if (audioSession) audioSession.type = type;
}

/** A context refuses to resume during a call. The next cue or tap asks again. */
function resume(audio: AudioContext): Promise<void> {
  return audio.resume().catch(() => undefined);
}

export class Speaker {
  is_on: boolean = $state(false);

  /** The browser allows sound, because it has had the tap that it requires, or requires none. */
  is_allowed: boolean = $state(false);

  #audio: AudioContext | undefined;
  #playing: GainNode | undefined;
  #override: ReturnType<typeof setTimeout> | undefined;

  /** Turns the sound on or off. It must be called from a tap, since browsers play nothing until there has been one. */
  async setOn(on: boolean): Promise<void> {
    this.is_on = on;
    if (!on) return;
    const audio = (this.#audio ??= new AudioContext());
    audio.onstatechange = () => (this.is_allowed = audio.state === 'running');
    // Chromium starts to list its voices only when it is first asked.
    window.speechSynthesis?.getVoices();
    await resume(audio);
  }

  /** iOS speaks only after a first utterance that was made during a tap, so a tap must call this before `setOn`. */
  prepareVoice(): void {
    if (!this.is_allowed) window.speechSynthesis?.speak(new SpeechSynthesisUtterance(''));
  }

  /** Speaks only with a voice that is on the device. Other voices need the internet, and would be sent the words. */
  say(words: string): void {
    const voice = window.speechSynthesis
      ?.getVoices()
      .find(({ lang, localService }) => localService && lang.startsWith('en'));
    if (!this.is_on || !this.is_allowed || !voice) return;
    speechSynthesis.cancel();
    speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice }));
  }

  /** Plays a tune and cuts off the one before, so that of two cues sent together the later is heard. */
  play(sound: string): void {
    const audio = this.#audio;
    if (!this.is_on || !audio) return;
    this.#overrideSilentSwitch();
    const tune = TUNES.get(sound) ?? CHIME;
    if (audio.state === 'running') return this.#start(audio, tune);
    // iOS leaves a context interrupted after the phone has been locked, or has had a call.
    const asked_ms = performance.now();
    void resume(audio).then(() => {
      if (audio.state === 'running' && performance.now() - asked_ms < MAX_DELAY_MS) this.#start(audio, tune);
    });
  }

  /** An iPhone's silent switch mutes all but playback. Playback pauses the owner's music, so it is held only briefly. */
  #overrideSilentSwitch(): void {
    setAudioSession('playback');
    clearTimeout(this.#override);
    this.#override = setTimeout(() => setAudioSession('auto'), OVERRIDE_SILENCE_MS);
  }

  #start(audio: AudioContext, { notes, gap_s, ring_s }: Tune): void {
    this.#playing?.disconnect();
    const output = (this.#playing = new GainNode(audio, { gain: 0.4 }));
    output.connect(audio.destination);
    notes.forEach((frequency, index) => {
      const start_s = audio.currentTime + index * gap_s;
      const note = new OscillatorNode(audio, { type: 'triangle', frequency });
      const envelope = new GainNode(audio, { gain: 0 });
      envelope.gain.setValueAtTime(0, start_s).linearRampToValueAtTime(1, start_s + 0.01);
      envelope.gain.exponentialRampToValueAtTime(0.001, start_s + ring_s);
      note.connect(envelope).connect(output);
      note.start(start_s);
      note.stop(start_s + ring_s);
    });
  }
}
