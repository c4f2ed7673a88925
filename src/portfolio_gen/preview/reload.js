// Added to pages as the preview serves them: reloads after a build, and shows a build's errors.
(() => {
  const shown = document.currentScript.dataset.version;
  const overlay = document.createElement("div");
  overlay.id = "preview-errors";
  overlay.role = "alert";
  overlay.style.cssText = `position: fixed; inset: auto 0 0; z-index: 2147483647; max-height: 60vh;
    overflow: auto; padding: 1rem 1.5rem; border-top: 4px solid #ff6b78; background: #1b1013;
    color: #ffe9eb; font: 14px/1.6 ui-monospace, monospace; white-space: pre-wrap;
    overflow-wrap: anywhere`;

  function show({ version, errors }) {
    if (version !== shown) return location.reload();
    if (!errors.length) return overlay.remove();
    const heading = shown ? "The build failed. This is the last good site." : "The build failed.";
    const text = [heading, "", ...errors].join("\n");
    if (overlay.textContent !== text) overlay.textContent = text;
    if (!overlay.isConnected) document.body.append(overlay);
  }

  // A browser allows six connections to a host, so hidden tabs give theirs up.
  let events;
  function listen() {
    events?.close();
    if (document.hidden) return;
    events = new EventSource("/.preview/events");
    events.onmessage = (event) => show(JSON.parse(event.data));
  }
  document.addEventListener("visibilitychange", listen);
  listen();
})();
