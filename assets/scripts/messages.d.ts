// What crosses between these scripts and Rust. `src/platform/device.rs` is the other end.

/** Something on the board that can be touched. Only Rust looks inside it. */
type Spot = unknown;

type Gesture = { press: Spot } | { tap: Spot } | { cross: Spot } | { drop: Spot | null } | "cancel";

type FileEvent = "begin" | { part: string } | "end" | { tooLarge: number } | { failed: string };

type SocketEvent = "opened" | { text: string } | "closed" | { barred: string };

type DeviceEvent =
  | { gesture: Gesture }
  | { hidden: boolean }
  | { copied: boolean }
  | { reducedMotion: boolean }
  | { saved: string }
  | { notSaved: string }
  | { file: FileEvent }
  | { place: { address: string; minutesEast: number } }
  | { link: string }
  | { socket: SocketEvent }
  | "back"
  | "escape";

type Cue = "move" | "capture" | "crown" | "lowTime" | "win" | "loss" | "draw";

type SoundSet = "wood" | "glass";

type Order =
  | { sound: Cue }
  | { soundWanted: boolean }
  | { soundSet: SoundSet }
  | { vibrate: Cue }
  | { keepAwake: boolean }
  | { depth: number }
  | { theme: string }
  | { share: string }
  | { copy: string }
  | { connect: string | null }
  | { transmit: string }
  | { saveFile: { name: string; text: string } };

type Send = (event: DeviceEvent) => void;

interface Channel {
  send: Send;
  recv(): Promise<Order>;
}

interface Point {
  x: number;
  y: number;
}

interface Navigator {
  /** Safari only. */
  audioSession?: { type: string };
}

/** `Device.java` in the Android host. */
interface AndroidHost {
  vibrate(cue: string): void;
  keepAwake(awake: boolean): void;
  wantBack(wanted: boolean): void;
  setGround(red: number, green: number, blue: number): void;
  guard(edges: number[]): void;
  share(text: string): void;
  copy(text: string): void;
  saveFile(name: string, text: string): void;
}

interface Window {
  android?: AndroidHost;
}
