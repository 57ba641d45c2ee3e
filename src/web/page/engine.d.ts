// What Emscripten builds from ../engine.cpp, as engine.js.

/** The calls that the game's `*_browser.cpp` files make. */
export interface Page {
  /** `bytes` is a view of the game's memory, good only during the call. */
  download(name: string, bytes: Uint8Array): void;
  chooseFiles(): void;
  chooseFolder(): void;
  copy(text: string): void;
  address(): string;
  setFullscreen(on: boolean): void;
  dataIsComing(): boolean;
  fetchData(path: string): boolean;
  typeAt(left: number, top: number, height: number): void;
  stopTyping(): void;
  /** Asks for `runDiskJobs` to be called soon. */
  synchronise(): void;
}

export interface Game {
  frame(seconds: number): void;
  /** Pauses, as when a window loses the focus. */
  interrupt(): void;
  /** Has the screens save what they hold. No frame may follow. */
  close(): void;
  editing(): boolean;
  followFullscreen(on: boolean): void;
  resetGraphics(): void;
}

/** The part of a 2D context that SDL uses. */
export interface PixelSink {
  createImageData(width: number, height: number): ImageData;
  putImageData(image: ImageData): void;
}

/** The game's files, which are in memory. */
export interface FileSystem {
  analyzePath(path: string): { exists: boolean };
  chdir(path: string): void;
  isDir(mode: number): boolean;
  mkdirTree(path: string): void;
  readdir(path: string): string[];
  readFile(path: string): Uint8Array;
  stat(path: string): { mode: number; mtime: Date };
  unlink(path: string): void;
  utime(path: string, accessed: number, modified: number): void;
  writeFile(path: string, bytes: Uint8Array): void;
}

export interface Engine {
  FS: FileSystem;
  sampleRate: number;
  /** SDL looks for these two. */
  SDL2: { audioContext: AudioContext };
  createContext(): PixelSink;
  Game: new (playerFolder: string) => Game;
  page: Page;
  paste(text: string): void;
  compose(text: string): void;
  type(text: string): void;
  dropFile(path: string): void;
  dropText(text: string): void;
  expectTouch(): void;
  runDiskJobs(): void;
  /** The type and the text of a C++ exception. */
  getExceptionMessage(exception: unknown): [string, string];
}

/** The default export. */
export type CreateEngine = (options: {
  canvas: HTMLCanvasElement;
  wasmBinary: Uint8Array;
  locateFile(name: string): string;
}) => Promise<Engine>;

declare global {
  interface Window {
    /** From guard.js. Only the first failure is shown. */
    showFailure(cause: "download" | "browser" | "file" | "crash", detail?: string): void;
    /** Takes the cover away, unless it shows a failure. */
    showGame(): void;
    say(english: string): string;
  }
  namespace WebAssembly {
    class Exception {}
  }
  interface Navigator {
    keyboard?: { lock(codes: string[]): Promise<void> };
  }
}
