// What crosses between these scripts and Rust. `src/platform/page.rs` is the other end.

/** Something on the board that can be touched. Only Rust looks inside it. */
type Spot = unknown;

type Gesture = { press: Spot } | { tap: Spot } | { cross: Spot } | { drop: Spot | null } | "cancel";

type PageEvent = { gesture: Gesture } | { hidden: boolean } | { reducedMotion: boolean } | "back" | "escape";

type Cue = "move" | "capture" | "crown" | "lowTime" | "win" | "loss" | "draw";

type Order = { sound: Cue } | { soundWanted: boolean } | { vibrate: Cue } | { keepAwake: boolean } | { depth: number };

type Send = (event: PageEvent) => void;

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
