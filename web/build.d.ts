/** What `cargo xtask web` tells the service worker. */
declare const BUILD: { version: string; files: string[] };
