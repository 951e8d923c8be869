/* global watchPointers, watchKeys, watchDevice, Speaker, WakeLock, BackButton, vibrate */
/* exported serve */

/**
 * Reports the page's events to Rust, and carries out its orders, for as long as the page lives.
 * @param {Channel} channel
 */
async function serve(channel) {
  /** @type {Send} */
  const send = (event) => channel.send(event);
  const [speaker, wakeLock, backButton] = [new Speaker(), new WakeLock(), new BackButton(send)];
  watchPointers(send);
  watchKeys(send);
  watchDevice(send);

  for (;;) {
    const order = await channel.recv();
    try {
      if ("sound" in order) speaker.play(order.sound);
      else if ("soundWanted" in order) speaker.wanted = order.soundWanted;
      else if ("vibrate" in order) vibrate(order.vibrate);
      else if ("keepAwake" in order) wakeLock.set(order.keepAwake);
      else backButton.follow(order.depth);
    } catch (error) {
      console.warn("the device refused", order, error);
    }
  }
}
