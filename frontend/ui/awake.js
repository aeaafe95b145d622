// Keeps the screen on where the browser allows it, which needs a secure context.

export function keepAwake() {
  if (!navigator.wakeLock) return;
  const request = () => {
    // A phone that is saving its battery refuses, and the game goes on without.
    if (!document.hidden) navigator.wakeLock.request("screen").catch(() => {});
  };
  document.addEventListener("visibilitychange", request);
  request();
}
