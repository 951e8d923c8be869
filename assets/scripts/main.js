/* global watchPointers, watchKeys, watchDevice, Speaker, ScreenLock, BackButton, vibrate */
/* exported serve */

/**
 * Reports the page's events to Rust, and carries out its orders, for as long as the page lives.
 * @param {Channel} channel
 */
async function serve(channel) {
  /** @type {Send} */
  const send = (event) => channel.send(event);
  const [speaker, screenLock, backButton] = [new Speaker(), new ScreenLock(), new BackButton(send)];
  watchPointers(send);
  watchKeys(send);
  watchDevice(send);

  for (;;) {
    const order = await channel.recv();
    try {
      if ("sound" in order) speaker.play(order.sound);
      else if ("soundWanted" in order) speaker.wanted = order.soundWanted;
      else if ("vibrate" in order) vibrate(order.vibrate);
      else if ("keepAwake" in order) screenLock.set(order.keepAwake);
      else backButton.follow(order.depth);
    } catch (error) {
      console.warn("the device refused", order, error);
    }
  }
}
