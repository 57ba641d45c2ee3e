/** What the tests add to the page. */
interface Window {
  nextFrame(seconds: number): void;
  sound: AudioContext;
  /** The loudest sample that the page has played. */
  loudest: number;
  /** The keys that the browser was left to act on. */
  keysLeft: string[];
  /** What WebGL has been asked for since this was last set. */
  asked: { draws: number; uploads: number };
}
