// Where the browser and the built programs are.
import { existsSync } from "node:fs";
import { delimiter, join, resolve } from "node:path";

const folders = (process.env.PATH ?? "").split(delimiter);
const candidates = ["chromium", "chromium-browser", "google-chrome"].flatMap((name) =>
  folders.map((folder) => join(folder, name)),
);

export const launchOptions = {
  executablePath: process.env.CHROMIUM ?? candidates.find(existsSync),
  env: { ...process.env, FONTCONFIG_FILE: resolve("tests/support/fonts.conf") },
};

export const PHONE = { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true };

export const program = (name) => resolve(process.env.KINGME_BINARIES ?? "target/debug", name);
