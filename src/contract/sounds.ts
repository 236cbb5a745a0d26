/** One note, which starts sharply and dies away. */
export interface Tone {
  wave: 'sine' | 'triangle' | 'square' | 'noise';
  /** In hertz. For noise, how often it takes a new value. */
  pitch: number;
  /** The pitch that it slides to. */
  to?: number;
  seconds: number;
  /** Seconds before it starts. */
  after?: number;
  /** 1 by default. */
  volume?: number;
}

/** How a sound is played this once: from −1, left, to 1; and how many times higher. */
export interface Voice {
  pan: number;
  pitch: number;
}

/** The tones to play for each kind of event. */
export type Sounds = Readonly<Record<string, readonly Tone[]>>;

/** Notes of one length, one after another. */
export function tune(wave: Tone['wave'], gap: number, pitches: readonly number[]): Tone[] {
  return pitches.map((pitch, index) => ({ wave, pitch, seconds: 2 * gap, after: index * gap }));
}
