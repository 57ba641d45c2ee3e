const longestPressMs = 3000;

/**
 * Whether the browser takes the game to be acting for the player, as it must for a file chooser,
 * the clipboard or full screen. A finger counts only once it lifts, and a pad's button never does.
 */
export async function playerAsked() {
  if (!navigator.userActivation.isActive) {
    const signal = AbortSignal.timeout(longestPressMs);
    await new Promise((resolve) => {
      addEventListener("touchend", resolve, { signal });
      signal.addEventListener("abort", resolve);
    });
  }
  return navigator.userActivation.isActive;
}
